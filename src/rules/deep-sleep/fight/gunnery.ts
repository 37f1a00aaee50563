import { noteSightings } from '../../common/encounters/sighting';
import type { Place } from '../../common/model/records';
import { rollFormula } from '../../core/amount';
import type { Context } from '../../core/context';
import type { Modifier } from '../../core/modifiers';
import { writeFormula, type Formula } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { content, message } from '../../core/words';
import { hitShip } from '../ship/damage';
import { harmModule, lower } from '../ship/faults';
import { obstacleTo, planShipRoll } from '../ship/roll';
import { fittedModules, stealthOf, weaponOf } from '../ship/state';
import { hasScanned, type Warship } from '../ship/vessels';
import { houseRules, moduleStatsOf, SHIP_CHARACTERISTICS } from '../stats';
import { oddsOf, rollUnder } from '../under-roll';
import { actorOf, targetFor, turnModifiers, type Draft, type ShipAction, type Step } from './draft';

function attackModifiers(ctx: Context, { vessel }: Warship, target: Warship, aimed: boolean): Modifier[] {
  const rules = houseRules(ctx);
  const scanned = hasScanned(ctx, vessel, target.vessel);
  const all = [
    [vessel.positioned, 'positioned', rules.positionEffect],
    [scanned, 'scanned', rules.scanEffect],
    [aimed, 'aimed', rules.aimedEffect],
    [target.vessel.evading, 'evading', rules.evasionEffect],
    [target.vessel.covered, 'covered', rules.coverEffect],
    [!scanned && stealthOf(ctx, target.ship) !== undefined, 'stealth', rules.stealthEffect],
  ] as const;
  return all
    .filter(([holds]) => holds)
    .map(([, name, value]) => ({ label: content(`sleep.modifier.${name}`), value }));
}

function doubled({ terms, bonus }: Formula): Formula {
  return {
    bonus,
    terms: terms.flatMap((term) =>
      (term.keep ?? term.digits) ? [term, term] : { ...term, count: term.count * 2 },
    ),
  };
}

function strikeWhereAimed(ctx: Context, ship: Place): void {
  const modules = fittedModules(ctx, ship).filter((module) => moduleStatsOf(module).harm !== 'destroyed');
  const aim = ctx.ask({
    key: 'aim',
    reason: message('sleep.prompt.aim', { ship }),
    choices: [
      ...modules.map((module) => ({ id: `module:${module.id}`, label: message('text', { text: module }) })),
      ...SHIP_CHARACTERISTICS.map((field) => ({
        id: field,
        label: message('sleep.fault.lowered', { field: { field }, points: 1 }),
      })),
    ],
  });
  const module = modules.find(({ id }) => `module:${id}` === aim);
  const field = SHIP_CHARACTERISTICS.find((each) => each === aim);
  if (module) harmModule(ctx, ship, module);
  if (!field) return;
  lower(ctx, ship.id, field, 1);
  ctx.warn('event.ship.sleep.harm.lowered', { ship, field: { field } });
}

export function attack(ctx: Context, draft: Draft, action: ShipAction): Step {
  const [attacker, target] = [actorOf(ctx, draft), targetFor(ctx, draft, action)];
  const [{ ship, vessel }, { type }] = [attacker, action];
  const modifiers = [
    ...attackModifiers(ctx, attacker, target, type === 'aimed'),
    ...turnModifiers(ctx, draft, 'firepower', action),
  ];
  const planned = {
    ...planShipRoll(ctx, ship, 'firepower', modifiers, action),
    attempt: message('sleep.attempt.attack', {
      who: ship,
      target: target.ship,
      weapon: content(`sleep.action.${type}`),
    }),
    isAttack: true,
  };
  const weapon = weaponOf(ctx, ship);

  function dealDamage(): number {
    const single = parseFormula(weapon.damage);
    const parsed = type === 'overcharged' || type === 'allSystems' ? doubled(single) : single;
    const params = { who: ship, formula: writeFormula(parsed) };
    const { total, working } = rollFormula(ctx, 'damage', message('sleep.prompt.damage', params), parsed);
    ctx.log('event.fight.sleep.damage', { ...params, working });
    hitShip(ctx, target.ship.id, total, {
      onDamage: () => type === 'aimed' && strikeWhereAimed(ctx, target.ship),
    });
    return total;
  }

  return {
    objections: [
      obstacleTo(ship, 'firepower'),
      target.vessel.hidden ? message('sleep.forbid.unseen', { ship: target.ship }) : undefined,
      ...planned.objections,
    ].filter((objection) => objection !== undefined),
    odds: () => oddsOf(ctx, planned),
    apply() {
      ctx.store.update('sleepVessel', vessel.id, {
        positioned: false,
        hidden: false,
        lastModuleId: weapon.module?.id,
      });
      if (!vessel.hidden) return;
      noteSightings(ctx);
      ctx.log('event.fight.revealed', { who: ship });
    },
    roll() {
      const { passed, figures } = rollUnder(ctx, 'attack', planned);
      const shot = { targetId: target.ship.id, damage: 0, ...figures };
      if (!passed) return shot;
      if (type !== 'suppress') return { ...shot, damage: dealDamage() };
      ctx.store.update('sleepVessel', target.vessel.id, { suppressed: true });
      ctx.log('event.fight.sleep.ship.suppressed', {
        ship: target.ship,
        effect: { signed: houseRules(ctx).suppressionEffect },
      });
      return shot;
    },
  };
}
