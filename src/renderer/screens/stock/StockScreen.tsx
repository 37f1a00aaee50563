import { Button } from '@mantine/core';
import { IconBasket, IconBox, IconUser } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { HolderView } from '#rules/common/ships/views';
import { attempt } from '../../api/commands';
import { prefetch, useView } from '../../api/queries';
import { Debts } from '../../parts/debts/Debts';
import { newDebtAction } from '../../parts/debts/debt-dialogs';
import { EXPORT_CSV, importAction } from '../../parts/exchange/actions';
import { ItemsPanel } from '../../parts/items/ItemsPanel';
import { href, type Route } from '../../parts/routes/route';
import { tradeActions } from '../../parts/stock/TradeDialog';
import { marketAction, NEW_PORT, type PortView } from '../../parts/trade/port-actions';
import { OTHER_SHARING, SPLIT } from '../../parts/trade/sharing';
import { InlineNumber } from '../../ui/Inline';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { Ledger } from './Ledger';
import { Market } from './Market';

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
      isLoot={!holder.ours}
      items={items}
    />
  );
}

function Trade({ ports, current }: { ports: PortView[]; current: HolderView }): ReactNode {
  const { t, say } = useWords();
  return (
    <div className="row wrap">
      {(ports.some(({ near }) => near) ? ports.filter(({ near }) => near) : ports.slice(0, 1)).map((port) => (
        <Button
          key={port.id}
          size="compact-sm"
          maw={320}
          leftSection={<IconBasket />}
          onClick={marketAction(port).run}
        >{`${t('port.trade')}: ${say(port.name)}`}</Button>
      ))}
      <ActionButtons actions={[ports.length === 0 && NEW_PORT, SPLIT]} />
      <ActionMenu
        of={t('money.title')}
        actions={[...OTHER_SHARING, newDebtAction(current.id), ports.length > 0 && NEW_PORT]}
      />
    </div>
  );
}

export function StockScreen({ id }: Pick<Route, 'id'>): ReactNode {
  for (const name of ['view.ports', 'view.debts', 'view.sideNotes'] as const) prefetch(name, {});
  const holders = useView('view.holders', {});
  const current = holders.find((holder) => holder.id === id) ?? holders[0];
  if (current) prefetch('view.items', { holderId: current.id });
  const { ports } = useView('view.ports', {});
  const port = ports.find((each) => each.id === id);
  if (port) return <Market key={port.id} port={port} />;
  if (!current) return null;
  return (
    <div className="column">
      <Trade ports={ports} current={current} />
      <div className="columns" style={{ '--least': '480px' }}>
        <Goods holders={holders} current={current} />
        <Cargo holder={current} />
      </div>
      <Debts />
      <Ledger holder={current} />
    </div>
  );
}
