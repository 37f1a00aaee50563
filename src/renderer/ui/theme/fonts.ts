import type { Language } from '#rules/core/words';
import './fonts.css';

export const ALPHABETS: Record<Language, string> = { en: 'a', ru: 'aя' };

const UPRIGHT = ['Sans', 'Mono'].flatMap((family) =>
  [400, 600].map((weight) => `${weight} 1em "IBM Plex ${family}"`),
);

export const ITALIC = ['italic 1em "IBM Plex Sans"'];

/** Text that is laid out before its font has come is laid out twice, first in a system font that has to be found. */
export function loadFonts(text: string, faces = UPRIGHT): Promise<unknown> {
  return Promise.allSettled(faces.map((face) => document.fonts.load(face, text)));
}
