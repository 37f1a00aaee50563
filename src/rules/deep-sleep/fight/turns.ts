// Initiative and the passing of turns, in a fight between people and in one between ships.
import { z } from 'zod';
import {
  asInTurn,
  beginNextRound,
  countsForRound,
  getEncounter,
  pinTurn,
  type Turn,
} from '../../common/encounters/encounter';
import { getCharacter } from '../../common/model/lookup';
import { SIDES, type Encounter } from '../../common/model/records';
import type { Context } from '../../core/context';
import { tally, type Modifier } from '../../core/modifiers';
import { command } from '../../core/operation';
import { sum } from '../../core/prompts';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { message } from '../../core/words';
import { approach, PLAIN, weighApproach, type Approach } from '../crew/approach';
import { spendFate } from '../crew/fate';
import { dutyOf } from '../ship/stations';
import { THREE_DICE } from '../under-roll';
import { contendersIn, firstOf, getContender, type Contender } from './contenders';

function rollInitiative(ctx: Context, contender: Contender, extra: Modifier[] = []): void {
  const { who } = contender;
  const faces = ctx.roll({
    key: `initiative:${who.id}`,
    reason: message('sleep.prompt.initiative', { who }),
    dice: THREE_DICE,
  });
  const { total, working } = tally(sum(faces), [
    ...contender.quickness(),
    ...extra.filter(({ value }) => value !== 0),
  ]);
  contender.set({ initiative: total });
  ctx.log('event.fight.sleep.initiative', { who, working, total });
}

/** A ship's is its sensor officer's. */
function approachToInitiative(ctx: Context, id: number, given: Approach): Modifier[] {
  const ship = ctx.store.find('place', id);
  const who = ship ? dutyOf(ctx, ship, 'sensors').officer : getCharacter(ctx, id);
  const { modifiers, objections, begin } = weighApproach(ctx, given, { who, standing: [], fits: () => true });
  for (const [key, reason] of objections) ctx.forbid(`${key}:${id}`, reason);
  begin?.(ctx);
  return modifiers;
}

/** Nobody waits for the hidden. */
function isDue({ able, acted, hidden }: Contender): boolean {
  return able && !acted && !hidden;
}

/** Ends the present turn and begins that of `toId`, or of the next in order. Newcomers roll initiative first. */
function passTurn(
  ctx: Context,
  encounter: Encounter,
  toId?: number,
  all = contendersIn(ctx, encounter),
): Encounter {
  // Handing the turn to someone who is still to act only puts the present one off.
  const putOff = toId !== undefined && !getContender(ctx, encounter, toId, all).acted;
  const newcomers = all.filter(({ initiative, able }) => initiative === null && able);
  const older = ctx.store.byCreation(all.some(({ who }) => 'atmosphere' in who) ? 'place' : 'character');
  for (const each of newcomers.toSorted((a, b) => older(a.who, b.who))) rollInitiative(ctx, each);
  const holder = putOff ? undefined : all.find(({ who }) => who.id === encounter.turnId);
  holder?.set({ acted: true });
  holder?.endTurn?.();
  let contenders = newcomers.length > 0 || holder?.acted === false ? contendersIn(ctx, encounter) : all;
  const chosen = toId === undefined ? undefined : getContender(ctx, encounter, toId, contenders);
  const roundGoesOn = encounter.round > 0 && (contenders.some(isDue) || chosen?.acted === false);
  if (chosen && !chosen.able) ctx.forbid('unable', message('forbid.unable', { who: chosen.who }));
  if (chosen?.acted && roundGoesOn)
    ctx.forbid('secondTurn', message('forbid.secondTurn', { who: chosen.who }));
  if (!roundGoesOn) {
    beginNextRound(ctx, encounter);
    for (const contender of contenders) contender.set({ acted: false });
    contenders = contendersIn(ctx, encounter);
  }
  const next =
    chosen ??
    firstOf(contenders.filter(isDue)) ??
    firstOf(contenders.filter(({ able }) => able)) ??
    reject('error.fight.nobodyAble');
  next.set({ acted: false });
  next.beginTurn?.();
  const what = ctx.store.update('encounter', encounter.id, { turnId: next.who.id });
  ctx.log('event.fight.turn', { what, who: next.who });
  return what;
}

function sidesStanding(contenders: Contender[]): number {
  return SIDES.filter((each) => contenders.some(({ able, side }) => able && side === each)).length;
}

/**
 * Lets `actorId`, or whoever has the turn, act. Then the turn passes on, unless the act was out of turn or has
 * decided the fight.
 */
export function takeTurn<Result>(
  ctx: Context,
  before: Encounter,
  actorId: number | undefined,
  act: (id: number, turn: Turn) => Result,
): Result {
  const turn = pinTurn(ctx, before);
  const encounter = turn.round === 0 && !turn.late ? passTurn(ctx, before) : before;
  const contenders = contendersIn(ctx, encounter);
  const holder = (): number | null => encounter.turnId;
  const id =
    actorId ??
    (turn.late ? ctx.pin('actorId', holder) : ctx.resolved('actorId', holder)) ??
    reject('error.fight.noTurn');
  const actor = getContender(ctx, encounter, id, contenders);
  const { who } = actor;
  const inTurn = who.id === encounter.turnId;
  const misstep = asInTurn(ctx, turn, 'misstep', () =>
    actor.acted ? 'secondAction' : inTurn || actor.hidden ? null : 'outOfTurn',
  );
  if (misstep) ctx.forbid(misstep, message(`forbid.${misstep}`, { who }));
  if (turn.late) {
    if (countsForRound(ctx, encounter, turn, id)) actor.set({ acted: true });
    return act(id, turn);
  }
  if (!inTurn) actor.beginTurn?.();

  const result = act(who.id, turn);
  actor.set({ acted: true });
  actor.endTurn?.();
  ctx.settle();
  const after = contendersIn(ctx, encounter);
  if (inTurn && sidesStanding(after) >= Math.max(1, sidesStanding(contenders)))
    passTurn(ctx, encounter, undefined, after);
  return result;
}

export const turnOperations = {
  'deep-sleep.pass': command({
    about:
      'Passes the turn in the running encounter to the next in initiative, or to the person or ship `toId`. Those without initiative roll it first (`initiative:ID`). After the last turn, the round passes on the clock. Result: `round`, `turnId`.',
    input: z.strictObject({ toId: idSchema.optional() }),
    run(ctx, { toId }) {
      const encounter = getEncounter(ctx);
      // Someone else has passed it meanwhile.
      if (pinTurn(ctx, encounter).late) return { round: encounter.round, turnId: encounter.turnId };
      const { round, turnId } = passTurn(ctx, encounter, toId);
      ctx.title = ctx.events.at(-1)?.message;
      return { round, turnId };
    },
  }),
  'deep-sleep.initiative': command({
    about:
      'Sets the initiative of a person or ship in the running encounter to `value`, or rolls it anew, for a point of the Fate of `payerId` if given.',
    input: approach.omit({ beyondControl: true, rerollSuccess: true, noSkill: true }).extend({
      id: idSchema,
      value: z.int().min(-999).max(999).optional(),
      payerId: idSchema.optional(),
    }),
    run(ctx, { id, value, payerId, ...given }) {
      const contender = getContender(ctx, getEncounter(ctx), id);
      if (payerId !== undefined)
        ctx.log('event.check.sleep.fateReroll', {
          fate: spendFate(ctx, payerId),
          who: ctx.store.get('character', payerId),
        });
      if (value === undefined)
        return rollInitiative(ctx, contender, approachToInitiative(ctx, id, { ...PLAIN, ...given }));
      contender.set({ initiative: value });
      ctx.log('event.fight.sleep.initiativeSet', { who: contender.who, value });
    },
  }),
};
