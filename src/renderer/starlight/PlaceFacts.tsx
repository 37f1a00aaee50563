import type { ReactNode } from 'react';
import type { PlaceView } from '#rules/common/views/places';
import { CREDITS } from '#rules/starlight/stats';
import { attempt } from '../api/commands';
import { useWords } from '../api/words';
import { InlineNumber } from '../controls/Inline';
import { Fact } from '../controls/Panel';

/** A ship's money is stock, so that purchases and countdowns can draw on it, and is shown here like a gauge. */
export function PlaceFacts({ place }: { place: PlaceView }): ReactNode {
  const label = useWords().t('starlight.good.credits');
  return (
    <Fact label={label}>
      <InlineNumber
        label={label}
        value={place.holdings.find(({ good }) => good === CREDITS)?.quantity ?? 0}
        onSave={(quantity) => attempt('stock.set', { holderId: place.id, good: CREDITS, quantity })}
      />
    </Fact>
  );
}
