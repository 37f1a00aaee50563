import { z } from 'zod';
import {
  asInTurn,
  countsForRound,
  encounterOfTurn,
  noteUsage,
  pinTurn,
  type Turn,
} from '../common/encounters/encounter';
import { reveal } from '../common/encounters/sighting';
import { fireOne, warnIfNotHeld } from '../common/items/item';
import { canAct, getCombatant } from '../common/model/combatants';
import { getItem, itemsOf } from '../common/model/lookup';
import type { Character, Encounter, Item } from '../common/model/records';
import type { Context } from '../core/context';
import { figuresOfRoll, type Figures } from '../core/figures';
import { tally } from '../core/modifiers';
import { parseFormula } from '../core/notation';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { message } from '../core/words';
import { askRuling } from './ask-ruling';
import { noteDoubles } from './corruption';
import { dealDamage } from './damage';
import { d20sFor, edgeFields, isWeightless, keptFace, NO_RULING, withReasons, type Ruling } from './edge';
import { itemStatsOf, setFighter } from './stats';
import { hitChance, hits, planStrike, readyWeapon, weaponsOf, type Strike } from './strike';
import { giveTurn } from './turns';
import { afterFailure, spendVoid } from './void';

type Manner = 'plain' | 'risky' | 'counter';

const RESULTS = ['hit', 'critical', 'miss'] as const;
type AttackResult = Figures & { result: (typeof RESULTS)[number] };

export const attackFields = {
  /** Left out, it is the readiest weapon; `null` is bare hands. */
  weaponId: idSchema.nullable().optional(),
  ...edgeFields,
};

function chosenWeapon(ctx: Context, who: Character, weaponId: number | null | undefined): Item | null {
  const id = weaponId === undefined ? ctx.pin('weaponId', () => readyWeapon(ctx, who)?.id ?? null) : weaponId;
  return id === null ? null : getItem(ctx, id);
}

function spendWeapon(
  ctx: Context,
  encounter: Encounter,
  { attacker: { who, fighter }, weapon, kind }: Strike,
  ruling: Ruling,
): void {
  if (weapon) fireOne(ctx, weapon);
  if (weapon?.ammo === 1) ctx.warn('event.fight.ring.lastShot', { who, what: weapon });
  if (weapon?.condition) noteUsage(ctx, encounter, weapon.id);
  if (fighter.hidden) ctx.log('event.fight.revealed', { who });
  warnIfNotHeld(ctx, who, weapon);
  if (!recoils(ctx, who, weapon, kind) || ruling.waive.includes('recoil')) return;
  const canSteer = itemsOf(ctx, who.id).some(
    (item) =>
      item.equipped && item.condition !== 0 && (itemStatsOf(item).thrusters || itemStatsOf(item).heavy),
  );
  setFighter(ctx, fighter.id, { adrift: true });
  ctx.warn(canSteer ? 'event.fight.ring.recoilSteers' : 'event.fight.ring.recoil', { who });
}

/** A gun that is part of its owner is braced by them. */
export function recoils(ctx: Context, who: Character, weapon: Item | null, kind: Strike['kind']): boolean {
  return kind === 'ranged' && weapon !== null && !itemStatsOf(weapon).natural && isWeightless(ctx, who);
}

function rollToHit(ctx: Context, strike: Strike, manner: Manner): AttackResult {
  const { attacker, target, edge, defense } = strike;
  const attack = message(`ring.attack.${manner}`, {
    who: attacker.who,
    target: target.who,
    weapon: strike.weaponName,
  });
  const roll = ctx.judge({
    key: manner === 'counter' ? 'counter' : 'attack',
    reason: withReasons(attack, edge),
    dice: d20sFor(edge),
    odds: () => ({ of: message('ring.outcome.hit'), chance: hitChance(strike) }),
    outcomes: RESULTS.map((id) => ({ id, label: message(`ring.outcome.${id}`) })),
  });
  const faces = ctx.report(roll);
  const face = keptFace(edge, faces);
  const result = roll.outcome ?? (face === 20 ? 'critical' : hits(strike, face) ? 'hit' : 'miss');
  const { total, working } = tally(face, [strike.bonus]);
  const against = withReasons(message('ring.check.working', { working, total, target: defense.total }), edge);
  ctx.title ??= attack;
  ctx.log(`event.fight.ring.${result}`, {
    attack,
    working: roll.outcome ? message('sum.declared') : against,
  });
  noteDoubles(ctx, attacker.who, faces);
  return { result, ...figuresOfRoll(defense.total, roll.outcome ? null : total, result !== 'miss') };
}

function resolve(
  ctx: Context,
  encounter: Encounter,
  strike: Strike,
  ruling: Ruling,
  manner: Manner,
): AttackResult & { damage: number } {
  reveal(ctx, strike.attacker.fighter);
  const rolled = rollToHit(ctx, strike, manner);
  const { result } = rolled;
  if (result === 'miss') afterFailure(ctx, strike.attacker.who, ruling.spendVoid);
  const dealt =
    result === 'miss'
      ? 0
      : dealDamage(ctx, strike, Number(result === 'critical') + Number(manner === 'risky'));
  spendWeapon(ctx, encounter, strike, ruling);
  return { ...rolled, damage: dealt };
}

/** It is free and never risky, and its maker says who goes next. */
function counterattack(
  ctx: Context,
  encounter: Encounter,
  defenderId: number,
  attackerId: number,
  turn: Turn,
): void {
  const [defender, attacker] = [
    getCombatant(ctx, encounter, defenderId),
    getCombatant(ctx, encounter, attackerId),
  ];
  if (!canAct(defender)) return;
  const { who } = defender;
  const weapons = weaponsOf(ctx, who);
  const choice = ctx.ask({
    key: 'counterWith',
    reason: message('ring.prompt.counter', { who, target: attacker.who }),
    choices: [
      ...weapons.map((item) => ({ id: String(item.id), label: message('text', { text: item }) })),
      { id: 'unarmed', label: message('ring.unarmed') },
      { id: 'none', label: message('ring.prompt.counter.none') },
    ],
  });
  if (choice !== 'none') {
    const weapon = weapons.find(({ id }) => String(id) === choice) ?? null;
    const { objections, hindrances, kind, weaponName } = planStrike(
      ctx,
      encounter,
      defender,
      attacker,
      weapon,
      NO_RULING,
    );
    for (const [key, reason] of objections) ctx.forbid(key, reason);
    const attack = message('ring.attack.counter', { who, target: attacker.who, weapon: weaponName });
    const ruling = askRuling(ctx, who, attack, [
      ...hindrances,
      ...(recoils(ctx, who, weapon, kind) ? ['recoil' as const] : []),
    ]);
    if (ruling.spendVoid) spendVoid(ctx, who);
    resolve(
      ctx,
      encounter,
      planStrike(ctx, encounter, defender, attacker, weapon, ruling),
      ruling,
      'counter',
    );
  }
  if (turn.late) return;
  setFighter(ctx, defender.fighter.id, { picksNext: true });
  ctx.log('event.fight.ring.picksNext', { who: defender.who });
}

export const attackOperations = {
  'ring.attack': command({
    about:
      'An attack in the running encounter, by whoever has the turn unless `attackerId` is given; before the first turn it opens round 1. Without `weaponId` the readiest weapon is used; `null` is bare hands. Prompts: an `overrule` for each objection, `attack`, `damage`, `harm`; after a risky miss `counterWith`, `before:ID`, `counter`. Result: `result` (`hit`, `critical` or `miss`), `target`, `total`, `outcome`, `damage`.',
    input: z.strictObject({
      attackerId: idSchema.optional(),
      targetId: idSchema,
      risky: z.boolean().default(false),
      ...attackFields,
    }),
    run(ctx, { attackerId, targetId, weaponId, risky, ...ruling }) {
      let encounter = encounterOfTurn(ctx);
      const turn = pinTurn(ctx, encounter);
      const id = attackerId ?? turn.turnId ?? reject('error.fight.noTurn');
      if (turn.round === 0 && !turn.late)
        encounter = giveTurn(ctx, encounter, getCombatant(ctx, encounter, id));
      const attacker = getCombatant(ctx, encounter, id);
      const { who, fighter } = attacker;
      const strike = planStrike(
        ctx,
        encounter,
        attacker,
        getCombatant(ctx, encounter, targetId),
        chosenWeapon(ctx, who, weaponId),
        ruling,
      );
      // Unreadable damage is told now, not after a hit has been rolled.
      parseFormula(strike.damage);

      const misstep = asInTurn(ctx, turn, 'misstep', () =>
        fighter.acted ? 'secondAction' : id === encounter.turnId ? null : 'outOfTurn',
      );
      if (misstep) ctx.forbid(misstep, message(`forbid.${misstep}`, { who }));
      for (const [key, reason] of strike.objections) ctx.forbid(key, reason);
      if (ruling.spendVoid) spendVoid(ctx, who);

      if (countsForRound(ctx, encounter, turn, id)) ctx.store.update('fighter', fighter.id, { acted: true });
      const attack = resolve(ctx, encounter, strike, ruling, risky ? 'risky' : 'plain');
      if (attack.result === 'miss' && risky) counterattack(ctx, encounter, targetId, id, turn);
      return attack;
    },
  }),
};
