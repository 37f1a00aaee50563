// What a row of a spreadsheet is in a fight: a weapon, armour, or neither.
import type { Arms } from '#rules/common/model/arrival';
import type { Item, Stats } from '#rules/common/model/records';
import type { Game } from '#rules/core/game';
import { wordings } from '#words/translator';
import { fold, headingIs, TO_NOTES } from './columns';
import type { Sheet } from './sheet';

const NO_RANGE = /^(?:[-–—?]*|n\/?a|none|нет)$/i;
const WITHIN_REACH =
  /^(?:melee|touch|reach|close|contact|adjacent|engaged|personal|hand|ближн|рукопаш|вплотную|контакт|касани)/i;
const FAR = /long|far|extreme|distant|дальн|далек|больш/i;
/** A cell that only says what kind of weapon it is, such as "Simple ranged". */
const KINDS: [RegExp, Arms['reach']][] = [
  [
    /^(?:\p{L}+ )?(?:ranged|firearms?|стрелковое|огнестрельное|дальнего боя|дальний бой)(?: weapons?| оружие)?$/iu,
    'near',
  ],
  [/^(?:\p{L}+ )?(?:melee|холодное|ближнего боя|ближний бой)(?: weapons?| оружие)?$/iu, 'melee'],
];
/** In metres. */
const [ARMS_LENGTH, FAR_AWAY] = [2, 100];
const FOOT = 0.3;

function reachIn(range: string): Arms['reach'] {
  if (NO_RANGE.test(range)) return undefined;
  const figures = range.slice(0, 100).match(/\d+/g)?.map(Number);
  if (!figures)
    return FAR.test(range) ? 'far' : WITHIN_REACH.test(range) && !/[/,]/.test(range) ? 'melee' : 'near';
  const metres =
    Math.max(...figures) * (/km|км/i.test(range) ? 1000 : /f(?:ee|oo)?t|фут|['′]/i.test(range) ? FOOT : 1);
  return metres <= ARMS_LENGTH ? 'melee' : metres >= FAR_AWAY ? 'far' : 'near';
}

export type Arming = (
  name: string,
  stats: Stats,
  hasAmmo: boolean,
  cells: string[],
) => Pick<Item, 'role' | 'stats'>;

export function armingOf({ exchange, templates }: Game, { headings, mapping }: Sheet): Arming {
  const rangeColumn = headings.findIndex((heading) => headingIs('reach', heading));
  const listsWeapons = headingIs('weapons', headings[mapping.indexOf('name')] ?? '');
  const known = new Map(
    Object.values(templates.items).flatMap(({ name, role, stats }) =>
      role === 'weapon' && !stats?.['natural']
        ? wordings(name).map((each) => [fold(each), stats] as const)
        : [],
    ),
  );
  return (name, stats, hasAmmo, cells) => {
    const like = known.get(fold(name));
    const isWeapon =
      ['damage', 'attack', 'weaponType'].some((field) => field in stats) || listsWeapons || (like && hasAmmo);
    if (!isWeapon) return { role: stats[exchange?.armourField ?? ''] ? 'armor' : 'gear', stats };
    const range = cells[rangeColumn] ?? '';
    const stated =
      reachIn(range) ??
      KINDS.find(([kind]) => cells.some((cell, at) => mapping[at] === TO_NOTES && kind.test(cell)))?.[1];
    // A gun's range may be called close.
    const isGun = hasAmmo && (stated === undefined || /^close/i.test(range));
    return {
      role: 'weapon',
      stats: exchange?.arm?.({ stats, reach: isGun ? 'near' : stated, like }) ?? stats,
    };
  };
}
