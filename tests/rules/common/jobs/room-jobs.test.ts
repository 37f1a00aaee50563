import { expect, test } from 'vitest';
import { plannedTug, wreckAhead } from '../../../support/decks';
import { clockText, HOUR, MINUTE } from '../../../support/session';

test('a worker walks to a job in a room, then on to the next, but not back from where the GM sent her', () => {
  const { game, vera, where, put, hold, corridor, bridge } = plannedTug();
  const order = { name: 'Chore', seconds: HOUR, workerId: vera, whenBusy: 'queue' };
  expect(clockText(game.do('job.quote', { ...order, roomId: hold }).likely.finish)).toBe('1 09:02');
  game.do('job.create', { ...order, roomId: hold });
  const second = game.do('job.create', { ...order, roomId: corridor }).id;
  expect(game.advanceThrough(90 * MINUTE)).toEqual(['1 09:02']);
  expect([where(vera), game.get(second).workingSince]).toEqual(['Corridor', 9 * HOUR + 3 * MINUTE]);
  put(bridge, vera);
  game.advance(HOUR);
  expect([where(vera), game.get(second).waiting]).toEqual(['Bridge', 'away']);
});

test('a refill takes the way there and back, a quote counts it, and she is never told to turn back', () => {
  const { game, vera, seal, walk, c } = wreckAhead();
  seal(vera);
  walk(c, vera);
  game.advanceThrough(HOUR);
  const order = { name: 'Strip', seconds: 8 * HOUR, workerId: vera, roomId: c, autoRefill: true };
  expect(game.do('job.quote', order).likely).toMatchObject({ finish: 17 * HOUR + 32 * MINUTE, refills: 1 });
  game.do('job.create', order);
  expect(game.advanceThrough(9 * HOUR)).toEqual(['1 17:32']);
});

test('a locked door is cut from the near side', () => {
  const { game, vera, seal, walk, where, a, bc } = wreckAhead();
  game.do('door.set', { id: bc, state: 'locked' });
  seal(vera);
  walk(a, vera);
  game.advanceThrough(14 * MINUTE);
  game.do('deck.job', { targetId: bc, workerId: vera });
  expect(game.refusal('deck.job', { targetId: bc })).toMatch(/^There is a job for that already/);
  expect(game.advanceThrough(HOUR)).toEqual(['1 08:15', '1 08:45']);
  expect([where(vera), game.get(bc).state]).toEqual(['B', 'closed']);
});

test('a breach is patched in a suit, and sealing it at once ends the job', () => {
  const { game, vera, air, hold } = plannedTug();
  const [first, second] = [0, 1].map(() => game.do('breach.create', { roomId: hold, size: 'pinhole' }).id);
  const jobs = [first, second].map(
    (targetId) => game.do('deck.job', { targetId, workerId: vera, whenBusy: 'queue' }).id,
  );
  expect(game.get(vera).suitId).not.toBeNull();
  game.do('breach.seal', { id: second });
  expect(game.advanceThrough(HOUR)).toEqual(['1 08:07']);
  expect([...jobs.map((id) => game.get(id).state), air(hold).percent]).toEqual(['done', 'cancelled', 100]);
});

test('a repair is walked to only when asked, or by someone who has walked before', () => {
  const { game, vera, hold } = plannedTug();
  const id = game.do('module.add', {
    placeId: game.get(hold).placeId,
    roomId: hold,
    name: 'Pump',
    condition: 2,
    conditionMax: 5,
    part: 'machineParts',
  }).id;
  const start = (input) =>
    game.do('ring.quoteRepair', { targetId: id, points: 1, workerId: vera, goThere: true, ...input }).shortest
      .finish;
  expect(start({ walk: true }) - start({})).toBe(2 * MINUTE);
});

test('a fight goes by room: foes appear there, suited if it has no air, and only those in it are mustered', () => {
  const { game, vera, spacer, seal, put, b, c } = wreckAhead();
  const oskar = spacer('Oskar');
  seal(vera, oskar);
  put(c, vera);
  put(b, oskar);
  game.do('encounter.start', { characterIds: [vera, oskar] });
  expect(game.warnings).toEqual([expect.stringMatching(/Wreck, C.*Oskar|Oskar.*Wreck, C/)]);
  const [foe] = game.do('encounter.addFoes', { name: 'Raider', healthMax: 5 }).ids;
  expect(game.get(foe)).toMatchObject({ roomId: c, zone: 'airless', seal: 'sealed' });
});
