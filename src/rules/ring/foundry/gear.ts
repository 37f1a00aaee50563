import { createItem } from '../../common/items/item';
import { given } from '../../common/model/edit';
import { HIGHEST_CONDITION, type Item } from '../../common/model/records';
import type { ItemTemplate } from '../../common/model/starter-content';
import type { Context } from '../../core/context';
import { parseFormula, writeFormula } from '../../core/notation';
import { Rejection } from '../../core/rejection';
import { ATTACK_KINDS, type ItemStats } from '../stats';
import type { FoundryDocument } from './document';

export const GEAR_TYPES = ['weapon', 'armor', 'equipment'];
const SUITS = new Map([
  ['evasuitlight', 'lightSuit'],
  ['evasuitheavy', 'heavySuit'],
]);
const MOST_SLOTS = 10_000;

type Fields = Partial<ItemTemplate> & { template?: string; stats?: Partial<ItemStats> };

/** A maximum of 0 means that the thing has no Condition, not that it is broken. */
export function conditionOf(
  source: FoundryDocument,
  max = source.number('condition.max', 0, HIGHEST_CONDITION),
): Pick<Fields, 'condition' | 'conditionMax'> {
  const condition = source.number('condition.value', 0, HIGHEST_CONDITION);
  if (max === 0 || (max === undefined && !condition)) return {};
  return given({ condition: condition ?? max, conditionMax: max ?? condition });
}

function damageOf(source: FoundryDocument): string {
  const text = source.text('damage');
  try {
    return text === '' ? '' : writeFormula(parseFormula(text));
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    source.keep('damage', text);
    return '';
  }
}

/** Here Body strikes in melee and Tech shoots, so the ability tells which kind of weapon it is. */
function weapon(source: FoundryDocument): Fields {
  const ability = source.text('ability').toLowerCase();
  const [ammo, ammoMax] = [source.number('ammo.value'), source.number('ammo.max')];
  const isLoaded = Boolean(ammo || ammoMax);
  if (ability !== 'body' && ability !== 'tech') source.keep('ability', ability);
  const attack = ability === 'tech' || (ability !== 'body' && isLoaded) ? 'ranged' : 'melee';
  return {
    role: 'weapon',
    ...(isLoaded ? { ammo, ammoMax: ammoMax || ammo } : {}),
    stats: { attack, damage: damageOf(source) },
  };
}

function armor(source: FoundryDocument): Fields {
  const against = source.text('protectsAgainst');
  const kinds = ATTACK_KINDS.filter((kind) => against.toLowerCase().includes(kind));
  if (kinds.length === 0 && !/^(all|any|both)$/i.test(against)) source.keep('protectsAgainst', against);
  const stats = given({
    armor: source.number('defenseRatingBonus', -99, 99),
    armorAgainst: against === '' ? undefined : kinds.length === 1 ? kinds[0] : null,
  });
  const template = SUITS.get(source.name.toLowerCase().replace(/[^a-z]/g, ''));
  return template ? { template, stats } : { role: 'armor', stats };
}

export function addGear(ctx: Context, holderId: number, source: FoundryDocument): Item {
  // Anything can be equipped here.
  source.take('equippable');
  const isEquipped = [true, 'true'].some((yes) => yes === source.take('equipped'));
  return createItem(ctx, holderId, {
    name: source.name,
    ...(source.type === 'weapon' ? weapon(source) : source.type === 'armor' ? armor(source) : {}),
    ...conditionOf(source),
    slots: source.number('slots', 0, MOST_SLOTS),
    price: source.number('cost'),
    quantity: source.number('quantity'),
    equipped: isEquipped && ctx.store.kindOf(holderId) === 'character',
    description: source.notes() || undefined,
  });
}
