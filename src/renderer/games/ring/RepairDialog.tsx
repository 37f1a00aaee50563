import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobView } from '#rules/common/jobs/views';
import { HOLOS } from '#rules/ring/stats';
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
import { ChoiceField, NumberField, optionsOf, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { chosen, DIALOG_WIDTH, useTargetOptions } from './targets';

interface RepairValues {
  targetId: number | null;
  paid: boolean;
  staffing: Staffing;
  within: string;
  /** Until the GM sets these three, the quote picks them. */
  points?: number | null;
  pricePerPoint?: number | null;
  storeId?: number;
}

/** `replaces` is a job whose object broke, and which this one takes over from. */
export function RepairDialog({ id, replaces }: { id?: number; replaces?: JobView }): ReactNode {
  const { t } = useWords();
  const things = useView('view.wearables', {}).filter(
    (thing) => thing.condition < thing.conditionMax || thing.id === id,
  );
  const first = things.find((thing) => thing.id === id) ?? things[0];
  const likeliest = useFirstStaffing(first?.holder?.id ?? first?.id);
  const { values, bind, set } = useDraft<RepairValues>({
    targetId: first?.id ?? null,
    paid: replaces?.hired ?? false,
    staffing: replaces
      ? { ...likeliest, workerId: replaces.workerId, autoRefill: replaces.autoRefill }
      : likeliest,
    within: useFirstDeadline(),
  });
  const { targetId, paid, staffing, storeId } = values;
  const order = {
    paid,
    storeId,
    ...staffing,
    points: values.points ?? undefined,
    pricePerPoint: values.pricePerPoint ?? undefined,
    replacesJobId: replaces?.id,
  };
  const deadline = useDeadline(values.within);
  const outcome = useLiveQuery(
    'ring.quoteRepair',
    targetId === null ? null : { ...order, targetId, deadline },
  );
  const quote = outcome?.status === 'done' ? outcome.result : undefined;
  const stores = useHolderOptions(paid ? HOLOS : quote?.needs[0]?.good);
  const afresh = { points: undefined, pricePerPoint: undefined, storeId: undefined };

  return (
    <FormDialog
      focusSubmit
      title={t('ring.repair')}
      width={DIALOG_WIDTH}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('ring.repair', { ...order, targetId: chosen(targetId) })}
    >
      <div className="ordering">
        <div className="column">
          <ChoiceField
            label={t('field.targetId')}
            options={useTargetOptions(things)}
            value={targetId}
            onChange={(value) => set({ targetId: value, ...afresh })}
          />
          <SegmentedControl
            aria-label={t('ring.repair.by')}
            data={optionsOf(['own', 'paid'] as const, (mode) => t(`ring.repair.${mode}`))}
            value={paid ? 'paid' : 'own'}
            onChange={(mode) => set({ paid: mode === 'paid', storeId: undefined })}
          />
          <div className="fields">
            <NumberField
              label={t('ring.repair.points')}
              value={values.points === undefined ? (quote?.points ?? null) : values.points}
              onChange={(points) => set({ points })}
            />
            {paid && (
              <NumberField
                label={t('ring.repair.price')}
                value={
                  values.pricePerPoint === undefined ? (quote?.pricePerPoint ?? null) : values.pricePerPoint
                }
                onChange={(pricePerPoint) => set({ pricePerPoint })}
              />
            )}
            <DeadlineField {...bind('within')} />
          </div>
          <ChoiceField
            label={t(paid ? 'stock.payer' : 'ring.repair.store')}
            options={stores}
            value={storeId ?? quote?.store.id ?? 0}
            onChange={(value) => set({ storeId: value })}
          />
          {!paid && <StaffingFields {...bind('staffing')} targetId={targetId} exceptJobId={replaces?.id} />}
        </div>
        <QuotePanel outcome={outcome} autoRefill={staffing.autoRefill} />
      </div>
    </FormDialog>
  );
}
