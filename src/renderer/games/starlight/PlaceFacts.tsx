import type { ReactNode } from 'react';
import type { PlaceView } from '#rules/common/ships/views';
import { CREDITS } from '#rules/starlight/stats';
import { attempt } from '../../api/commands';
import { InlineNumber } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { useWords } from '../../ui/words';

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
