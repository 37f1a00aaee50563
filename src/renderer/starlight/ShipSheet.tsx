import type { ReactNode } from 'react';
import type { PlaceDetail } from '#rules/common/views/places';
import { CommonShipSheet } from '../sheets/CommonShipSheet';
import { describeItem } from './describe-item';

export function StarlightShipSheet({ place }: { place: PlaceDetail }): ReactNode {
  return (
    <CommonShipSheet
      place={place}
      describeItem={describeItem}
      rules={['starlight.strip.work', 'starlight.strip.power', 'starlight.strip.medbay']}
    />
  );
}
