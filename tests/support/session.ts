import { foundCampaign } from '#rules/common/campaign/founding';
import { kindsOf } from '#rules/common/campaign/record-queries';
import { holding } from '#rules/common/stock/stock';
import { Context } from '#rules/core/context';
import { Dialogue } from '#rules/core/dialogue';
import { execute } from '#rules/core/execute';
import { emptySource, Store } from '#rules/core/store';
import { DAY, dayOf, HOUR, MINUTE, timeOfDay } from '#rules/core/time';
import { GAMES } from '#rules/games';
import { translator, wordings } from '#words/translator';

export { DAY, HOUR, MINUTE };

/** Plays the rules in memory. Dice are a list of faces, which must be used up exactly. */
export class Session {
  events = [];
  /** Rolls once the listed faces run out. */
  spareDice = undefined;
  private source = emptySource;

  constructor({ game = 'ring', ...founding } = {}) {
    this.game = GAMES[game];
    this.commit(foundCampaign(this.game, { name: 'Test', ...founding }));
  }

  try(name, input = {}, faces = [], answers = {}) {
    const left = [...faces];
    const roll = (sides) => {
      const face = left.shift() ?? this.spareDice?.(sides);
      if (!(face <= sides)) throw new Error(`${name} rolled a d${sides}, and the test offers ${face}`);
      return face;
    };
    const operation = this.game.operations[name];
    const outcome = execute(
      this.game,
      this.source,
      operation,
      input,
      new Dialogue({ roll, ask: false }, answers),
    );
    if (outcome.status === 'done' && left.length > 0)
      throw new Error(`${name} left faces unused: ${left.join()}`);
    if (outcome.status === 'done' && operation.type === 'command') this.commit(outcome.effects);
    return outcome;
  }

  do(name, input = {}, faces = [], answers = {}) {
    const outcome = this.try(name, input, faces, answers);
    if (outcome.status !== 'done')
      throw new Error(`${name}: ${translator('en').say(outcome.reason ?? outcome.prompt.reason)}`);
    return outcome.result;
  }

  /** Takes the first choice of every decision. */
  decide(name, input = {}) {
    const [answers, rolled] = [{}, []];
    const spare = this.spareDice;
    try {
      for (;;) {
        // A replay has to see the faces that the run before it saw.
        let next = 0;
        if (spare) this.spareDice = (sides) => (rolled[next++] ??= spare(sides));
        const outcome = this.try(name, input, [], answers);
        if (outcome.status !== 'needs') return outcome;
        answers[outcome.prompt.key] = outcome.prompt.choices[0].id;
      }
    } finally {
      this.spareDice = spare;
    }
  }

  /** Why a command is rejected, in English. */
  refusal(name, input = {}, answers = {}) {
    const outcome = this.try(name, input, [], answers);
    return outcome.status === 'rejected' ? plain(translator('en').say(outcome.reason)) : outcome.status;
  }

  advance(seconds, faces = []) {
    return this.do('clock.advance', { seconds }, faces);
  }

  /** Advances through every stop, and returns when each was. */
  advanceThrough(seconds) {
    const stops = [];
    const go = (name, input) => this.decide(name, input).result;
    for (let result = go('clock.advance', { seconds }); ; result = go('clock.continue')) {
      if (result.stops.length > 0) stops.push(this.time);
      if (result.remaining === 0) return stops;
    }
  }

  context() {
    return new Context(this.game, this.source);
  }

  get(id) {
    return this.do('record.get', { id }).record;
  }

  stock(holderId, good) {
    return holding(this.context(), holderId, good);
  }

  get now() {
    return this.context().now;
  }

  /** `2 14:20` is day 2, 14:20. */
  get time() {
    return clockText(this.now);
  }

  /** The last command's events in English. */
  get said() {
    return this.events.map(({ message }) => plain(translator('en').say(message)));
  }

  get warnings() {
    return this.said.filter((_text, index) => this.events[index].tone !== 'info');
  }

  state() {
    return Object.fromEntries(kindsOf(this).map((kind) => [kind, this.source.all(kind)]));
  }

  private commit({ changes, notes, events, nextId }) {
    const records = new Map(this.records);
    for (const { id, kind, after } of changes) {
      if (after) records.set(id, { kind, record: after });
      else records.delete(id);
    }
    this.records = records;
    this.notes = [...notes, ...(this.notes ?? [])];
    this.events = events;
    const all = (kind) =>
      [...records.values()]
        .flatMap((each) => (each.kind === kind ? [each.record] : []))
        .toSorted((a, b) => a.id - b.id);
    this.source = new Store({
      nextId: () => nextId,
      kindOf: (id) => records.get(id)?.kind,
      find: (kind, id) => (records.get(id)?.kind === kind ? records.get(id).record : undefined),
      all,
      wordings,
      where: (kind, field, value) => all(kind).filter((record) => record[field] === value),
      note: (id, audience) =>
        this.notes.find((note) => note.recordId === id && note.audience === audience)?.body ?? '',
    });
  }
}

export function clockText(time) {
  return `${dayOf(time)} ${timeOfDay(time)}`;
}

export function plain(text) {
  return text.replaceAll('\u00a0', ' ');
}
