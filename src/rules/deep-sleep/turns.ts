// Initiative order, for a fight between people and for one between ships.
import { z } from 'zod';
import {
  beginNextRound,
  canAct,
  combatantsOf,
  getEncounter,
  setFighterStats,
} from '../common/encounters/encounter';
import type { Encounter, Fighter } from '../common/records';
import type { Context } from '../core/context';
import { tally, type Modifier } from '../core/modifiers';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message, type Named } from '../core/words';
import { spendFate } from './fate';
import { characteristicModifiers } from './ship/roll';
import { stationModifier } from './ship/stations';
import { vesselsOf } from './ship/vessels';
import { encounterStatsOf, fighterStatsOf, shipStatsOf, statsOf } from './stats';
import { THREE_DICE } from './trial';

/** A person or a ship in the order of turns. */
export interface Contender extends Pick<Fighter, 'side' | 'hidden' | 'acted' | 'left'> {
  who: Named;
  able: boolean;
  initiative: number | null;
  /** What is added to the dice. Its first part settles ties. */
  quickness: Modifier[];
  set(patch: { initiative?: number; acted?: boolean }): void;
  beginTurn?(): void;
  endTurn?(): void;
}

function peopleIn(ctx: Context, encounter: Encounter): Contender[] {
  return combatantsOf(ctx, encounter).map(({ who, fighter }) => ({
    ...fighter,
    who,
    able: canAct({ who, fighter }),
    initiative: fighterStatsOf(fighter).initiative,
    quickness: [{ label: { field: 'reflexes' }, value: statsOf(who).reflexes }],
    set({ acted, initiative }) {
      ctx.store.update('fighter', fighter.id, { acted });
      if (initiative !== undefined) setFighterStats(ctx, fighter, { initiative });
    },
  }));
}

function shipsIn(ctx: Context, encounter: Encounter): Contender[] {
  return vesselsOf(ctx, encounter).map(({ ship, vessel }) => ({
    ...vessel,
    who: ship,
    able: !vessel.left,
    quickness: [
      { label: { field: 'manoeuvrability' }, value: shipStatsOf(ship).manoeuvrability },
      ...characteristicModifiers(ctx, ship, 'manoeuvrability'),
      stationModifier(ctx, ship, 'sensors'),
    ].filter(({ value }) => value !== 0),
    set: (patch) => void ctx.store.update('sleepVessel', vessel.id, patch),
    beginTurn: () =>
      void ctx.store.update('sleepVessel', vessel.id, { evading: false, covered: false, shieldsDown: false }),
    endTurn: () => void ctx.store.update('sleepVessel', vessel.id, { suppressed: false }),
  }));
}

/** The highest initiative first. */
export function orderOf(ctx: Context, encounter: Encounter): Contender[] {
  const all = encounterStatsOf(encounter).betweenShips ? shipsIn(ctx, encounter) : peopleIn(ctx, encounter);
  const rank = ({ initiative, quickness }: Contender): number =>
    (initiative ?? -1000) * 1000 + (quickness[0]?.value ?? 0);
  return all.toSorted((a, b) => rank(b) - rank(a));
}

function getContender(ctx: Context, encounter: Encounter, id: number): Contender {
  return (
    orderOf(ctx, encounter).find(({ who, left }) => who.id === id && !left) ??
    reject('error.fight.notIn', { who: ctx.store.getAny(['character', 'place'], id), what: encounter })
  );
}

function rollInitiative(ctx: Context, contender: Contender): void {
  const { who, quickness } = contender;
  const faces = ctx.roll({
    key: `initiative:${who.id}`,
    reason: message('sleep.prompt.initiative', { who }),
    dice: THREE_DICE,
  });
  const { total, working } = tally(sum(faces), quickness);
  contender.set({ initiative: total });
  ctx.log('event.fight.sleep.initiative', { who, working, total });
}

/** Nobody waits for the hidden. */
function isDue({ able, acted, hidden }: Contender): boolean {
  return able && !acted && !hidden;
}

/** Ends the present turn and begins that of `toId`, or of the next in order. Newcomers roll initiative first. */
function passTurn(ctx: Context, encounter: Encounter, toId?: number): Encounter {
  // Handing the turn to someone who is still to act only puts the present one off.
  const putOff = toId !== undefined && !getContender(ctx, encounter, toId).acted;
  for (const contender of orderOf(ctx, encounter).toSorted((a, b) => a.who.id - b.who.id)) {
    if (contender.initiative === null && contender.able) rollInitiative(ctx, contender);
    if (contender.who.id !== encounter.turnId || putOff) continue;
    contender.set({ acted: true });
    contender.endTurn?.();
  }
  const chosen = toId === undefined ? undefined : getContender(ctx, encounter, toId);
  const roundGoesOn = encounter.round > 0 && (orderOf(ctx, encounter).some(isDue) || chosen?.acted === false);
  if (chosen && !chosen.able) ctx.forbid('unable', message('forbid.unable', { who: chosen.who }));
  if (chosen?.acted && roundGoesOn)
    ctx.forbid('secondTurn', message('forbid.secondTurn', { who: chosen.who }));
  if (!roundGoesOn) {
    beginNextRound(ctx, encounter);
    for (const contender of orderOf(ctx, encounter)) contender.set({ acted: false });
  }
  const order = orderOf(ctx, encounter);
  const next =
    chosen ?? order.find(isDue) ?? order.find(({ able }) => able) ?? reject('error.fight.nobodyAble');
  next.set({ acted: false });
  next.beginTurn?.();
  const what = ctx.store.update('encounter', encounter.id, { turnId: next.who.id });
  ctx.log('event.fight.turn', { what, who: next.who });
  return what;
}

function sidesStanding(ctx: Context, encounter: Encounter): number {
  return new Set(orderOf(ctx, encounter).flatMap(({ able, side }) => (able ? side : []))).size;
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
  const actor = getContender(ctx, encounter, actorId ?? encounter.turnId ?? reject('error.fight.noTurn'));
  const { who } = actor;
  const inTurn = who.id === encounter.turnId;
  if (actor.acted) ctx.forbid('secondAction', message('forbid.secondAction', { who }));
  else if (!inTurn && !actor.hidden) ctx.forbid('outOfTurn', message('forbid.outOfTurn', { who }));
  if (!inTurn) actor.beginTurn?.();

  const sides = sidesStanding(ctx, encounter);
  const result = act(who.id);
  actor.set({ acted: true });
  actor.endTurn?.();
  ctx.settle();
  if (inTurn && sidesStanding(ctx, encounter) >= Math.max(1, sides)) passTurn(ctx, encounter);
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
