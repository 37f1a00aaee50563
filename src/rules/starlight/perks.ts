import { z } from 'zod';
import { editRecord, mergeStats } from '../common/model/edit';
import { getCharacter } from '../common/model/lookup';
import type { Character } from '../common/model/records';
import { warningOfChanges } from '../common/model/warnings';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { sum } from '../core/prompts';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { isSame } from '../core/store';
import { message, type Message } from '../core/words';
import { placeOfPerk } from './pool';
import {
  CHARACTERISTICS,
  HEALTH,
  perkSchema,
  statsOf,
  type CharacterStats,
  type Characteristic,
  type Perk,
} from './stats';

/** What the two ideal perks add. */
export const IDEAL_BONUSES = [2, 1] as const;

/** Medals and skills come with a drawback. */
export function isTwoSided(kind: Perk['kind']): kind is 'medal' | 'skill' {
  return kind === 'medal' || kind === 'skill';
}

export function idealBonus(perks: Perk[], characteristic: Characteristic): number {
  return sum(
    perks.map((perk) => (perk.kind === 'ideal' && perk.characteristic === characteristic ? perk.dice : 0)),
  );
}

type Build = Pick<CharacterStats, 'perks' | 'mainProfession' | 'secondaryProfession'>;

/** What is outside the rules in a set of perks and professions. The dialogs show it while the GM types. */
export function faultsOf({ perks, mainProfession, secondaryProfession }: Build): Message[] {
  const ofKind = (kind: Perk['kind']): Perk[] => perks.filter((perk) => perk.kind === kind);
  const ideals = ofKind('ideal');
  const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;
  const usualIdeals =
    distinct(ideals.map(({ characteristic }) => characteristic)) &&
    distinct(ideals.map(({ dice }) => dice)) &&
    ideals.every(
      ({ dice, characteristic }) => characteristic && IDEAL_BONUSES.some((bonus) => bonus === dice),
    );
  return [
    ...ofKind('skill').flatMap(({ name, dice, drawback }) =>
      dice > 0 && !drawback ? message('starlight.fault.unpaired', { name }) : [],
    ),
    ...ofKind('medal').flatMap(({ name, drawback }) =>
      drawback ? [] : message('starlight.fault.oneSided', { name }),
    ),
    ...(ofKind('medal').length > 1 ? [message('starlight.fault.medals')] : []),
    ...(usualIdeals ? [] : [message('starlight.fault.ideals')]),
    ...(mainProfession !== null && isSame(mainProfession, secondaryProfession)
      ? [message('starlight.fault.sameProfession')]
      : []),
  ];
}

/** What a player character starts with, and this one has not got. */
export function lacksOf({ perks, mainProfession, secondaryProfession }: Build): Message[] {
  const count = (kind: Perk['kind']): number => perks.filter((perk) => perk.kind === kind).length;
  return [
    ...(count('ideal') < IDEAL_BONUSES.length ? [message('starlight.perk.kind.ideal')] : []),
    ...(['medal', 'flaw'] as const).flatMap((kind) =>
      count(kind) > 0 ? [] : message(`starlight.perk.kind.${kind}`),
    ),
    ...(mainProfession === null ? [message('field.mainProfession')] : []),
    ...(secondaryProfession === null ? [message('field.secondaryProfession')] : []),
  ];
}

export function characterWarnings(_ctx: Context, who: Character): Message[] {
  const usualHealth = who.type !== 'player' || Object.values(HEALTH).includes(who.healthMax);
  return [
    ...faultsOf(statsOf(who)),
    ...(usualHealth ? [] : [message('starlight.fault.health', { max: who.healthMax })]),
  ].map((fault) => message('event.crew.starlight.fault', { who, fault }));
}

/** Characteristics follow the ideal perks, on top of whatever else the GM has made of them. */
function replacePerks(ctx: Context, who: Character, perks: Perk[]): void {
  const before = statsOf(who);
  const levels = CHARACTERISTICS.map((each): [string, number] => [
    each,
    before[each] + idealBonus(perks, each) - idealBonus(before.perks, each),
  ]);
  warningOfChanges(ctx, who.id, () => {
    const raised = mergeStats(ctx, 'character', who.stats, Object.fromEntries(levels));
    editRecord(ctx, 'event.crew.edited', 'character', who.id, { stats: raised });
    ctx.store.update('character', who.id, { stats: mergeStats(ctx, 'character', raised, { perks }) });
  });
}

function perkAt(who: Character, index: number): Perk {
  return statsOf(who).perks[index] ?? reject('error.starlight.noSuchPerk', { who, index });
}

const index = z.int().min(0);

export const perkOperations = {
  'starlight.setPerk': command({
    about:
      'Gives a character a perk, flaw or skill, or puts it in place of the one at `index` in their `perks`. An ideal perk changes its characteristic.',
    input: z.strictObject({ characterId: idSchema, index: index.optional(), perk: perkSchema }),
    run(ctx, { characterId, index: place, perk }) {
      const who = getCharacter(ctx, characterId);
      const at = place === undefined ? undefined : placeOfPerk(ctx, who, place);
      const { perks } = statsOf(who);
      if (at !== undefined && isSame(perkAt(who, at), perk)) return;
      ctx.log(`event.crew.starlight.${at === undefined ? 'perkAdded' : 'perkEdited'}`, {
        who,
        name: perk.name,
      });
      replacePerks(ctx, who, at === undefined ? [...perks, perk] : perks.with(at, perk));
    },
  }),
  'starlight.removePerk': command({
    about: "Takes away the perk, flaw or skill at `index` in a character's `perks`.",
    input: z.strictObject({ characterId: idSchema, index }),
    run(ctx, { characterId, index: place }) {
      const who = getCharacter(ctx, characterId);
      const at = placeOfPerk(ctx, who, place);
      ctx.log('event.crew.starlight.perkRemoved', { who, name: perkAt(who, at).name });
      replacePerks(ctx, who, statsOf(who).perks.toSpliced(at, 1));
    },
  }),
};
