import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_ROUNDS } from '#rules/common/forecast/trial';
import { Context } from '#rules/core/context';
import { Dialogue } from '#rules/core/dialogue';
import { sum } from '#rules/core/prompts';
import { Rehearsal, seededDie } from '#rules/core/rehearsal';
import { Rejection } from '#rules/core/rejection';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { duel, SleepTable, three } from '../../../support/deep-sleep';
import { shareOf, staging } from '../../../support/forecast';
import { moves, requestFor, seededDice } from '../../../support/fuzz';
import { ringFight, ringTable } from '../../../support/ring';
import { HOUR, Session } from '../../../support/session';
import { starlightFight, starlightMeeting } from '../../../support/starlight';

const numRuns = Number(process.env.HULLWATCH_TEST_RUNS ?? 40);

/** How many standard errors the crew's wins are from their exact chance. */
function errorsFrom(exact, summary) {
  const error = Math.sqrt((exact * (1 - exact)) / summary.trials);
  return Math.abs(shareOf(summary, 'crew') - exact) / error;
}

function sampleFight(game, count, own = {}) {
  const session = new Session({ game, sample: true });
  const players = session.state().character.filter(({ type }) => type === 'player');
  const { id } = session.do('encounter.start', { characterIds: players.map((who) => who.id) });
  const [template] = Object.keys(GAMES[game].templates.foes);
  session.do('encounter.addFoes', { template, count, ...own });
  return { session, id };
}

test('seeded dice are even, and the first faces of neighbouring trials are unrelated', () => {
  const pairs = Array.from({ length: 36_000 }, (_, n) => `${seededDie(1, n)(6)} ${seededDie(1, n + 1)(6)}`);
  const counts = [...Map.groupBy(pairs, (pair) => pair).values()].map(({ length }) => length);
  expect(counts).toHaveLength(36);
  // The 99.9th percentile of chi-squared with 35 degrees of freedom.
  expect(sum(counts.map((count) => (count - 1000) ** 2 / 1000))).toBeLessThan(66.6);
});

describe.each(GAME_IDS)('a forecast of %s', (game) => {
  test('is won by the stronger side', () => {
    const [easy, hopeless] = [
      sampleFight(game, 1, { healthMax: 1 }),
      sampleFight(game, 20, { healthMax: 99 }),
    ];
    expect(shareOf(staging(easy.session, easy.id).summary(50), 'crew')).toBe(1);
    expect(shareOf(staging(hopeless.session, hopeless.id).summary(20), 'enemy')).toBe(1);
  });

  test('writes what ordinary play writes with the same dice', () => {
    const { session, id } = sampleFight(game, 4, { healthMax: 30 });
    const { source } = staging(session, id);
    const tactic = session.game.tactic(source.find('encounter', id));
    const rehearsal = new Rehearsal(session.game, source, seededDie(5, 0), tactic.answers);
    const dialogue = new Dialogue({ roll: seededDie(5, 0), ask: false });
    dialogue.ask = (prompt) => rehearsal.ask(prompt);
    // Each turn would be a request of its own.
    dialogue.pin = (_key, resolve) => resolve();
    const ordinary = new Context(session.game, source, dialogue);
    for (const ctx of [rehearsal, ordinary]) {
      for (let step = 0; step < 20; step++) {
        tactic.step(ctx, ctx.store.get('encounter', id));
        ctx.settle();
      }
    }
    expect(ordinary.events.some(({ message }) => message.code === 'event.crew.damaged')).toBe(true);
    // Only ordinary play keeps track of what the players have seen.
    const unseen = { seenTurnId: null, seenRound: null, seen: null };
    const written = ({ store }) =>
      store
        .changes()
        .map(({ before, after }) => ({ id: before?.id, ...after, ...unseen }))
        .toSorted((a, b) => a.id - b.id);
    expect(written(rehearsal)).toEqual(written(ordinary));
  });

  test('gets to the end of whatever fight random play has left, and never needs an overrule', async () => {
    await fc.assert(
      fc.property(moves(30), (sequence) => {
        const { session } = sampleFight(game, 3);
        session.spareDice = seededDice(sum(sequence.flat()));
        for (const move of sequence) {
          const { name, input } = requestFor(session.game, session.context().store, move);
          session.decide(name, input);
        }
        for (const { id } of session.state().encounter.filter(({ state }) => state !== 'ended')) {
          let refusal = 'error.forecast.empty';
          try {
            staging(session, id).summary(3);
          } catch (error) {
            if (!(error instanceof Rejection)) throw error;
            refusal = JSON.stringify(error.reason);
          }
          expect(refusal).toContain('error.forecast.empty');
        }
      }),
      { numRuns },
    );
  });
});

describe('the tactic of Ring', () => {
  test('attacks with the readiest weapon, and the broken flee', () => {
    const { game, encounter } = ringFight({ foes: 2 });
    for (const { id, type } of game.state().character)
      if (type === 'foe') game.do('character.edit', { id, health: 3 });
    // Vera picks the second raider, hits, and deals 3. Half are down, so Morale 7 is rolled against.
    expect(staging(game, encounter).withFaces([2, 10, 3, 4, 4])).toEqual({
      ending: 'crew',
      rounds: 1,
      states: ['fighting', 'fled', 'down'],
      lost: null,
    });
  });

  test('spends no Void Point on staying alive', () => {
    const { game, encounter, vera } = ringFight();
    game.do('character.edit', { id: vera, health: 1, stats: { voidPoints: 2 } });
    // She misses, is hit for 1, fails on one d20, and rolls her death.
    expect(staging(game, encounter).withFaces([1, 15, 1, 2, 5]).states).toEqual(['dead', 'fighting']);
  });

  test('comes out from behind a shield, and fights on with an empty gun', () => {
    const { game, encounter, vera, foe, revolver, give, edit } = ringFight({ foeStats: { morale: null } });
    game.do('item.edit', { id: revolver, ammo: 0 });
    game.do('character.edit', { id: foe, health: 1 });
    game.do('item.equip', { id: give(vera, 'toolkit', { stats: { shield: true } }) });
    edit(vera, { stats: { cover: 'full' } });
    expect(staging(game, encounter).withFaces([11, 1]).ending).toBe('crew');
  });

  test('agrees with the exact odds of a duel to first blood', () => {
    const { game } = ringTable();
    const { id } = game.do('encounter.start');
    const duellist = { name: 'Duellist', healthMax: 1, items: ['knife'] };
    game.do('encounter.addFoes', { ...duellist, side: 'crew', stats: { body: 4, morale: null } });
    game.do('encounter.addFoes', { ...duellist, stats: { morale: null } });
    const [ours, theirs] = [13 / 20, 9 / 20];
    const decided = 1 - (1 - ours) * (1 - theirs);
    const summary = staging(game, id).summary(4000);
    expect(errorsFrom((ours * (1 - theirs / 2)) / decided, summary)).toBeLessThan(3);
    expect(summary.rounds.mean).toBeCloseTo(1 / decided, 1);
  });

  test('takes the crew out in sealed suits, and counts the air that time and hits cost', () => {
    const { game, ship, hire } = ringTable();
    const [vera, oleg] = [game.state().character[0].id, hire('Oleg')];
    const { id } = game.do('encounter.start', { characterIds: [vera, oleg], placeId: ship, zone: 'outside' });
    game.do('encounter.addFoes', { name: 'Louse', healthMax: 1, stats: { breathless: true, morale: null } });
    const outside = staging(game, id);
    expect(outside.said.slice(1, 4)).toEqual([
      'Taken to the fight first: Vera, Oleg.',
      'There is no air, so these start in sealed suits: Vera.',
      'With no suit to hand, and so lent a standard one: Oleg.',
    ]);
    // The louse hits Vera, and both miss. In round 2 Vera goes first and hits.
    expect(outside.withFaces([3, 1, 19, 1, 1, 1, 1, 1, 19, 1])).toMatchObject({
      rounds: 2,
      lost: HOUR + 2 * 10,
    });
    expect(game.get(vera)).toMatchObject({ zone: 'inside', seal: null });
  });
});

describe('the tactic of Deep Sleep', () => {
  function brawl(stats = {}) {
    const game = new SleepTable();
    const ann = game.person('Ann', stats, { melee: 1 });
    const { id } = game.do('encounter.start', { characterIds: [ann] });
    const [thug] = game.do('encounter.addFoes', { name: 'Thug', healthMax: 1 }).ids;
    game.do('character.edit', { id: ann, health: 1 });
    game.do('deep-sleep.initiative', { id: ann, value: 20 });
    game.do('deep-sleep.initiative', { id: thug, value: 10 });
    return { game, id, thug };
  }

  test('spends no Fate, and whoever reaches 0 drops', () => {
    const { game, id } = brawl({ fate: 3 });
    const trial = staging(game, id).withFaces([...three(12), ...three(8), 1]);
    expect(trial).toMatchObject({ ending: 'enemy', states: ['down', 'fighting'] });
  });

  test('lets the hidden strike first', () => {
    const { game, id, thug } = brawl();
    game.do('encounter.editFighter', { characterId: thug, hidden: true });
    expect(staging(game, id).withFaces([...three(8), 1]).ending).toBe('enemy');
  });

  test('agrees with the exact odds of a duel to first blood', () => {
    const { game, id } = brawl();
    const [ours, theirs] = [135 / 216, 56 / 216];
    const exact = ours / (1 - (1 - ours) * (1 - theirs));
    expect(errorsFrom(exact, staging(game, id).summary(4000))).toBeLessThan(3);
  });

  test("spends a ship's energy on an overcharged shot and a volley, and counts the hull lost", () => {
    const { game, fight } = duel({ kite: { hull: 1 }, shrike: { hull: 1 } });
    const [hit, miss] = [three(5), three(17)];
    const trial = staging(game, fight).withFaces([miss, miss, miss, hit, 2, 2, hit, 3, 3, 3, 3].flat());
    expect(trial).toEqual({ ending: 'crew', rounds: 2, states: ['fighting', 'down'], lost: 4 });
  });

  test('activates a better gun first', () => {
    const { game, fight } = duel({
      kite: { crewSkill: 0 },
      shrike: { hull: 1 },
      prepare: (table, kite) => ({ gun: table.module(kite, 'railgun') }),
    });
    // 4d6 + 4 is 10, where the ship's own 4d6 would leave the Shrike afloat.
    expect(staging(game, fight).withFaces([...three(5), 1, 1, 2, 2]).ending).toBe('crew');
  });

  test('cuts off a fight that nobody can win', () => {
    const { game, fight } = duel({ kite: { shield: 99 }, shrike: { shield: 99 } });
    const summary = staging(game, fight).summary(2);
    expect(shareOf(summary, 'cutOff')).toBe(1);
    expect(summary.rounds.mean).toBe(MOST_ROUNDS);
    expect(summary.lost).toEqual({ mean: 0, bars: [{ from: 0, to: 0, count: 2 }] });
  });
});

describe('the tactic of Starlight', () => {
  test('shoots from position, which doubles an easy shot', () => {
    const { game, encounter } = starlightFight({ foes: 1 });
    expect(staging(game, encounter).withFaces([1, 1, 1, 1, 1])).toMatchObject({
      rounds: 1,
      states: ['fighting', 'dead'],
    });
  });

  test('rolls surprise, and its winner shoots first', () => {
    const { game, encounter, hero } = starlightMeeting({ foes: 1 });
    game.do('character.edit', { id: hero, health: 1 });
    // The bandit wins it by 1, so shoots from hiding at close range.
    expect(staging(game, encounter).withFaces([1, 1, 6, 6, 1, 1, 6]).states).toEqual(['dead', 'fighting']);
  });
});

test('every chart accounts for every trial, and leaves out those who were down before', () => {
  const { session, id } = sampleFight('ring', 6);
  const fallen = session.state().character.find(({ type }) => type === 'player');
  session.do('character.edit', { id: fallen.id, status: 'dead' });
  session.do('encounter.edit', { zone: 'outside' });
  const { endings, rounds, deaths, lost, fates } = staging(session, id).summary(200);
  for (const bars of [endings, rounds.bars, deaths.bars, lost.bars])
    expect(sum(bars.map(({ count }) => count))).toBe(200);
  expect(fates.map(({ who }) => who.id)).not.toContain(fallen.id);
  expect(sum(fates.map(({ side, dead }) => (side === 'crew' ? dead : 0))) / 200).toBe(deaths.mean);
});
