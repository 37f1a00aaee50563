import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '#rules/core/prompts';
import { LANGUAGES } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { translator } from '#words/translator';
import { moves, movesOf, requestFor, seededDice, span } from '../support/fuzz';
import { ROLLABLE_NOTE } from '../support/rollable-note';
import { DAY, Session } from '../support/session';

const numRuns = Number(process.env.HULLWATCH_TEST_RUNS ?? 40);

const MOST_CAMPAIGNS = 200;

function play(game, sequence, afterEach = (_session, _outcome, _name) => {}) {
  const session = new Session({ game, sample: true });
  session.spareDice = seededDice(sum(sequence.flat()));
  // Two games count air only by a house rule, which would seldom come up by chance.
  if (sequence.length % 2 === 1) session.do('campaign.edit', { suitAir: true });
  session.notes.unshift({ recordId: session.state().page[0].id, audience: 'gm', body: ROLLABLE_NOTE });
  for (const move of sequence) {
    const { name, input } = requestFor(session.game, session.context().store, move);
    afterEach(session, session.decide(name, input), name);
  }
  return session;
}

describe.each(GAME_IDS)('random play of %s', (game) => {
  test('reaches every command, and each of them succeeds', () => {
    const commands = Object.entries(GAMES[game].operations).flatMap(([name, { type }]) =>
      type === 'command' ? name : [],
    );
    expect(Object.keys(movesOf(GAMES[game])).toSorted()).toEqual(commands.toSorted());
    const neverDone = new Set(commands);
    for (let seed = 1; seed <= MOST_CAMPAIGNS && neverDone.size > 0; seed++) {
      const pick = seededDice(seed);
      const sequence = Array.from({ length: 150 + (seed % 2) }, () =>
        Array.from({ length: 8 }, () => pick(10_000) - 1),
      );
      play(game, sequence, (_session, { status }, name) => status === 'done' && neverDone.delete(name));
    }
    expect([...neverDone]).toEqual([]);
  });

  test('advancing by a then b, through every stop, equals advancing by a + b', async () => {
    await fc.assert(
      fc.property(moves(25), span, span, (sequence, a, b) => {
        const [split, whole] = [play(game, sequence), play(game, sequence)];
        split.advanceThrough(a);
        split.advanceThrough(b);
        whole.advanceThrough(a + b);
        expect(split.state()).toEqual(whole.state());
      }),
      { numRuns },
    );
  });

  test('parts are neither made nor lost', async () => {
    await fc.assert(
      fc.property(moves(40), (sequence) => {
        const { stock, ledgerEntry, job: jobs, jobStep } = play(game, sequence).state();
        const stepsOf = (job) => jobStep.filter(({ jobId }) => jobId === job.id);
        const total = (list, field, good) => sum(list.map((each) => (each.good === good ? each[field] : 0)));
        for (const { holderId, good, quantity, reserved } of stock) {
          const moved = (end) =>
            total(
              ledgerEntry.filter((entry) => entry[end] === holderId),
              'quantity',
              good,
            );
          const promised = jobs.flatMap((job) =>
            job.state === 'live' && job.storeId === holderId ? stepsOf(job).slice(job.stepsBegun) : [],
          );
          expect(quantity).toBe(moved('toId') - moved('fromId'));
          expect(reserved).toBe(total(promised, 'takes', good));
          expect(reserved).toBeLessThanOrEqual(quantity);
        }
        for (const job of jobs) {
          for (const { id: good } of GAMES[game].goods) {
            const booked = (reason) =>
              total(
                ledgerEntry.filter((entry) => entry.jobId === job.id && entry.reason === reason),
                'quantity',
                good,
              );
            expect(booked('used')).toBe(total(stepsOf(job).slice(0, job.stepsBegun), 'takes', good));
            expect(booked('salvaged')).toBe(total(stepsOf(job).slice(0, job.stepsDone), 'yields', good));
          }
        }
      }),
      { numRuns },
    );
  });

  test('every command leaves valid records, no timer in the past, and nothing for the rules to put right', async () => {
    await fc.assert(
      fc.property(moves(30), (sequence) => {
        play(game, sequence, (session) => {
          const ctx = session.context();
          const everything = Object.entries(session.state()).flatMap(([kind, list]) =>
            list.map((after) => ({ kind, id: after.id, before: after, after })),
          );
          ctx.game.react(ctx, everything);
          ctx.settle();
          expect(ctx.store.changes()).toEqual([]);
          expect(session.state().timer.filter(({ due }) => due < session.now)).toEqual([]);
          expect(
            everything.filter(({ kind, after }) => !ctx.game.kinds[kind].safeParse(after).success),
          ).toEqual([]);
        });
      }),
      { numRuns: numRuns / 2 },
    );
  });

  test('whatever happens has words in both languages, and the Bridge can show it', async () => {
    await fc.assert(
      fc.property(moves(40), (sequence) => {
        const said = [];
        const session = play(game, sequence, (_session, outcome) => {
          said.push(
            ...(outcome.status === 'done'
              ? outcome.effects.events.map(({ message }) => message)
              : [outcome.reason]),
          );
        });
        said.push(...session.do('view.bridge', { seconds: DAY }).attention.map(({ message }) => message));
        const texts = LANGUAGES.flatMap((language) => said.map(translator(language).say));
        expect(texts.filter((text) => /\{\{|undefined|NaN|\b[a-z]+\.[a-z]\w+\b/.test(text))).toEqual([]);
      }),
      { numRuns },
    );
  });
});
