import type { Item } from '#rules/common/model/records';
import { useStatus, useView } from '../../api/queries';

export interface ItemColumns {
  supply: boolean;
  air: boolean;
  wear: boolean;
  slots: boolean;
}

/** What a table of items shows: what the campaign counts, and whatever else these items have. */
export function useItemColumns(items: Item[]): ItemColumns {
  const { counts } = useView('view.catalogue', {});
  const air = useStatus().campaign.suitAir;
  return {
    supply: air || items.some(({ ammo }) => ammo !== null),
    air,
    wear: counts.wear || items.some(({ condition }) => condition !== null),
    slots: counts.slots,
  };
}
