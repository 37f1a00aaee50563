import type { Language } from '#rules/core/words';

/** A moment of the real world, as opposed to game time. */
export function realDate(milliseconds: number, language: Language): string {
  return new Date(milliseconds).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });
}
