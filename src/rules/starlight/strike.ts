// An attack as it would be made, for the odds and for the roll alike.
import type { Combatant } from '../common/model/combatants';
import type { Character, Item } from '../common/model/records';
import type { Context } from '../core/context';
import { isSame } from '../core/store';
import { content, message, type Message, type Text } from '../core/words';
import { BANDS_MOVED } from './movement';
import { poolOf } from './pool';
import { professionsOf, type HeldProfession } from './professions';
import { rangeBetween, rangeName, shifted } from './ranges';
import { fighterStatsOf, houseRules, statsOf, type Movement, type Range } from './stats';
import { circumstances, taskOf, type Effort, type Task } from './task';
import { difficultyAt, rowOf, weaponFor, weaponsOf, type WeaponRow } from './weapons';

const EVASION: Record<Range, number> = { close: 1, medium: 2, far: 3 };
const AMBUSH = { label: content('starlight.term.ambush'), value: 1 };

export interface Aim extends Effort {
  /** Left out, it is the best for the range; `null` is bare hands. */
  weapon?: Item | null;
  /** One that is yet to be made. */
  movement?: Movement | null;
}

export interface Strike {
  attacker: Combatant;
  target: Combatant;
  weapon: Item | null;
  weaponName: Text;
  row: WeaponRow;
  range: Range;
  task: Task;
  doubled: boolean;
  /** What the GM would have to overrule, each with the key of its prompt. */
  objections: [key: string, reason: Message][];
}

export function attackProfessionOf(ctx: Context, who: Character): HeldProfession | null {
  const { attackProfession } = houseRules(ctx);
  return professionsOf(statsOf(who)).find(({ name }) => isSame(name, attackProfession)) ?? null;
}

export function bestWeapon(ctx: Context, who: Character, range: Range): Item | null {
  return weaponFor(weaponsOf(ctx, who), range, houseRules(ctx));
}

function objectionsTo({
  target,
  weapon,
  weaponName: what,
  row,
  range,
}: Pick<Strike, 'target' | 'weapon' | 'weaponName' | 'row' | 'range'>): Strike['objections'] {
  const holding = {
    outOfRange: row[range] === null,
    noAmmo: weapon?.ammo === 0,
    broken: weapon?.condition === 0,
    targetHidden: target.fighter.hidden,
    targetDead: target.who.status === 'dead',
  };
  return (['outOfRange', 'noAmmo', 'broken', 'targetHidden', 'targetDead'] as const)
    .filter((key) => holding[key])
    .map((key) => [
      key,
      message(`starlight.forbid.${key}`, { what, target: target.who, range: rangeName(range) }),
    ]);
}

export function planStrike(ctx: Context, attacker: Combatant, target: Combatant, aim: Aim): Strike {
  const { who, fighter } = attacker;
  const rules = houseRules(ctx);
  const range = shifted(rangeBetween(ctx, attacker, target), aim.movement ? BANDS_MOVED[aim.movement] : 0);
  const weapon = aim.weapon === undefined ? bestWeapon(ctx, who, range) : aim.weapon;
  const row = rowOf(weapon, rules);
  const movement = aim.movement ?? fighterStatsOf(fighter).movementMade;
  const pool = poolOf(ctx, who, 'action', aim, {
    usual: attackProfessionOf(ctx, who),
    bonus: fighter.hidden ? AMBUSH : null,
  });
  const task = taskOf(pool, difficultyAt(row, range), [
    { label: content('starlight.term.position'), value: movement === 'position' ? -1 : 0 },
    { label: content('starlight.term.ownEvasion'), value: movement === 'evade' ? EVASION[range] : 0 },
    {
      label: content('starlight.term.evasion'),
      value: fighterStatsOf(target.fighter).evading ? EVASION[range] : 0,
    },
    ...circumstances(who, aim, aim.modifier),
  ]);
  const doubled = task.difficulty < 1;
  const easy = (): Task => ({
    pool,
    difficulty: 1,
    verdict: 'roll',
    working: message('starlight.difficulty.doubled', { working: task.working }),
  });
  const weaponName = weapon?.name ?? content('starlight.item.fists');
  const objections = objectionsTo({ target, weapon, weaponName, row, range });
  return {
    attacker,
    target,
    weapon,
    weaponName,
    row,
    range,
    task: doubled ? easy() : task,
    doubled,
    objections,
  };
}
