import type { Character } from '../common/model/records';
import type { Saving, Supply } from '../common/model/supplies';
import type { Context } from '../core/context';
import { profession, professionsOf, shippedProfession, type HeldProfession } from './professions';
import { houseRules, statsOf } from './stats';

/** Either profession counts, even one that was typed by its name, and a second Navigator or Cook adds nothing. */
export function saving(ctx: Context, aboard: Character[], supply: Supply): Saving | undefined {
  const wanted = supply === 'fuel' ? 'navigator' : 'cook';
  const percent = houseRules(ctx)[`${wanted}Saving`];
  const wordings = ctx.store.wordings(profession(wanted)).map((words) => words.toLowerCase());
  const isWanted = ({ name }: HeldProfession): boolean =>
    typeof name === 'string' ? wordings.includes(name.toLowerCase()) : shippedProfession(name) === wanted;
  const who = aboard.find((each) => professionsOf(statsOf(each)).some(isWanted));
  return who && percent > 0 ? { who, percent } : undefined;
}
