import type { ReactNode } from 'react';
import type { Load } from '#rules/common/stock/load';
import { Warning } from '../../ui/Dialog';
import { Track } from '../../ui/Pips';
import { useWords } from '../../ui/words';

export function SlotGrid({ load: { slots, capacity, overloaded } }: { load: Load }): ReactNode {
  const { t } = useWords();
  if (capacity === null) return null;
  return (
    <span className="row grow" style={{ minWidth: 'max-content' }}>
      <span className="dim">{t('field.slots')}</span>
      <Track
        label={t('items.load')}
        most={24}
        value={slots}
        max={capacity}
        tone={overloaded ? 'warn' : undefined}
      />
      {overloaded && <Warning>{t('items.overloaded')}</Warning>}
    </span>
  );
}
