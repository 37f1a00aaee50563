// Everything about an attack that is known before its dice are rolled.
import { canAct, type Combatant } from '../common/model/combatants';
import { itemsOf } from '../common/model/lookup';
import type { Character, Encounter, Item } from '../common/model/records';
import type { Context } from '../core/context';
import type { Modifier, Tally } from '../core/modifiers';
import { chanceThat, type Chance } from '../core/odds';
import { content, message, type Message, type Text } from '../core/words';
import { defenseOf } from './defense';
import { edgeOf, faceOdds, hindrancesOf, type Edge, type Hindrance, type Ruling } from './edge';
import { fighterStatsOf, itemStatsOf, statsOf, type AttackKind, type Cover } from './stats';

/** For bare hands, and for anything wielded that states no damage. */
const IMPROVISED_DAMAGE = '1d2';

export interface Strike {
  attacker: Combatant;
  target: Combatant;
  weapon: Item | null;
  weaponName: Text;
  kind: AttackKind;
  damage: string;
  bonus: Modifier;
  defense: Tally;
  hindrances: Hindrance[];
  edge: Edge;
  /** What the rules have against it, by prompt key. */
  objections: [key: string, reason: Message][];
}

/** The readiest first: in hand, unbroken and loaded. */
export function weaponsOf(ctx: Context, who: Character): Item[] {
  const rank = (item: Item): number =>
    (item.condition === 0 || item.ammo === 0 ? 2 : 0) + (item.equipped ? 0 : 1);
  return itemsOf(ctx, who.id)
    .filter((item) => item.quantity > 0 && (item.role === 'weapon' || itemStatsOf(item).attack !== null))
    .toSorted((a, b) => rank(a) - rank(b));
}

/** An empty or broken weapon is still the choice if it is all they have, so that the GM is warned of it. */
export function readyWeapon(ctx: Context, who: Character): Item | null {
  return weaponsOf(ctx, who)[0] ?? null;
}

export function bearsShield(ctx: Context, combatant: Combatant): boolean {
  return (
    canAct(combatant) &&
    itemsOf(ctx, combatant.who.id).some(
      (item) => item.equipped && item.condition !== 0 && itemStatsOf(item).shield,
    )
  );
}

/** A shield is full cover for its bearer, and partial cover for the one whom they guard. */
export function coverOf(ctx: Context, encounter: Encounter, combatant: Combatant): Cover {
  const { cover } = fighterStatsOf(combatant.fighter);
  if (cover === 'full' || bearsShield(ctx, combatant)) return 'full';
  const guarded = ctx.store
    .where('fighter', 'encounterId', encounter.id)
    .some(
      (fighter) =>
        fighter.guardingId === combatant.who.id &&
        bearsShield(ctx, { fighter, who: ctx.store.get('character', fighter.characterId) }),
    );
  return guarded ? 'partial' : cover;
}

export function planStrike(
  ctx: Context,
  encounter: Encounter,
  attacker: Combatant,
  target: Combatant,
  weapon: Item | null,
  ruling: Ruling,
): Strike {
  const { who } = attacker;
  const arms = weapon && itemStatsOf(weapon);
  const kind = arms?.attack ?? 'melee';
  const ability = arms?.attackAbility ?? (kind === 'melee' ? 'body' : 'tech');
  const { attackBonus, [ability]: score } = statsOf(who);
  const cover = coverOf(ctx, encounter, target);
  const hindrances: Hindrance[] = [
    ...hindrancesOf(ctx, who, ability),
    ...(cover === 'partial' ? ['cover' as const] : []),
  ];
  const objections = {
    unable: !canAct(attacker),
    broken: weapon?.condition === 0,
    noAmmo: weapon?.ammo === 0,
    behindCover: coverOf(ctx, encounter, attacker) === 'full',
    targetCovered: cover === 'full' && kind === 'ranged',
    targetHidden: target.fighter.hidden && target.fighter.side !== attacker.fighter.side,
    targetDead: target.who.status === 'dead',
  };
  const keys = [
    'unable',
    'broken',
    'noAmmo',
    'behindCover',
    'targetCovered',
    'targetHidden',
    'targetDead',
  ] as const;
  return {
    attacker,
    target,
    weapon,
    weaponName: weapon?.name ?? content('ring.unarmed'),
    kind,
    damage: arms?.damage.trim() || IMPROVISED_DAMAGE,
    bonus:
      attackBonus === null
        ? { label: { field: ability }, value: score }
        : { label: { field: 'attack' }, value: attackBonus },
    defense: defenseOf(ctx, target.who, kind),
    hindrances,
    edge: edgeOf(hindrances, ruling),
    objections: keys
      .filter((key) => objections[key])
      .map((key) => [
        key,
        message(key === 'unable' ? 'forbid.unable' : `ring.forbid.${key}`, {
          who,
          what: weapon,
          target: target.who,
        }),
      ]),
  };
}

/** A natural 20 hits whatever the Defense. */
export function hits({ bonus, defense }: Strike, face: number): boolean {
  return face === 20 || face + bonus.value >= defense.total;
}

export function hitChance(strike: Strike): Chance {
  return chanceThat(faceOdds(strike.edge), (face) => hits(strike, face));
}
