// Finds the rolls in a player's post.
import { diceShowing } from '#rules/core/formula';
import { ANY_DIE } from '#rules/core/notation';
import { parseRoll } from '#rules/core/pasted-roll';
import { unlessRejected } from '#rules/core/rejection';

/** A post with more lines of dice than this is a log, not a move. */
const MOST_ROLLS_TRIED = 50;

/** From the first die of a line to its last total or bracket. */
function withoutProse(line: string): string {
  const tail = line.slice(line.search(ANY_DIE));
  return /^.*(?:= ?-?\d+|[)\]](?: ?[+-] ?\d+)?)/.exec(tail)?.[0] ?? tail;
}

/** Our own posts ask for mixed dice as `3d6 d3`, and players copy that. */
export function withDiceJoined(text: string): string {
  return text.replace(/(?<=(?<!\p{L})d\d{1,4}) (?=\d{0,4}d\d)/gu, '+');
}

/** The parts of a post that are rolls with a result. A chat's roller prints one over several lines. */
export function rollsIn(text: string): string[] {
  const isResult = (part: string): boolean =>
    part.length <= 1000 && ANY_DIE.test(part) && unlessRejected(() => parseRoll(part))?.total !== undefined;
  const all = text.split('\n');
  const lines = all.filter((line) => ANY_DIE.test(line)).slice(0, MOST_ROLLS_TRIED);
  const pairs = all.flatMap((line, index) =>
    lines.includes(line) ? all.slice(index, index + 2).join('\n') : [],
  );
  return (
    [
      lines.map((line) => [line, withoutProse(line)].find(isResult) ?? line),
      pairs.slice(0, MOST_ROLLS_TRIED),
      [text],
    ]
      .map((parts) => parts.filter(isResult))
      .find((parts) => parts.length > 0) ?? []
  );
}

/** The faces for `dice` from the first few rolls, if together they are just those dice: a forum's roller takes one kind at a time. */
export function facesFrom(rolls: string[], dice: number[]): { faces: number[]; used: number } | undefined {
  const faces: (number | undefined)[] = dice.map(() => undefined);
  for (const [index, roll] of rolls.entries()) {
    const { formula, faces: shown } = parseRoll(roll);
    if (!shown) return undefined;
    for (const [at, sides] of diceShowing(formula, shown).entries()) {
      const free = dice.findIndex((each, place) => each === sides && faces[place] === undefined);
      if (free < 0) return undefined;
      faces[free] = shown[at];
    }
    if (faces.every((face) => face !== undefined)) return { faces, used: index + 1 };
  }
  return undefined;
}
