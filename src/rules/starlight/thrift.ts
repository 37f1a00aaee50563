import type { Character } from '../common/model/records';
import type { Saving, Supply } from '../common/model/supplies';
import type { Context } from '../core/context';
import { professionsOf, shippedProfession } from './professions';
import { houseRules, statsOf } from './stats';

/** Either profession counts, and a second Navigator or Cook adds nothing. */
export function saving(ctx: Context, aboard: Character[], supply: Supply): Saving | undefined {
  const wanted = supply === 'fuel' ? 'navigator' : 'cook';
  const percent = houseRules(ctx)[`${wanted}Saving`];
  const who = aboard.find((each) =>
    professionsOf(statsOf(each)).some(({ name }) => shippedProfession(name) === wanted),
  );
  return who && percent > 0 ? { who, percent } : undefined;
}
