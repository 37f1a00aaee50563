import type { ReactNode } from 'react';
import { attempt } from '../../api/commands';
import { useLiveQuery, useView } from '../../api/queries';
import { QuotePanel } from '../../parts/jobs/QuotePanel';
import {
  DeadlineField,
  StaffingFields,
  useDeadline,
  useFirstDeadline,
  useFirstStaffing,
  type Staffing,
} from '../../parts/jobs/worker-fields';
import { useHolderOptions } from '../../parts/stock/TradeDialog';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { chosen, DIALOG_WIDTH, useTargetOptions, type Wearable } from './targets';

export function DismantleDialog({ id }: { id?: number }): ReactNode {
  const { t } = useWords();
  const foreign = new Set(useView('view.places', {}).flatMap((place) => (place.ours ? [] : place.id)));
  // Wrecks first, and the crew's own ship last: one careless Enter should not scrap it.
  const rank = (thing: Wearable): number => (foreign.has(thing.id) ? 0 : thing.holder ? 1 : 2);
  const things = useView('view.wearables', {}).toSorted((a, b) => rank(a) - rank(b));
  const first = things.find((thing) => thing.id === id) ?? things[0];
  const { values, bind, set } = useDraft<{
    targetId: number | null;
    staffing: Staffing;
    within: string;
    storeId?: number;
  }>({
    targetId: first?.id ?? null,
    staffing: useFirstStaffing(first?.holder?.id ?? first?.id),
    within: useFirstDeadline(),
  });
  const { targetId, staffing, storeId } = values;
  const deadline = useDeadline(values.within);
  const outcome = useLiveQuery(
    'ring.quoteDismantle',
    targetId === null ? null : { targetId, storeId, ...staffing, deadline },
  );
  const quote = outcome?.status === 'done' ? outcome.result : undefined;
  const stores = useHolderOptions(quote?.yields[0]?.good);

  return (
    <FormDialog
      focusSubmit
      title={t('ring.dismantle')}
      width={DIALOG_WIDTH}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('ring.dismantle', { targetId: chosen(targetId), storeId, ...staffing })}
    >
      <div className="ordering">
        <div className="column">
          <ChoiceField label={t('field.targetId')} options={useTargetOptions(things)} {...bind('targetId')} />
          <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
            <ChoiceField
              label={t('ring.dismantle.store')}
              options={stores}
              value={storeId ?? quote?.store.id ?? 0}
              onChange={(value) => set({ storeId: value })}
            />
            <DeadlineField {...bind('within')} />
          </div>
          <StaffingFields {...bind('staffing')} targetId={targetId} />
          <p className="dim">{t('ring.dismantle.about')}</p>
        </div>
        <QuotePanel outcome={outcome} autoRefill={staffing.autoRefill} />
      </div>
    </FormDialog>
  );
}
