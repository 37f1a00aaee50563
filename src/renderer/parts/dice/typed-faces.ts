// Reads faces as the GM types them, a field a die.
import { ANY_DIE } from '#rules/core/notation';
import { reject } from '#rules/core/rejection';

/** A real d10 shows its 10 as 0, and percentile dice their 100 as 00. */
export function faceOf(text: string, sides: number): number {
  return /^0+$/.test(text) && sides === 10 ** text.length ? sides : Number(text);
}

export function isFace(text: string, sides: number): boolean {
  const face = faceOf(text, sides);
  return face >= 1 && face <= sides;
}

/** A roll from a forum or a chat, such as `3d6 = 4`, is held whole in the place of the first face. */
export function isPastedRoll(text: string): boolean {
  return /[dдк=]/i.test(text);
}

/** A wrong face is reported before a missing one, since its field is the one that gets selected. */
export function readFaces(dice: number[], faces: string[]): number[] | string {
  const [first = ''] = faces;
  if (isPastedRoll(first))
    return ANY_DIE.test(first) ? first : reject('error.dice.notFaces', { answer: first });
  return dice.flatMap((sides, index) => {
    const text = faces[index] ?? '';
    if (text === '') return [];
    return isFace(text, sides) ? faceOf(text, sides) : reject('error.dice.noSuchFace', { sides, face: text });
  });
}

/** No further digit could belong to this die: after 3 on a d20, but not after 1. */
function isComplete(text: string, sides: number): boolean {
  return Number(text) * 10 > sides || (text.startsWith('0') && text.length >= String(sides - 1).length);
}

/** Lays what the field at `index` now holds over it and those after it. `at` is the field where typing goes on. */
export function spreadText(
  dice: number[],
  before: string[],
  index: number,
  text: string,
): { faces: string[]; at: number } {
  const faces = before.with(index, '');
  let [at, digits] = [index, ''];
  for (const character of text) {
    const isDigit = /\d/.test(character);
    if (isDigit) faces[at] = digits += character;
    const isOver = digits !== '' && (!isDigit || isComplete(digits, dice[at] ?? 0));
    if (isOver && at < dice.length - 1) [at, digits] = [at + 1, ''];
  }
  return { faces, at };
}
