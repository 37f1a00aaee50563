// Initiative and the passing of turns, in a fight between people and in one between ships.
import { z } from 'zod';
import { beginNextRound, getEncounter } from '../common/encounters/encounter';
import { SIDES, type Encounter } from '../common/records';
import type { Context } from '../core/context';
import { tally } from '../core/modifiers';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message } from '../core/words';
import { contendersIn, firstOf, getContender, type Contender } from './contenders';
import { spendFate } from './fate';
import { THREE_DICE } from './trial';

function rollInitiative(ctx: Context, contender: Contender): void {
  const { who } = contender;
  const faces = ctx.roll({
    key: `initiative:${who.id}`,
    reason: message('sleep.prompt.initiative', { who }),
    dice: THREE_DICE,
  });
  const { total, working } = tally(sum(faces), contender.quickness());
  contender.set({ initiative: total });
  ctx.log('event.fight.sleep.initiative', { who, working, total });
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
  for (const each of newcomers.toSorted((a, b) => a.who.id - b.who.id)) rollInitiative(ctx, each);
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
  act: (id: number) => Result,
): Result {
  const encounter = before.round === 0 ? passTurn(ctx, before) : before;
  const contenders = contendersIn(ctx, encounter);
  const actor = getContender(
    ctx,
    encounter,
    actorId ?? encounter.turnId ?? reject('error.fight.noTurn'),
    contenders,
  );
  const { who } = actor;
  const inTurn = who.id === encounter.turnId;
  if (actor.acted) ctx.forbid('secondAction', message('forbid.secondAction', { who }));
  else if (!inTurn && !actor.hidden) ctx.forbid('outOfTurn', message('forbid.outOfTurn', { who }));
  if (!inTurn) actor.beginTurn?.();

  const result = act(who.id);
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
      const { round, turnId } = passTurn(ctx, getEncounter(ctx), toId);
      ctx.title = ctx.events.at(-1)?.message;
      return { round, turnId };
    },
  }),
  'deep-sleep.initiative': command({
    about:
      'Sets the initiative of a person or ship in the running encounter to `value`, or rolls it anew, for a point of the Fate of `payerId` if given.',
    input: z.strictObject({
      id: idSchema,
      value: z.int().min(-999).max(999).optional(),
      payerId: idSchema.optional(),
    }),
    run(ctx, { id, value, payerId }) {
      const contender = getContender(ctx, getEncounter(ctx), id);
      if (payerId !== undefined)
        ctx.log('event.check.sleep.fateReroll', {
          fate: spendFate(ctx, payerId),
          who: ctx.store.get('character', payerId),
        });
      if (value === undefined) return rollInitiative(ctx, contender);
      contender.set({ initiative: value });
      ctx.log('event.fight.sleep.initiativeSet', { who: contender.who, value });
    },
  }),
};
