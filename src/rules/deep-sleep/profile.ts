import type { GameRules, Meter } from '../common/model/game';
import { inOrder } from '../common/model/line-up';
import type { Participant } from '../common/model/participant';
import type { Character, Encounter, Item, Place } from '../common/model/records';
import { figure, figures, listed, withDetails } from '../common/profiles/profile';
import type { Context } from '../core/context';
import { content, message, type Param } from '../core/words';
import { starter } from './content/entries';
import { SKILLS } from './content/skills';
import { orderOf } from './fight/contenders';
import { faultsOf } from './ship/faults';
import { hull } from './ship/model';
import { energyOf, shieldOf, weaponOf } from './ship/state';
import { vesselsOf } from './ship/vessels';
import {
  CHARACTERISTICS,
  encounterStatsOf,
  itemStatsOf,
  SHIP_CHARACTERISTICS,
  shipStatsOf,
  statsOf,
  STORY_FIELDS,
} from './stats';

export function itemDetails(item: Item): Param[] {
  const { damage, harms, skill } = itemStatsOf(item);
  if (damage === null) return [];
  return [
    harms === 'stress' ? message('sleep.item.toStress', { damage }) : damage,
    starter(SKILLS, skill)?.name ?? skill.replace('own:', ''),
  ];
}

function character(_ctx: Context, who: Character): Param[] {
  const stats = statsOf(who);
  return [
    [
      ...figures(CHARACTERISTICS, (field) => stats[field]),
      ...(stats.crewRole ? [content(`sleep.role.${stats.crewRole}`)] : []),
    ],
    ...listed(
      { field: 'skills' },
      stats.skills.map(({ name, level }) => figure(name, { signed: level })),
    ),
    ...listed(
      { field: 'traits' },
      stats.traits.map(({ name, modifier }) =>
        withDetails(name, modifier === 0 ? [] : [{ signed: modifier }]),
      ),
    ),
    ...STORY_FIELDS.flatMap((field) => listed({ field }, [stats[field]])),
  ];
}

function meters(who: Character): Meter[] {
  const { stress, stressMax, fate } = statsOf(who);
  return [
    { label: content('field.stress'), value: stress, max: stressMax },
    ...(who.type === 'player' ? [{ label: content('field.fate'), value: fate, max: null }] : []),
  ];
}

function vessel(ctx: Context, ship: Place): Param[] {
  const stats = shipStatsOf(ship);
  return [
    figures(SHIP_CHARACTERISTICS, (field) => stats[field]),
    [
      figure({ field: 'shield' }, shieldOf(ctx, ship)),
      figure(content('sleep.energy'), energyOf(ctx, ship)),
      figure(content('sleep.ship.guns'), weaponOf(ctx, ship).damage),
      ...(stats.ai ? [withDetails(content('sleep.ai'), [{ field: stats.ai }])] : []),
      ...(stats.crewSkill === null ? [] : [figure({ field: 'crewSkill' }, stats.crewSkill)]),
    ],
    ...listed(
      content('sleep.ship.faults'),
      faultsOf(ctx, ship).map(({ label }) => label),
    ),
  ];
}

export const profile: GameRules['profile'] = { character, meters, vessel, item: itemDetails };

export function lineUp(ctx: Context, encounter: Encounter, people: Participant[]): Participant[] {
  const ships = vesselsOf(ctx, encounter).map(
    ({ ship, vessel: { id, side, hidden, seen, left, guest } }): Participant => ({
      id: ship.id,
      name: ship.name,
      side,
      hidden,
      seen,
      nameless: guest,
      setSeen: (now) => void ctx.store.update('sleepVessel', id, { seen: now }),
      left,
      able: !left,
      ...hull(ship),
    }),
  );
  return inOrder(
    encounterStatsOf(encounter).betweenShips ? ships : people,
    orderOf(ctx, encounter).map(({ who }) => who.id),
  );
}
