import { IconCoin, IconPencil, IconReceipt2, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { DebtView } from '#rules/common/debts/views';
import { reject } from '#rules/core/rejection';
import { DAY } from '#rules/core/time';
import { readSpan } from '#rules/core/typed-time';
import type { Named } from '#rules/core/words';
import { attempt, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import {
  CheckField,
  ChoiceField,
  NumberField,
  recordOptions,
  SpanField,
  TextField,
  useDraft,
  type Option,
} from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { useHolderOptions } from '../stock/TradeDialog';

/** `2.5`, `2,5` or `2.5%`. Nothing is no interest. */
function readPercent(typed: string): number {
  const text = typed.replace(/[\s%]/g, '').replace(',', '.');
  return /^\d*(\.\d{1,2})?$/.test(text) ? Number(text) : reject('error.debt.percent', { text: typed });
}

function DebtDialog({ debt, debtorId }: { debt?: DebtView; debtorId?: number }): ReactNode {
  const { t, say, span, language } = useWords();
  const { now } = useStatus();
  const { homeId } = useView('view.ports', {});
  const withOld = (all: Named[], old?: Named | null): Option<number>[] =>
    recordOptions(old && !all.some(({ id }) => id === old.id) ? [...all, old] : all, say);
  const debtors = withOld(useView('view.holders', {}), debt?.debtor);
  const creditors = withOld(useView('view.creditors', {}), debt?.creditor);
  const { values, bind } = useDraft({
    name: debt?.name ?? '',
    debtorId: debt?.debtorId ?? debtorId ?? homeId,
    creditorId: debt?.creditorId ?? null,
    amount: debt?.amount ?? null,
    instalment: debt?.instalment ?? null,
    percent: debt?.percent.toLocaleString(language, { useGrouping: false }) ?? '',
    every: span(debt?.every ?? 30 * DAY),
    first: debt ? span(debt.due - now) : '',
    lent: false,
  });

  function submit(): Promise<Outcome> {
    const { name, amount, instalment, percent, every, first, lent, ...parties } = values;
    const isKept = first.trim() === '' || (debt && first === span(debt.due - now));
    const terms = {
      ...parties,
      name: say(name).trim() === '' ? undefined : name,
      amount: required(amount, 'amount'),
      instalment: instalment ?? 0,
      percent: readPercent(percent),
      every: readSpan(every),
      seconds: isKept ? undefined : readSpan(first),
    };
    return debt
      ? attempt('debt.edit', { id: debt.id, ...terms })
      : attempt('debt.create', { ...terms, lent });
  }

  return (
    <FormDialog
      title={t(debt ? 'debt.name' : 'debt.new')}
      width={620}
      submitLabel={t(debt ? 'action.save' : 'action.create')}
      onSubmit={submit}
      aside={!debt && <CheckField label={t('debt.lent')} {...bind('lent')} />}
    >
      <div className="fields">
        <NumberField first label={t('debt.amount')} {...bind('amount')} />
        <TextField label={t('field.percent')} placeholder="0" {...bind('percent')} />
        <NumberField label={t('field.instalment')} placeholder="0" {...bind('instalment')} />
      </div>
      <div className="fields">
        <SpanField label={t('debt.every')} {...bind('every')} />
        <SpanField
          label={t('debt.first')}

          {...bind('first')}
        />
      </div>
      <div className="fields">
        <ChoiceField label={t('field.debtorId')} options={debtors} {...bind('debtorId')} />
        <ChoiceField<number | null>
          label={t('field.creditorId')}
          options={[{ value: null, label: t('debt.nobody') }, ...creditors]}
          {...bind('creditorId')}
        />
      </div>
      <TextField label={t('field.name')} placeholder={t('debt.name.example')} {...bind('name')} />
      <p className="dim">{t('debt.about')}</p>
    </FormDialog>
  );
}

function PayDialog({ debt }: { debt: DebtView }): ReactNode {
  const { t, say } = useWords();
  const purses = useHolderOptions(useView('view.catalogue', {}).money);
  const { values, bind } = useDraft<{ amount: number | null; purseId: number }>({
    amount: debt.amount,
    purseId: (purses.find(({ value }) => value === debt.debtorId) ?? purses[0])?.value ?? debt.debtorId,
  });
  return (
    <FormDialog
      title={`${say(debt.name)}: ${t('debt.pay')}`}
      submitLabel={t('debt.pay')}
      onSubmit={() =>
        attempt('debt.pay', {
          id: debt.id,
          purseId: values.purseId,
          amount: required(values.amount, 'amount'),
        })
      }
    >
      <div className="fields">
        <NumberField first label={t('money.sum')} {...bind('amount')} />
        <ChoiceField label={t('stock.payer')} options={purses} {...bind('purseId')} />
      </div>
    </FormDialog>
  );
}

export function newDebtAction(debtorId?: number): Action {
  return { label: 'debt.new', icon: IconReceipt2, run: () => openDialog(<DebtDialog debtorId={debtorId} />) };
}

export function debtActions(debt: DebtView): Action[] {
  return [
    { label: 'debt.pay', icon: IconCoin, run: () => openDialog(<PayDialog debt={debt} />) },
    { label: 'action.edit', icon: IconPencil, run: () => openDialog(<DebtDialog debt={debt} />) },
    { label: 'debt.writeOff', icon: IconX, run: () => send('debt.edit', { id: debt.id, amount: 0 }) },
  ];
}
