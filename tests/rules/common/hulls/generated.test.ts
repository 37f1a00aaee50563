import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINES_A_USE, ROOM_USES } from '#rules/common/hulls/furnish';
import { crossesItself } from '#rules/common/model/outline';
import { overlapOf } from '#rules/common/rooms/clipping';
import { sharedWalls } from '#rules/common/rooms/door-marks';
import { LANGUAGES } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { seededDice } from '../../../support/fuzz';
import { Session } from '../../../support/session';

test('every generated wreck is connected through its walls, has no overlapping rooms, and has all that a wreck should', async () => {
  await fc.assert(
    fc.property(
      fc.nat(1e6),
      fc.integer({ min: 5, max: 30 }),
      fc.constantFrom(...GAME_IDS),
      (seed, count, id) => {
        const game = new Session({ game: id });
        game.do('campaign.edit', { suitAir: true });
        game.spareDice = seededDice(seed);
        const { rooms, doors } = game.do('view.decks', game.do('generate.wreck', { rooms: count })).plan;
        expect(rooms).toHaveLength(count);
        const outlineOf = (roomId) => rooms.find((room) => room.id === roomId).outline;
        const [hatch] = doors.filter(({ toRoomId }) => toRoomId === null);
        const reached = new Set([hatch.roomId]);
        for (const here of reached)
          for (const { roomId, toRoomId } of doors)
            if (toRoomId && [roomId, toRoomId].includes(here)) reached.add(roomId).add(toRoomId);

        expect([reached.size, hatch.type, hatch.state]).toEqual([count, 'airlock', 'closed']);
        expect(
          doors.filter(
            (door) =>
              door.toRoomId && sharedWalls(outlineOf(door.roomId), outlineOf(door.toRoomId)).length === 0,
          ),
        ).toEqual([]);
        expect(
          rooms.filter(
            (room) =>
              crossesItself(room.outline) ||
              rooms.some((other) => other.id > room.id && overlapOf(room.outline, other.outline) > 0.02),
          ),
        ).toEqual([]);
        for (const has of [
          ({ air }) => air.state === 'breathable',
          ({ breaches }) => breaches.length > 0,
          ({ items }) => items.length > 0,
        ])
          expect(rooms.some(has)).toBe(true);
        expect(doors.some(({ state }) => state === 'locked')).toBe(true);
        expect(rooms.filter((room) => !game.context().store.note(room.id, 'gm'))).toEqual([]);
      },
    ),
    { numRuns: 120 },
  );
});

test('every kind of room has a name and its lines in both languages', () => {
  const keys = ROOM_USES.flatMap((use) => [
    `room.${use}`,
    ...Array.from({ length: LINES_A_USE }, (_, line) => `room.${use}.${line + 1}`),
  ]);
  expect(LANGUAGES.flatMap((language) => keys.filter((key) => !translator(language).has(key)))).toEqual([]);
});

test('a wreck has a plan only if it is given `rooms`', () => {
  const game = new Session();
  game.spareDice = seededDice(1);
  game.do('generate.wreck');
  expect(game.state().room).toEqual([]);
  expect(game.refusal('generate.wreck', { rooms: 31 })).toContain('30');
});

test.each([
  ['ring', 2],
  ['deep-sleep', 2],
  ['starlight', 1],
])("the sample of %s has its plans, and the crew's work goes on", (id, plans) => {
  const { room, job, character } = new Session({ game: id, sample: true }).state();
  expect(new Set(room.map(({ placeId }) => placeId)).size).toBe(plans);
  expect(job.map(({ waiting }) => waiting)).toEqual([null]);
  expect(character.filter(({ byRoom, suffocation }) => byRoom || suffocation)).toEqual([]);
});
