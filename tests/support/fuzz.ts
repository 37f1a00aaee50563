// Random play. A move is a few numbers, which pick a command and aim it at whatever records exist by then.
import * as fc from 'fast-check';
import * as chart from './moves/chart';
import * as common from './moves/common';
import * as decks from './moves/decks';
import * as deepSleep from './moves/deep-sleep';
import * as library from './moves/library';
import * as ports from './moves/ports';
import * as prep from './moves/prep';
import * as ring from './moves/ring';
import * as starlight from './moves/starlight';

export const span = fc.constantFrom(...common.SPANS);
export const moves = (maxLength) =>
  fc.array(fc.array(fc.nat(9999), { minLength: 8, maxLength: 8 }), { minLength: 5, maxLength, size: 'max' });

const GAME_MOVES = { ring, 'deep-sleep': deepSleep, starlight };

export function movesOf(game, aim = {}) {
  return {
    ...common.moves({ game, ...aim }),
    ...decks.moves(aim),
    ...chart.moves(aim),
    ...prep.moves({ game, ...aim }),
    ...library.moves(aim),
    ...ports.moves({ game, ...aim }),
    ...GAME_MOVES[game.id].moves({ game, ...aim }),
  };
}

export function requestFor(game, source, [choice, ...numbers]) {
  let next = 0;
  const one = (options) => options[(numbers[next % numbers.length] + next++) % options.length];
  const table = movesOf(game, {
    one,
    source,
    id: (...kinds) => one(kinds.flatMap((kind) => source.all(kind)))?.id ?? 999_999,
    fighter: () => one(source.all('fighter'))?.characterId ?? 999_999,
    flag: () => one([true, false]),
    small: () => one([1, 2, 3, 4]),
    good: () => one(game.goods).id,
  });
  const names = [
    ...Object.keys(table),
    ...Array.from({ length: 5 }, () => [
      ...common.favourites,
      ...decks.favourites,
      ...chart.favourites,
      ...GAME_MOVES[game.id].favourites,
    ]).flat(),
  ];
  const name = names[choice % names.length];
  return { name, input: table[name]() };
}

/** The same faces in the same order for the same seed. */
export function seededDice(seed) {
  let state = seed + 1;
  return (sides) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state % sides) + 1;
  };
}
