import { IconBox, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HolderView } from '#rules/common/ships/views';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { EXPORT_CSV, importAction } from '../../parts/exchange/actions';
import { ItemsPanel } from '../../parts/items/ItemsPanel';
import { href, type Route } from '../../parts/routes/route';
import { tradeActions } from '../../parts/stock/TradeDialog';
import { InlineNumber } from '../../ui/Inline';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { Ledger } from './Ledger';

function Goods({ holders, current }: { holders: HolderView[]; current: HolderView }): ReactNode {
  const { t, say } = useWords();
  const { goods } = useView('view.catalogue', {});

  return (
    <Panel title={t('stock.goods')} actions={<ActionButtons actions={tradeActions(current.id)} />}>
      <table className="grid">
        <thead>
          <tr>
            <th>{t('stock.where')}</th>
            {goods.map(({ id, name }) => (
              <th key={id} className="snug">
                {t(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <LongList as="tr" all={holders} current={current}>
            {(holder) => (
              <tr
                key={holder.id}
                style={holder === current ? { background: 'var(--accent-wash)' } : undefined}
              >
                <td>
                  <a
                    className={`row ${holder === current ? 'strong' : ''}`}
                    href={href('stock', holder.id)}
                    aria-current={holder === current}
                  >
                    {holder.kind === 'place' ? <IconBox className="dim" /> : <IconUser className="dim" />}
                    <span className="grow">{say(holder.name)}</span>
                  </a>
                </td>
                {goods.map(({ id: good, name }) => {
                  const {
                    quantity = 0,
                    free = 0,
                    reserved = 0,
                  } = holder.holdings.find((held) => held.good === good) ?? {};
                  return (
                    <td key={good} className={`snug ${quantity === 0 ? 'dim' : ''}`}>
                      <InlineNumber
                        label={`${say(holder.name)}: ${t(name)}`}
                        value={free}
                        onSave={(value) =>
                          attempt('stock.set', { holderId: holder.id, good, quantity: value + reserved })
                        }
                      />
                      {reserved > 0 && (
                        <span className="dim small"> {t('stock.reserved', { reserved })}</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            )}
          </LongList>
        </tbody>
      </table>
      <div className="row wrap" style={{ marginTop: 8 }}>
        <ActionButtons actions={[importAction(current.id), EXPORT_CSV]} />
      </div>
    </Panel>
  );
}

function Cargo({ holder }: { holder: HolderView }): ReactNode {
  const { t } = useWords();
  const items = useView('view.items', { holderId: holder.id });
  return (
    <ItemsPanel
      title={t('stock.cargoOf', { holder })}
      holder={holder}
      carried={holder.kind === 'character'}
      items={items}
    />
  );
}

export function StockScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const holders = useView('view.holders', {});
  const current = holders.find((holder) => holder.id === id) ?? holders[0];
  if (!current) return null;
  return (
    <div className="column">
      <div className="columns" style={{ '--least': '480px' }}>
        <Goods holders={holders} current={current} />
        <Cargo holder={current} />
      </div>
      <Ledger holder={current} />
    </div>
  );
}
