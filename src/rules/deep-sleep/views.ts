import { z } from 'zod';
import { crewOf, nameOf } from '../common/model/lookup';
import { isKnown } from '../common/model/secrecy';
import { modulesOf } from '../common/model/ship';
import { view } from '../core/operation';
import { idSchema } from '../core/records';
import { fateOf } from './crew/fate';
import { attackFields, planAttack, weaponsOf } from './fight/attack';
import { orderOf } from './fight/contenders';
import { shieldUp } from './ship/damage';
import { faultsOf } from './ship/faults';
import { planShipRoll } from './ship/roll';
import { energyOf, isInEmergency, shieldOf, shipWarnings, stateOf, stealthOf, weaponOf } from './ship/state';
import { peopleAboard, stationOf } from './ship/stations';
import { hasScanned, vesselsOf } from './ship/vessels';
import { CREW_ROLES, SHIP_CHARACTERISTICS } from './stats';
import { oddsOf, targetOf } from './under-roll';

const one = z.strictObject({ id: idSchema });

export const sleepViews = {
  'view.deep-sleep.ship': view({
    about:
      "A ship's dashboard: the target of each roll, energy, shield, weapon, stations, modules and faults.",
    input: one.extend({ forPlayers: z.boolean().default(false) }),
    run(ctx, { id, forPlayers }) {
      const ship = ctx.store.get('place', id);
      // A view's writes go nowhere. On paper, a station that a secret NPC holds is empty.
      if (forPlayers)
        for (const who of [...crewOf(ctx), ...peopleAboard(ctx, ship)])
          if (!isKnown(ctx, who.id)) ctx.store.update('character', who.id, { archived: true });
      return {
        targets: SHIP_CHARACTERISTICS.map((field) => ({
          field,
          ...targetOf(planShipRoll(ctx, ship, field)),
        })),
        energy: energyOf(ctx, ship),
        shield: shieldOf(ctx, ship),
        damage: weaponOf(ctx, ship).damage,
        emergency: isInEmergency(ship),
        stations: CREW_ROLES.map((role) => {
          const { officer, skill, ...station } = stationOf(ctx, ship, role);
          return { ...station, officer: officer ? nameOf(officer) : null, skill: skill?.name ?? null };
        }),
        modules: modulesOf(ctx, id).map((module) => ({ ...module, state: stateOf(module) })),
        faults: faultsOf(ctx, ship).map(({ code, label }) => ({ code, label })),
        remarks: shipWarnings(ctx, ship),
      };
    },
  }),
  'view.deep-sleep.fight': view({
    about:
      'The order of initiative in a fight between people, and the weapons and odds of whoever has the turn.',
    input: one.extend(attackFields),
    run(ctx, { id, ...plan }) {
      const encounter = ctx.store.get('encounter', id);
      const order = orderOf(ctx, encounter);
      const who = ctx.store.find(
        'character',
        order.find((each) => each.who.id === encounter.turnId && !each.left)?.who.id ?? null,
      );
      const weapons = who ? weaponsOf(ctx, who) : [];
      const weaponId = plan.weaponId === null ? null : weapons.find((each) => each.id === plan.weaponId)?.id;
      const attack = who && !who.archived ? planAttack(ctx, who, { ...plan, weaponId }) : undefined;
      return {
        order: order.map((each) => each.who.id),
        attack: attack
          ? {
              ...oddsOf(ctx, attack.check),
              characteristic: attack.check.characteristic,
              skill: attack.stats.skill,
              weapons,
              weaponId: attack.weapon?.id ?? null,
              objections: attack.check.objections.map(([, reason]) => reason),
            }
          : null,
      };
    },
  }),
  'view.deep-sleep.shipFight': view({
    about: 'The ships of a fight in the order of initiative, with what is on each.',
    input: one,
    run(ctx, { id }) {
      const encounter = ctx.store.get('encounter', id);
      const all = vesselsOf(ctx, encounter);
      const actor = all.find(({ ship }) => ship.id === encounter.turnId);
      return orderOf(ctx, encounter)
        .flatMap(({ who }) => all.find(({ ship }) => ship.id === who.id) ?? [])
        .map(({ ship, vessel }) => ({
          ship,
          vessel,
          shield: vessel.left ? shieldOf(ctx, ship) : shieldUp(ctx, ship),
          stealth: stealthOf(ctx, ship) !== undefined,
          scanned: actor !== undefined && hasScanned(ctx, actor.vessel, vessel),
          fatePayerId:
            peopleAboard(ctx, ship)
              .toSorted((a, b) => fateOf(b) - fateOf(a))
              .find(fateOf)?.id ?? null,
          emergency: isInEmergency(ship),
          faults: faultsOf(ctx, ship).map(({ label }) => label),
        }));
    },
  }),
};
