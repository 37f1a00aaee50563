import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Campaign } from '#main/campaign/campaign';
import { dispatchAny } from '#main/services/whole-table';
import { connect } from '#main/storage/disk';
import { readEntries } from '#main/storage/entries';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { sampleFile } from '../../support/campaign';
import { greyPng } from '../../support/picture';
import { movesOf, requestFor, seededDice } from '../../support/fuzz';
import { ROLLABLE_NOTE } from '../../support/rollable-note';
import { exportJson } from '../../support/exported';

const dice = vi.hoisted(() => ({ roll: (_sides) => 1, inCommand: 0 }));
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomInt: (least, past) => least - 1 + dice.roll(past - least),
}));

const RUNS = Number(process.env.HULLWATCH_TEST_RUNS ?? 10);
const MOST_CAMPAIGNS = 40;

/** A campaign in memory, with a GM who takes the first choice and the app's dice. */
class Play {
  constructor(file) {
    this.campaign = new Campaign(file.path, connect(readFileSync(file.path)));
    for (const { id } of this.campaign.records.all('page'))
      dispatchAny(this.campaign, { name: 'note.write', input: { id, audience: 'gm', body: ROLLABLE_NOTE } });
  }

  send(name, input = {}) {
    dice.inCommand = 0;
    let outcome = dispatchAny(this.campaign, { name, input });
    while (outcome.status === 'needs')
      outcome = dispatchAny(this.campaign, {
        name: 'prompt.answer',
        input: { answer: outcome.prompt.choices?.[0].id ?? 'roll' },
      });
    if (outcome.status === 'rejected') dispatchAny(this.campaign, { name: 'prompt.cancel' });
    assert.notEqual(
      outcome.reason?.code,
      'error.request.failed',
      JSON.stringify([name, input, outcome.reason]),
    );
    return outcome;
  }

  atRandom(pick, count, leftOut = []) {
    const { game, records } = this.campaign;
    for (let move = 0; move < count; move++) {
      const { name, input } = requestFor(
        game,
        records,
        Array.from({ length: 8 }, () => pick(10_000) - 1),
      );
      if (!leftOut.includes(name)) this.send(name, input);
    }
  }

  /** Random play with real dice, in which questions are left waiting, parked, and answered in any order. */
  byPost(pick, count) {
    const { game, records } = this.campaign;
    const ask = (name, input = {}) => {
      const outcome = dispatchAny(this.campaign, { name, input });
      assert.notEqual(
        outcome.reason?.code,
        'error.request.failed',
        JSON.stringify([name, input, outcome.reason]),
      );
      return outcome;
    };
    const answer = ({ id, choices }) => ask('prompt.answer', { id, answer: choices?.[0].id ?? 'roll' });
    ask('preferences.set', { dice: 'ask' });
    for (let move = 0; move < count; move++) {
      const { name, input } = requestFor(
        game,
        records,
        Array.from({ length: 8 }, () => pick(10_000) - 1),
      );
      ask(name, input);
      let { prompt } = ask('campaign.status').result;
      while (prompt && pick(3) > 1) ({ prompt } = pick(3) > 1 ? answer(prompt) : ask('prompt.park'));
      const parked = ask('prompt.list').result;
      if (parked.length > 0 && pick(4) === 1) answer(parked[pick(parked.length) - 1]);
    }
  }

  /** Random play, with every other move one of the `unplayed` commands, which it strikes off once they are in the journal. */
  towards(unplayed, pick, count) {
    const { game, records, history } = this.campaign;
    const names = Object.keys(movesOf(game));
    for (let move = 0; move < count; move++) {
      this.atRandom(pick, 1);
      if (unplayed.size === 0) continue;
      const wanted = [...unplayed][pick(unplayed.size) - 1];
      const { input } = requestFor(game, records, [
        names.indexOf(wanted),
        ...Array.from({ length: 7 }, () => pick(10_000) - 1),
      ]);
      const { cursor } = history;
      this.send(wanted, input);
      if (history.cursor > cursor) unplayed.delete(wanted);
    }
  }

  /** What chance seldom brings about: a stored picture, and a walk that has halted before vacuum. */
  setStage() {
    const { hash } = this.send('picture.add', { base64: greyPng(4, 10).toString('base64') }).result;
    const { id, placeId } = this.campaign.records.all('character').find(({ type }) => type === 'player');
    this.send('character.edit', { id, portrait: hash });
    this.send('campaign.edit', { suitAir: true });
    this.send('deck.go', { characterIds: [id], placeId, zone: 'outside' });
  }

  /** Overrules what can be, and skips the rest. */
  correct(name, request) {
    const [skipIds, overruleIds, answers] = [[], [], {}];
    for (;;) {
      const { result } = this.send('history.preview', { ...request, skipIds, overruleIds, answers });
      if (!result) return undefined;
      const {
        conflicts: [conflict],
        prompt,
      } = result;
      if (conflict) (conflict.overrulable ? overruleIds : skipIds).push(conflict.entryId);
      else if (prompt)
        answers[prompt.key] = prompt.choices?.[0].id ?? prompt.dice.map((sides) => dice.roll(sides));
      else {
        const outcome = this.send(name, { ...request, skipIds, overruleIds, answers });
        assert.deepEqual(outcome.result?.changes ?? outcome.reason, result.changes);
        return result;
      }
    }
  }

  get entries() {
    return readEntries(this.campaign.sql, 2, this.campaign.history.cursor);
  }

  get now() {
    return this.campaign.context().now;
  }

  present() {
    const { journal: _history, ...present } = JSON.parse(exportJson(this.campaign));
    return present;
  }
}

/** Each id in a value, by the name of its field, as `to` gives it. */
function withIds(value, to, field = '') {
  if (Array.isArray(value)) return value.map((each) => withIds(each, to, field));
  if (typeof value === 'number') return /(^id|Id)s?$/.test(field) ? to(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withIds(each, to, name)]));
}

/** Ids give way to places in the order of creation. What a stop left on offer is no part of what happened. */
function idsApart({ records }) {
  const places = new Map(
    Object.entries(records).flatMap(([kind, list]) => list.map(({ id }, index) => [id, `${kind} ${index}`])),
  );
  return withIds({ ...records, clock: records.clock[0].now }, (id) => places.get(id));
}

/** Some change to an entry that is not an advance: one of its figures, or its removal. */
function someCorrection(entries, pick) {
  const plain = entries.filter(({ trace }) => !trace.legs);
  const { id: entryId, input } = plain[pick(Math.ceil(plain.length / 2)) - 1];
  const field = ['amount', 'quantity', 'count', 'healthMax', 'value', 'seconds'].find(
    (each) => input[each] > 0,
  );
  return field && pick(4) > 1
    ? { entryId, input: { [field]: input[field] + pick(3) } }
    : { entryId, remove: true };
}

const seeds = fc.nat(2 ** 30);

describe.each(GAME_IDS)('corrections in random play of %s', { timeout: 3_600_000 }, (game) => {
  test('one that changes nothing leaves the present and the journal identical, whatever the commands', () => {
    const file = sampleFile({ game });
    const unplayed = new Set(
      Object.keys(GAMES[game].operations).filter((name) => GAMES[game].operations[name].type === 'command'),
    );
    for (let seed = 1; seed <= MOST_CAMPAIGNS && (unplayed.size > 0 || seed <= RUNS / 5); seed++) {
      const play = new Play(file);
      dice.roll = seededDice(seed);
      if (seed % 2 === 0) play.setStage();
      play.towards(unplayed, seededDice(seed), 100);
      const story = () =>
        play.entries.map(({ id, answers, joined, events }) => [
          id,
          answers,
          joined,
          events.map(({ at, message, subjects, rolls, told }) => [
            at,
            message.code,
            subjects,
            rolls,
            told === null,
          ]),
        ]);
      const before = [play.present(), story()];

      expect(
        dispatchAny(play.campaign, { name: 'history.amend', input: { entryId: 2 } }),
        `seed ${seed}`,
      ).toMatchObject({
        result: { changes: [], stops: [] },
      });
      expect([play.present(), story()], `seed ${seed}`).toEqual(before);
      play.campaign.close();
    }
    expect([...unplayed]).toEqual([]);
  });

  test('nor does it disturb what was played by post', async () => {
    const file = sampleFile({ game });
    await fc.assert(
      fc.property(seeds, (seed) => {
        const play = new Play(file);
        dice.roll = seededDice(seed + 1);
        play.byPost(seededDice(seed), 120);
        const state = () => [play.present(), play.send('prompt.list').result];
        const before = state();
        expect(dispatchAny(play.campaign, { name: 'history.amend', input: { entryId: 2 } })).toMatchObject({
          result: { changes: [] },
        });
        expect(state()).toEqual(before);
        play.campaign.close();
      }),
      { numRuns: Math.ceil(RUNS / 5), endOnFailure: true },
    );
  });

  test('undoing corrections, rewinds and replays restores each export, and redoing them the last', async () => {
    const file = sampleFile({ game });
    await fc.assert(
      fc.property(seeds, (seed) => {
        const [play, pick] = [new Play(file), seededDice(seed)];
        dice.roll = seededDice(seed + 1);
        play.atRandom(pick, 50);
        const states = [play.present()];
        const note = (isDone) => isDone && states.push(play.present());
        note(play.correct('history.amend', someCorrection(play.entries, pick)));
        const { id: entryId, trace } =
          play.entries.find(({ trace: { legs } }) => legs?.[0].type === 'advance') ?? play.entries.at(-1);
        const at =
          trace.legs?.[0].type === 'advance' ? Math.floor((trace.legs[0].from + trace.now) / 2) : undefined;
        expect(play.send('history.rewind', { entryId, at }).status).toBe('done');
        note(true);
        note(play.send('countdown.create', { name: 'Forgotten', seconds: 60 }));
        note(play.correct('history.replay', {}));
        for (const state of states.toReversed().slice(1)) {
          play.send('history.undo');
          expect(play.present()).toEqual(state);
        }
        play.send('history.redo', { all: true });
        expect(play.present()).toEqual(states.at(-1));
        play.campaign.close();
      }),
      { numRuns: Math.ceil(RUNS / 2), endOnFailure: true },
    );
  });

  test('a corrected campaign equals one played right from the start to the same moments, ids apart', async () => {
    const file = sampleFile({ game });

    await fc.assert(
      fc.property(seeds, (seed) => {
        const [play, right, pick] = [new Play(file), new Play(file), seededDice(seed)];
        // A face goes by its die alone, so it is the same whenever it is rolled; but a rule may roll until it gets another.
        dice.roll = (sides) => 1 + ((seed + Math.floor(dice.inCommand++ / 100)) % sides);
        // The next event has no length that could be asked for again.
        play.atRandom(pick, 50, ['clock.next']);
        const moments = new Map(play.entries.map(({ id, trace }) => [id, trace.now]));
        const isComparable =
          play.correct('history.amend', someCorrection(play.entries, pick)) &&
          playRight(right, play.entries, moments);
        const [corrected, replayed] = [play, right].map((each) => idsApart(each.present()));
        for (const { campaign } of [play, right]) campaign.close();
        fc.pre(Boolean(isComparable));
        expect(corrected).toEqual(replayed);
      }),
      { numRuns: Math.ceil(RUNS / 2), maxSkipsPerRun: 5, endOnFailure: true },
    );
  });
});

/**
 * Sends the requests of some entries as a GM would. It gives up where a fresh request cannot mean the same:
 * where it would take other defaults or picks than those that the replay keeps, or cannot end at the same moment.
 */
function playRight(right, entries, moments) {
  const ids = new Map();
  const own = (id) => ids.get(id) ?? id;
  const picks = (answers) =>
    Object.values(answers).flatMap(({ meant }) =>
      meant === undefined ? [] : String(own(Number(meant)) || meant),
    );
  for (const { id, name, input, pins, answers, trace } of entries) {
    const known = right.campaign.history.cursor;
    const [leg] = trace.legs ?? [];
    const isAdvance = name === 'clock.advance' || name === 'clock.continue';
    if (leg && (leg.from === leg.to || (!isAdvance && leg.to - leg.from !== leg.seconds))) return false;
    if (isAdvance)
      while (right.now < moments.get(id))
        right.send('clock.advance', { seconds: moments.get(id) - right.now });
    else right.send(name, withIds(input, own));
    const fresh = readEntries(right.campaign.sql, known + 1, right.campaign.history.cursor);
    const defaults = (all) => JSON.stringify(Object.values(all));
    if (
      !name.startsWith('clock.') &&
      (defaults(withIds(pins, own)) !== defaults(fresh[0]?.pins ?? {}) ||
        picks(answers).join() !==
          Object.values(fresh[0]?.answers ?? {})
            .flatMap(({ meant }) => meant ?? [])
            .join() ||
        (leg && right.now !== trace.now))
    )
      return false;
    for (const [kind, made] of Object.entries(trace.made))
      fresh
        .flatMap((entry) => entry.trace.made[kind] ?? [])
        .forEach((twin, index) => ids.set(made[index], twin));
  }
  return true;
}
