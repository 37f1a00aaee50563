import { createItem } from '../../common/items/item';
import { given } from '../../common/model/edit';
import { HIGHEST_CONDITION, type Item } from '../../common/model/records';
import type { ItemTemplate } from '../../common/model/starter-content';
import type { Context } from '../../core/context';
import { writeFormula } from '../../core/formula';
import { parseFormula } from '../../core/notation';
import { Rejection } from '../../core/rejection';
import { ABILITIES, ATTACK_KINDS, type ItemStats } from '../stats';
import { lettersOf, type FoundryDocument } from './document';

export const GEAR_TYPES = ['weapon', 'armor', 'equipment'];
const SUITS = new Map([
  ['evasuitlight', 'lightSuit'],
  ['evasuitheavy', 'heavySuit'],
]);
const MOST_SLOTS = 10_000;

const ATTACK_WORDS = {
  melee: /melee|close.combat|hand.to.hand|blade|blunt|knives|stab|slash|ближн|рукопашн|холодн/i,
  ranged:
    /ranged|projectile|bullet|gun|firearm|small.arms|pistol|rifle|explosi|shrapnel|laser|ballistic|дальн|пул[ьия]|снаряд|огнестрел|стрелков|дробов|взрыв/i,
};
const EXCEPT = /except|all but|^not |кроме/i;
const SHIELD = /\bshield$|\bshield [(,]|(?<!\p{L})щит(?!\p{L})/iu;
const TOOLS = /tool ?(?:box|kit|set|bag|belt|s\b)|инструмент/i;
const BODY_PARTS =
  /\b(?:bite|claw|teeth|tooth|fang|jaw|talon|tentacle|sting|tail|horn|beak|pincer|mandible|tusk|fist|slam|unarmed)(?:s|er)?\b|укус|когт|клык|зубы|челюст|щупальц|жало|хвост|клешн|кулак/i;
const MADE_THINGS =
  /kni[fv]e|blade|sword|dagger|axe|hammer|club|baton|pipe|wrench|crowbar|spear|gun|pistol|rifle|revolver|нож(?!к)|меч|топор|молот|дубинк|пистолет|винтовк|ружь/i;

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

/** Here Body strikes in melee and Tech shoots, so the ability tells which kind of weapon it is, unless it is another. */
function weapon(source: FoundryDocument, isCreature: boolean): Fields {
  const named = source.text('ability').toLowerCase();
  const ability = ABILITIES.find((each) => each === named);
  const [ammo, ammoMax] = [source.number('ammo.value'), source.number('ammo.max')];
  const isLoaded = Boolean(ammo || ammoMax);
  if (!ability) source.keep('ability', named);
  const attack = ability === 'tech' || (ability !== 'body' && isLoaded) ? 'ranged' : 'melee';
  // A creature's attack is stored as a weapon that weighs and costs nothing.
  const isFree = String(source.fields['slots']) === '0' && !Number(source.fields['cost']);
  const isNatural =
    isCreature && !isLoaded && !MADE_THINGS.test(source.name) && (isFree || BODY_PARTS.test(source.name));
  return {
    role: 'weapon',
    ...(isLoaded ? { ammo, ammoMax: ammoMax || ammo } : {}),
    stats: {
      attack,
      damage: damageOf(source),
      ...(ability && ability !== (attack === 'melee' ? 'body' : 'tech') && { attackAbility: ability }),
      ...(isNatural && { natural: true }),
    },
  };
}

function armor(source: FoundryDocument): Fields {
  const against = source.text('protectsAgainst');
  const kinds = ATTACK_KINDS.filter((kind) => ATTACK_WORDS[kind].test(against));
  // Only these words say nothing that the field does not.
  if (!/^(all|any|both|melee|ranged)$/i.test(against)) source.keep('protectsAgainst', against);
  const stats = given({
    armor: source.number('defenseRatingBonus', -99, 99),
    armorAgainst:
      against === ''
        ? undefined
        : kinds.length !== 1
          ? null
          : EXCEPT.test(against)
            ? ATTACK_KINDS.find((kind) => kind !== kinds[0])
            : kinds[0],
    shield: SHIELD.test(source.name) || undefined,
  });
  const template = SUITS.get(lettersOf(source.name));
  return template ? { template, stats } : { role: 'armor', stats };
}

function equipment({ name }: FoundryDocument): Fields {
  if (TOOLS.test(name)) return { role: 'tools' };
  return SHIELD.test(name) ? { role: 'armor', stats: { shield: true } } : {};
}

export function addGear(ctx: Context, holderId: number, source: FoundryDocument): Item {
  const is = (field: string, value: boolean): boolean => String(source.take(field)) === String(value);
  // Armour that cannot be taken off always counts.
  const isBuiltIn = is('equippable', false) && source.type === 'armor';
  const isEquipped = is('equipped', true) || isBuiltIn;
  const isCreature =
    ctx.store.kindOf(holderId) === 'character' && ctx.store.get('character', holderId).type !== 'player';
  return createItem(ctx, holderId, {
    name: source.name,
    ...(source.type === 'weapon'
      ? weapon(source, isCreature)
      : source.type === 'armor'
        ? armor(source)
        : equipment(source)),
    ...conditionOf(source),
    slots: source.number('slots', 0, MOST_SLOTS),
    price: source.number('cost'),
    quantity: source.number('quantity'),
    equipped: isEquipped && ctx.store.kindOf(holderId) === 'character',
    description: source.notes() || undefined,
  });
}
