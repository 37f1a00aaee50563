import { Button } from '@mantine/core';
import { IconCoin, IconDice5, IconShoppingCart, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { QuotedLine } from '#rules/common/trade/settle';
import { act } from '../../api/commands';
import { useLiveQuery, useView } from '../../api/queries';
import { useGameUi } from '../../parts/slots/game-ui';
import { useHolderOptions } from '../../parts/stock/TradeDialog';
import { useCounted } from '../../parts/stock/use-counted';
import { Rate } from '../../parts/trade/PortPanel';
import { keyOfLine, useBasket, type DraftLine } from '../../parts/trade/basket';
import type { PortView } from '../../parts/trade/port-actions';
import { Warning } from '../../ui/Dialog';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, IconButton } from '../../ui/actions';
import { ChoiceField } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { drafted } from '../../ui/typed';
import { useWords } from '../../ui/words';

function Line({
  line,
  quoted,
  onChange,
}: {
  line: DraftLine;
  quoted: QuotedLine | undefined;
  onChange: (line: DraftLine | null) => void;
}): ReactNode {
  const { t, say } = useWords();
  const holder = useView('view.holders', {}).find(({ id }) => id === line.holderId);
  const name = say(line.name);
  const Glyph = line.sell ? IconCoin : IconShoppingCart;
  return (
    <tr aria-label={name}>
      <td className="snug">
        <Glyph className="dim" role="img" aria-label={t(line.sell ? 'stock.sell' : 'stock.buy')} />
      </td>
      <td>
        <span className="strong">{name}</span>
        <div className="dim small">
          {say(holder ?? null)}
          {quoted?.working && <span className="figure">{` · ${quoted.working}`}</span>}
        </div>
        {quoted?.problem && <Warning>{say(quoted.problem)}</Warning>}
      </td>
      <td className="snug">
        <span className="dim">×</span>
        <InlineNumber
          label={`${name}: ${t('field.quantity')}`}
          value={line.quantity}
          onSave={(quantity) =>
            drafted(() => onChange(quantity > 0 ? { ...line, quantity, price: undefined } : null))
          }
        />
      </td>
      <td className="snug amount">
        <span className="figure">{line.sell ? '+' : '−'}</span>
        <InlineNumber
          label={`${name}: ${t('stock.total')}`}
          value={line.price ?? Math.abs(quoted?.total ?? 0)}
          onSave={(price) => drafted(() => onChange({ ...line, price: Math.max(0, price) }))}
          onClear={() => drafted(() => onChange({ ...line, price: undefined }))}
        />
      </td>
      <td className="snug">
        <IconButton label={t('action.removeOf', { name })} icon={IconX} run={() => onChange(null)} />
      </td>
    </tr>
  );
}

export function BasketPanel({ port }: { port: PortView }): ReactNode {
  const { t, say } = useWords();
  const { haggle } = useGameUi();
  const { money } = useView('view.catalogue', {});
  const { homeId } = useView('view.ports', {});
  const counted = useCounted();
  const purses = useHolderOptions(money);
  const [{ lines, purseId = homeId }, setBasket] = useBasket(port.placeId);
  const [busy, setBusy] = useState(false);
  const request = {
    portId: port.placeId,
    purseId: purseId ?? undefined,
    lines: lines.map(({ name: _name, ...line }) => line),
  };
  const outcome = useLiveQuery('trade.quote', request);
  const quote = outcome?.status === 'done' ? outcome.result : undefined;

  async function settle(): Promise<void> {
    setBusy(true);
    const settled = await act('trade.settle', request);
    setBusy(false);
    whenDone(settled, () => setBasket({ lines: [] }));
  }

  return (
    <Panel
      title={t('basket.title')}
      className="basket"
      actions={
        <>
          <Rate port={port} field="haggle" />
          <ActionButtons
            actions={[{ label: 'port.haggle', icon: IconDice5, run: () => haggle(port.placeId) }]}
          />
        </>
      }
    >
      {lines.length === 0 ? (
        <p className="hint">{t('basket.empty')}</p>
      ) : (
        <div className="column">
          <table className="grid">
            <tbody>
              {lines.map((line, index) => (
                <Line
                  key={keyOfLine(line)}
                  line={line}
                  quoted={quote?.lines[index]}
                  onChange={(changed) =>
                    setBasket({ lines: changed ? lines.with(index, changed) : lines.toSpliced(index, 1) })
                  }
                />
              ))}
            </tbody>
          </table>
          {outcome?.status === 'rejected' && <Warning boxed>{say(outcome.reason)}</Warning>}
          {quote?.objections.map((objection, index) => (
            <Warning key={index}>{say(objection)}</Warning>
          ))}
          <div className="column tight till">
            <p className="row strong" role="status" aria-label={t('basket.total')}>
              <span className="grow">{t((quote?.total ?? 0) > 0 ? 'basket.gets' : 'basket.pays')}</span>
              <span className="figure">{counted(money, Math.abs(quote?.total ?? 0))}</span>
            </p>
            {quote?.purses.map(({ id, name, before, after }) => (
              <p key={id} className={`row ${after < 0 ? 'warn' : 'dim'}`}>
                <span className="grow">{say(name)}</span>
                {after < 0 && <span className="tag warn">{t('debt.short', { short: -after })}</span>}
                <span className="figure">{`${say(before)} → ${say(after)}`}</span>
              </p>
            ))}
            <div className="row">
              <span className="dim">{t('basket.purse')}</span>
              <div className="grow">
                <ChoiceField<number | null>
                  bare
                  label={t('basket.purse')}
                  options={[...purses, { value: null, label: t('basket.ownPurses') }]}
                  value={purseId}
                  onChange={(chosen) => setBasket({ purseId: chosen })}
                />
              </div>
              <Button onClick={() => setBasket({ lines: [] })}>{t('basket.clear')}</Button>
              <Button variant="filled" disabled={busy} onClick={() => void settle()}>
                {t('basket.settle')}
              </Button>
            </div>
          </div>
        </div>
      )}
    </Panel>
  );
}
