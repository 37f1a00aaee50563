import type { ReactNode } from 'react';
import type { SheetShip } from '#rules/common/players/sheets';
import { placeStatsOf } from '#rules/ring/stats';
import { CommonShipSheet } from '../../parts/sheets/CommonShipSheet';
import { StatCell } from '../../parts/sheets/parts';
import { useWords } from '../../ui/words';
import { describeItem } from './describe-item';

export function RingShipSheet({ place }: { place?: SheetShip }): ReactNode {
  const { t, say } = useWords();
  return (
    <CommonShipSheet
      place={place}
      describeItem={describeItem}
      rules={[
        'ring.strip.wear',
        'ring.strip.broken',
        'ring.strip.repair',
        'ring.strip.salvage',
        'ring.strip.parts',
      ]}
    >
      <StatCell look="s-bold" label={t('field.defense')} value={place && say(placeStatsOf(place).defense)} />
    </CommonShipSheet>
  );
}
