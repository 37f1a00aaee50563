import './fonts.css';
import type { Language } from '#rules/core/words';

const SAMPLES: Record<Language, string> = { en: 'a', ru: 'aя' };

/** Text that is laid out before its font has come is laid out twice, first in a system font that has to be found. */
export function loadFonts(language: Language): Promise<unknown> {
  const faces = ['Sans', 'Mono'].flatMap((family) =>
    [400, 600].map((weight) => `${weight} 1em "IBM Plex ${family}"`),
  );
  return Promise.allSettled(faces.map((face) => document.fonts.load(face, SAMPLES[language])));
}
