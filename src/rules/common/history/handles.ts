// Which figures in an entry's lines can be corrected by clicking them.
import type { GameEvent } from '../../core/context';
import { isFields } from '../../core/fields';
import type { Choice, Roll } from '../../core/prompts';
import { isSame } from '../../core/store';
import { lengthOf, type PlayedEntry } from './entry';

export interface Handles {
  /** Parameters of the event that are fields of the request. */
  amounts: { param: string; field: string; value: number; isSpan: boolean }[];
  /** For each of its rolls: the key and all the faces of the answer that it is part of, and where it starts there. */
  rolls: ({ key: string; faces: number[]; from: number } | null)[];
  /** Choices that were passed up, and are still on offer. */
  offers: { key: string; choice: Choice }[];
}

type Entry = Pick<PlayedEntry, 'name' | 'input' | 'answers' | 'trace'>;

function amountsIn(entry: Entry, { message: said }: GameEvent): Handles['amounts'] {
  const seconds = lengthOf(entry);
  const input = seconds === undefined ? entry.input : { seconds };
  if (!isFields(input)) return [];
  return Object.entries(said.params).flatMap(([param, shown]) => {
    const isSpan = said.code === 'event.clock.advanced' && param === 'span';
    const field = isSpan ? 'seconds' : param;
    const value = input[field];
    // The words of a `count` go by its number, so it cannot be lifted out of them.
    const isShown =
      typeof value === 'number' && param !== 'count' && isSame(shown, isSpan ? { span: value } : value);
    return isShown ? { param, field, value, isSpan } : [];
  });
}

/** `events` are all those of the entry, oldest first. Their rolls are the entry's answers, or slices of them, in order. */
export function handlesOf(entry: Entry, events: GameEvent[]): Handles[] {
  const { asked = [] } = entry.trace;
  const unshown = asked.flatMap(({ key }) => {
    const roll = entry.answers[key];
    return typeof roll === 'object' && roll.meant === undefined && roll.by !== 'gm'
      ? { key, roll, from: 0 }
      : [];
  });
  const place = ({ dice, faces }: Roll): Handles['rolls'][number] => {
    const index = unshown.findIndex(
      ({ roll, from }) =>
        isSame(roll.faces.slice(from, from + faces.length), faces) &&
        isSame(roll.dice.slice(from, from + dice.length), dice),
    );
    const found = unshown[index];
    if (!found) return null;
    const { key, roll, from } = found;
    found.from += faces.length;
    if (found.from >= roll.faces.length) unshown.splice(index, 1);
    return { key, faces: roll.faces, from };
  };
  const all = events.map((event): Handles => ({
    amounts: amountsIn(entry, event),
    rolls: event.rolls.map(place),
    offers: [],
  }));

  // An offer stands beside the roll that it followed.
  asked.forEach(({ key, choices = [] }, index) => {
    const offers = choices.filter(({ afterthought }) => afterthought);
    if (offers.length === 0 || entry.answers[key] !== choices[0]?.id) return;
    const beside =
      all.findLast(({ rolls }) => rolls.some((roll) => roll?.key === asked[index - 1]?.key)) ?? all.at(-1);
    beside?.offers.push(...offers.map((choice) => ({ key, choice })));
  });
  return all;
}
