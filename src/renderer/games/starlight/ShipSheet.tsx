import type { ReactNode } from 'react';
import type { SheetShip } from '#rules/common/players/sheets';
import { CommonShipSheet } from '../../parts/sheets/CommonShipSheet';
import { describeItem } from './describe-item';

export function StarlightShipSheet({ place }: { place?: SheetShip }): ReactNode {
  return (
    <CommonShipSheet
      place={place}
      describeItem={describeItem}
      rules={['starlight.strip.work', 'starlight.strip.power', 'starlight.strip.medbay']}
    />
  );
}
