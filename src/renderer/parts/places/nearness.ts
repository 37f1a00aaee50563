import { areNear } from '#rules/common/model/nearness';
import { useView } from '../../api/queries';

/** Tells whether a person or place is near `id`, so that no default picks one that is not. */
export function useNearness(id: number | null | undefined): (otherId: number) => boolean {
  const holders = new Map(useView('view.holders', {}).map((holder) => [holder.id, holder]));
  const here = holders.get(id ?? 0);
  return (otherId) => {
    const there = holders.get(otherId);
    return !here || !there || areNear(here, there);
  };
}
