import type { ReactNode } from 'react';
import { reject } from '#rules/core/rejection';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog } from '../../ui/Dialog';
import { CheckField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { useLabel } from './targets';

export function WearDialog(): ReactNode {
  const { t } = useWords();
  const label = useLabel();
  const things = useView('view.wearables', {}).filter(({ condition }) => condition > 0);
  const { values, set } = useDraft<{ ids: number[] }>({ ids: [] });
  const { ids } = values;
  return (
    <FormDialog
      title={t('ring.wear')}
      width={520}
      submitLabel={t('dice.roll')}
      onSubmit={() => attempt('ring.wear', ids.length > 0 ? { ids } : reject('error.ring.pickSomething'))}
    >
      <p className="dim">{t('ring.wear.about')}</p>
      <div className="column tight" style={{ maxHeight: 380, overflowY: 'auto' }}>
        {things.map((thing) => (
          <CheckField
            key={thing.id}
            label={label(thing)}
            value={ids.includes(thing.id)}
            onChange={(on) => set({ ids: on ? [...ids, thing.id] : ids.filter((id) => id !== thing.id) })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
