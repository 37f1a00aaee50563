import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { signed } from '#words/translator';
import { useView } from '../../api/queries';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { CheckField, ChoiceField } from '../../ui/fields';
import { usePaging } from '../../ui/paging';
import { useWords } from '../../ui/words';

const LINES_A_PAGE = 30;

export function Ledger({ holder }: { holder: Named }): ReactNode {
  const { t, say, moment } = useWords();
  const { goods } = useView('view.catalogue', {});
  const [filter, setFilter] = useState<{ good: string | null; onlyHere: boolean }>({
    good: null,
    onlyHere: false,
  });
  const { good, onlyHere } = useDeferredValue(filter);
  const { page, turners, reset } = usePaging(LINES_A_PAGE);
  const lines = useView('ledger.list', {
    ...page,
    good: good ?? undefined,
    holderId: onlyHere ? holder.id : undefined,
  });
  const goodOptions = goods.map(({ id, name }) => ({ value: id, label: t(name) }));

  function narrow(patch: Partial<typeof filter>): void {
    setFilter({ ...filter, ...patch });
    reset();
  }

  return (
    <Panel
      title={t('ledger.title')}
      actions={
        <>
          <CheckField
            label={t('ledger.only', { holder })}
            value={filter.onlyHere}
            onChange={(value) => narrow({ onlyHere: value })}
          />
          <ChoiceField
            bare
            label={t('field.good')}
            options={[{ value: null, label: t('ledger.allGoods') }, ...goodOptions]}
            value={filter.good}
            onChange={(value) => narrow({ good: value })}
          />
        </>
      }
    >
      {lines.length === 0 ? (
        <p className="hint">{t('ledger.empty')}</p>
      ) : (
        <table className="grid">
          <thead>
            <tr>
              <th>{t('journal.when')}</th>
              <th colSpan={2}>{t('field.good')}</th>
              <th>{t('stock.from')}</th>
              <th>{t('stock.to')}</th>
              <th>{t('ledger.why')}</th>
            </tr>
          </thead>
          <tbody>
            <LongList as="tr" all={lines}>
              {({ id, at, good: moved, quantity, from, to, reason, job, remark }) => (
                <tr key={id}>
                  <td className="snug figure dim">{moment(at)}</td>
                  <td className="snug">{goodOptions.find(({ value }) => value === moved)?.label}</td>
                  <td className="snug figure" style={{ textAlign: 'right' }}>
                    {from && to ? quantity : signed(to ? quantity : -quantity)}
                  </td>
                  <td>{say(from)}</td>
                  <td>{say(to)}</td>
                  <td>
                    {t(`ledger.reason.${reason}`)} <span className="dim">{say(job ?? remark)}</span>
                  </td>
                </tr>
              )}
            </LongList>
          </tbody>
        </table>
      )}
      {turners(lines)}
    </Panel>
  );
}
