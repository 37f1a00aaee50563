// People and ships in one shape, so that both kinds of fight share the order of turns.
import { canAct, combatantsOf } from '../../common/model/combatants';
import type { Encounter, Fighter } from '../../common/model/records';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { reject } from '../../core/rejection';
import type { Named } from '../../core/words';
import { characteristicModifiers } from '../ship/roll';
import { stationModifier } from '../ship/stations';
import { vesselsOf } from '../ship/vessels';
import { encounterStatsOf, fighterStatsOf, setFighter, shipStatsOf, statsOf } from '../stats';

/** A person or a ship in the order of turns. */
export interface Contender extends Pick<Fighter, 'side' | 'hidden' | 'acted' | 'left'> {
  who: Named;
  able: boolean;
  initiative: number | null;
  /** Reflexes or Manoeuvrability, which settles ties. */
  speed: number;
  /** What is added to the dice. */
  quickness(): Modifier[];
  set(patch: { initiative?: number; acted?: boolean }): void;
  beginTurn?(): void;
  endTurn?(): void;
}

function peopleIn(ctx: Context, encounter: Encounter): Contender[] {
  return combatantsOf(ctx, encounter).map(({ who, fighter }) => ({
    side: fighter.side,
    hidden: fighter.hidden,
    acted: fighter.acted,
    left: fighter.left,
    who,
    able: canAct({ who, fighter }),
    initiative: fighterStatsOf(fighter).initiative,
    speed: statsOf(who).reflexes,
    quickness: () => [{ label: { field: 'reflexes' }, value: statsOf(who).reflexes }],
    set({ acted, initiative }) {
      ctx.store.update('fighter', fighter.id, { acted });
      if (initiative !== undefined) setFighter(ctx, fighter.id, { initiative });
    },
  }));
}

function shipsIn(ctx: Context, encounter: Encounter): Contender[] {
  return vesselsOf(ctx, encounter).map(({ ship, vessel }) => ({
    side: vessel.side,
    hidden: vessel.hidden,
    acted: vessel.acted,
    left: vessel.left,
    initiative: vessel.initiative,
    who: ship,
    able: !vessel.left,
    speed: shipStatsOf(ship).manoeuvrability,
    quickness: () =>
      [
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

export function contendersIn(ctx: Context, encounter: Encounter): Contender[] {
  return encounterStatsOf(encounter).betweenShips ? shipsIn(ctx, encounter) : peopleIn(ctx, encounter);
}

function rankOf({ initiative, speed }: Contender): number {
  return (initiative ?? -1000) * 1000 + speed;
}

/** The highest initiative first. */
export function orderOf(ctx: Context, encounter: Encounter): Contender[] {
  return contendersIn(ctx, encounter).toSorted((a, b) => rankOf(b) - rankOf(a));
}

export function firstOf(contenders: Contender[]): Contender | undefined {
  let [first] = contenders;
  for (const each of contenders) if (first && rankOf(each) > rankOf(first)) first = each;
  return first;
}

export function getContender(
  ctx: Context,
  encounter: Encounter,
  id: number,
  among = contendersIn(ctx, encounter),
): Contender {
  return (
    among.find(({ who, left }) => who.id === id && !left) ??
    reject('error.fight.notIn', { who: ctx.store.getAny(['character', 'place'], id), what: encounter })
  );
}
