import type { ReactNode } from 'react';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { debtActions, newDebtAction } from './debt-dialogs';

/** All debts, or those that one person or place owes or is owed. Without any it is not there. */
export function Debts({ of }: { of?: number }): ReactNode {
  const { t, say, language } = useWords();
  const debts = useView('view.debts', {}).filter(
    ({ debtorId, creditorId }) => of === undefined || of === debtorId || of === creditorId,
  );
  if (debts.length === 0) return null;
  return (
    <Panel title={t('debt.title')} actions={<ActionButtons actions={[newDebtAction(of)]} />}>
      <table className="grid">
        <thead>
          <tr>
            <th>{t('field.name')}</th>
            <th>{t('debt.parties')}</th>
            <th>{t('debt.left')}</th>
            <th>{t('debt.terms')}</th>
            <th colSpan={2}>{t('debt.next')}</th>
          </tr>
        </thead>
        <tbody>
          {debts.map((debt) => {
            const { id, name, debtor, creditor, amount, percent, every, next, due, short } = debt;
            const [pay, ...others] = debtActions(debt);
            return (
              <tr key={id} aria-label={say(name)}>
                <td className="strong">{say(name)}</td>
                <td>{[debtor, ...(creditor ? [creditor] : [])].map(say).join(' → ')}</td>
                <td className="snug">
                  <InlineNumber
                    label={`${say(name)}: ${t('debt.left')}`}
                    value={amount}
                    onSave={(value) => attempt('debt.edit', { id, amount: value })}
                  />
                </td>
                <td className="snug">
                  {t('debt.interest', { percent: percent.toLocaleString(language), every: { span: every } })}
                </td>
                <td>
                  {t('debt.nextOn', { next, due: { moment: due } })}{' '}
                  {short > 0 && <span className="tag warn">{t('debt.short', { short })}</span>}
                </td>
                <td className="snug">
                  <span className="row">
                    <ActionButtons actions={[pay]} />
                    <ActionMenu of={say(name)} actions={others} />
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
