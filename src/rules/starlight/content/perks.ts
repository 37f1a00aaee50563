import { isSame } from '../../core/store';
import { content } from '../../core/words';
import type { Characteristic, Perk, PerkFace } from '../stats';

function face(id: string, dice: number): PerkFace {
  return { name: { key: `starlight.perk.${id}` }, description: { key: `starlight.perk.${id}.about` }, dice };
}

function perk(kind: Perk['kind'], id: string, dice: number, drawback: PerkFace | null = null): Perk {
  return { kind, ...face(id, dice), characteristic: null, drawback };
}

function medal(id: string): Perk {
  return perk('medal', id, 1, face(`${id}.reverse`, -1));
}

export const PERKS = {
  famousFace: medal('famousFace'),
  giant: medal('giant'),
  hotBlood: medal('hotBlood'),
  honestEyes: medal('honestEyes'),
  pedant: medal('pedant'),
  voidBorn: medal('voidBorn'),
  gambler: perk('flaw', 'gambler', -1),
  loudmouth: perk('flaw', 'loudmouth', -1),
  badKnee: perk('flaw', 'badKnee', -1),
  softHeart: perk('flaw', 'softHeart', -1),
  tightSpaces: perk('flaw', 'tightSpaces', -1),
  wanted: perk('flaw', 'wanted', -1),
  marksman: perk('skill', 'marksman', 1, face('ringingEars', -1)),
  brawler: perk('skill', 'brawler', 1, face('shortFuse', -1)),
  haggler: perk('skill', 'haggler', 1, face('tightFist', -1)),
  juryRigger: perk('skill', 'juryRigger', 1, face('noManuals', -1)),
  lightStep: perk('skill', 'lightStep', 1, face('thinArms', -1)),
  starLore: perk('skill', 'starLore', 1, face('absentMind', -1)),
  revivalSickness: perk('penalty', 'revivalSickness', -1),
};

export function starterPerks(kind: Perk['kind']): Perk[] {
  return Object.values(PERKS).filter((each) => each.kind === kind);
}

/** The first starter perk of a kind that is not among those `held`, if any is left. */
export function freshPerk(kind: Perk['kind'], held: Perk[]): Perk | undefined {
  return starterPerks(kind).find(({ name }) => !held.some((each) => isSame(each.name, name)));
}

/** Its place among the starter perks of its kind, or −1 once the GM has renamed it. */
export function starterIndex({ kind, name }: Perk): number {
  return starterPerks(kind).findIndex((each) => isSame(each.name, name));
}

export function idealPerk(characteristic: Characteristic, dice: number): Perk {
  const name = content(`starlight.ideal.${characteristic}.${dice > 1 ? 'major' : 'minor'}`);
  return { kind: 'ideal', name, description: '', dice, characteristic, drawback: null };
}
