import { z } from 'zod';
import { crewOf, getCharacter, isConscious } from '../../common/model/lookup';
import type { Character, Place } from '../../common/model/records';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { content } from '../../core/words';
import {
  CREW_ROLES,
  shipStatsOf,
  statsOf,
  type CrewRole,
  type ShipCharacteristic,
  type Skill,
} from '../stats';
import { getShip } from './vessels';

/** The skills that each station goes by. The better one counts. */
export const ROLE_SKILLS: Record<CrewRole, string[]> = {
  pilot: ['piloting'],
  gunner: ['shooting', 'tactics'],
  engineer: ['repair', 'systems'],
  sensorOfficer: ['sensors', 'attention'],
  captain: ['command'],
};

/** Whose skill goes with each of the ship's rolls. */
const DUTIES: Partial<Record<ShipCharacteristic, { role: CrewRole; skills?: string[] }>> = {
  manoeuvrability: { role: 'pilot' },
  firepower: { role: 'gunner' },
  sensors: { role: 'sensorOfficer' },
  systems: { role: 'engineer' },
  hypernavigation: { role: 'pilot', skills: ['navigation'] },
};

export interface Station {
  role: CrewRole;
  officer: Character | undefined;
  /** Someone able is at it: the officer, or an unnamed crew. */
  manned: boolean;
  skill: Skill | undefined;
  adds: number;
}

export function peopleAboard(ctx: Context, ship: Place): Character[] {
  return ctx.store.where('character', 'placeId', ship.id).filter((who) => !who.archived);
}

function officerOf(ctx: Context, ship: Place, role: CrewRole): Character | undefined {
  const chosen = ctx.store.where('sleepStation', 'placeId', ship.id);
  const choice = chosen.find((station) => station.role === role);
  const posted = choice && ctx.store.find('character', choice.officerId);
  if (choice && !posted?.archived) return posted;
  const fit = peopleAboard(ctx, ship).filter(
    (who) =>
      who.type !== 'foe' &&
      statsOf(who).crewRole === role &&
      !chosen.some(({ officerId }) => officerId === who.id),
  );
  return fit.find((who) => isConscious(who) && !who.away) ?? fit.find(isConscious) ?? fit[0];
}

export function stationOf(ctx: Context, ship: Place, role: CrewRole, codes = ROLE_SKILLS[role]): Station {
  const officer = officerOf(ctx, ship, role);
  if (!officer) {
    const crewSkill = role === 'captain' ? null : shipStatsOf(ship).crewSkill;
    return { role, officer, manned: crewSkill !== null, skill: undefined, adds: crewSkill ?? 0 };
  }
  const manned =
    isConscious(officer) && officer.placeId === ship.id && (officer.zone !== 'outside' || !ctx.corrected);
  const [skill] = statsOf(officer)
    .skills.filter(({ code }) => codes.includes(code))
    .toSorted((a, b) => b.level - a.level);
  return { role, officer, manned, skill, adds: manned ? (skill?.level ?? 0) : 0 };
}

/** Whether its officer is down or away. A station that never had one is the GM's to rule on, when a module is activated. */
export function isDeserted(ctx: Context, ship: Place, role: CrewRole): boolean {
  const { officer, manned } = stationOf(ctx, ship, role);
  return (
    !manned &&
    (officer !== undefined ||
      (ship.ours && crewOf(ctx).some((who) => statsOf(who).crewRole === role && who.type === 'player')))
  );
}

/** The station that makes a ship's roll, with the skills that it goes by. The captain answers for the hull. */
export function dutyOf(ctx: Context, ship: Place, field: ShipCharacteristic): Station & { skills: string[] } {
  const duty = DUTIES[field];
  const role = duty?.role ?? 'captain';
  const skills = duty ? (duty.skills ?? ROLE_SKILLS[role]) : [];
  return { ...stationOf(ctx, ship, role, skills), skills };
}

/** An empty station or an untrained holder adds 0. */
export function stationModifier(ctx: Context, ship: Place, field: ShipCharacteristic): Modifier {
  const duty = DUTIES[field];
  const station = duty && stationOf(ctx, ship, duty.role, duty.skills);
  return { label: station?.skill?.name ?? content('sleep.modifier.crew'), value: station?.adds ?? 0 };
}

export const stationOperations = {
  'deep-sleep.takeStation': command({
    about:
      'Puts someone at one of the five stations of a ship, or with `officerId: null` keeps it empty. Until then it is held by whoever aboard has that crew role.',
    input: z.strictObject({ placeId: idSchema, role: z.enum(CREW_ROLES), officerId: idSchema.nullable() }),
    run(ctx, { placeId, role, officerId }) {
      const ship = getShip(ctx, placeId);
      const who = officerId === null ? null : getCharacter(ctx, officerId);
      const choice = ctx.store
        .where('sleepStation', 'placeId', placeId)
        .find((station) => station.role === role);
      if (choice) ctx.store.update('sleepStation', choice.id, { officerId });
      else ctx.store.create('sleepStation', { placeId, role, officerId });
      ctx.log(who ? 'event.ship.sleep.station' : 'event.ship.sleep.stationEmpty', {
        ship,
        who,
        role: content(`sleep.role.${role}`),
      });
      if (!who) return;
      if (who.placeId !== placeId) ctx.warn('event.ship.sleep.stationAway', { ship, who });
      if (CREW_ROLES.some((other) => other !== role && officerOf(ctx, ship, other)?.id === who.id))
        ctx.warn('event.ship.sleep.stationTwice', { who });
    },
  }),
};
