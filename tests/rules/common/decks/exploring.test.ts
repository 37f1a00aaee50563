import { expect, test } from 'vitest';
import { toldOf } from '#rules/common/model/telling';
import { translator } from '#words/translator';
import { plannedTug, wreckAhead } from '../../../support/decks';
import { HOUR } from '../../../support/session';

const told = (game) => toldOf(game.events).map(({ message }) => translator('en').say(message));

test('the players get the rooms that they have entered, and nothing of the rest', () => {
  const { game, vera, seal, walk, wreck, a, b, c, ab, door } = wreckAhead();
  seal(vera);
  expect(game.do('players.scene').decks).toEqual([]);
  walk(a, vera);
  game.advance(HOUR);
  expect(told(game)).toEqual(['Vera enters A (Wreck)']);
  const scene = game.do('players.scene');
  expect(scene.decks).toMatchObject([
    {
      name: 'Wreck',
      upFront: true,
      rooms: [{ name: 'A', people: ['Vera'], air: 'vacuum' }],
      marks: [{}, {}],
    },
  ]);

  game.do('room.edit', {
    id: c,
    name: 'Vault',
    outline: [
      [30, 0],
      [40, 0],
      [40, 9],
    ],
    air: 100,
  });
  game.do('breach.create', { roomId: b, size: 'hole' });
  expect(told(game)).toEqual([]);
  game.do('door.set', { id: ab, state: 'locked' });
  game.do('door.set', { id: door(a, c, { secret: true }), state: 'locked' });
  game.do('item.add', { holderId: wreck, roomId: a, name: 'Idol' });
  expect(game.do('players.scene')).toEqual(scene);
});

test('a room of their own ship can be kept from them, with what lies in it', () => {
  const { game, ship, hold } = plannedTug();
  game.do('players.show', { id: hold, shown: false });
  game.do('item.add', { holderId: ship, roomId: hold, name: 'Stowaway' });
  expect(told(game)).toEqual([]);
  expect(JSON.stringify([game.do('players.scene'), game.do('view.sheet.place', { id: ship })])).not.toMatch(
    /Hold|Stowaway/,
  );
});

test("a search takes 10 minutes, shows what lies there, and rolls the place's table for the GM", () => {
  const { game, vera, seal, put, wreck, a, b } = wreckAhead();
  const table = game.do('rollTable.create', { name: 'Oddities', rows: '1 Dust\n2 A ring' }).id;
  game.do('place.edit', { id: wreck, searchTableId: table });
  game.do('item.add', { holderId: wreck, roomId: a, name: 'Idol' });
  game.do('item.add', { holderId: wreck, roomId: b, name: 'Crown' });
  seal(vera);
  put(a, vera);
  game.do('deck.search', { characterIds: [vera], go: true }, [2]);
  expect([game.time, game.warnings, told(game)]).toEqual([
    '1 08:10',
    ['Found in A: Idol', 'Oddities, 2: A ring'],
    ['Found in A: Idol'],
  ]);
  expect(game.do('view.disclosures').map(({ name }) => name)).toEqual(['Wreck', 'Idol']);
});
