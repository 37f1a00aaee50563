import type { Text } from '#rules/core/words';
import { Button, SegmentedControl } from '@mantine/core';
import { IconArrowLeft, IconPlus, IconX } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import { SUPPLIES } from '#rules/common/model/trade-records';
import type { Listing } from '#rules/common/trade/port';
import { matchesAll } from '#words/matching';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { newDebtAction } from '../../parts/debts/debt-dialogs';
import { PLAN_REPAIRS } from '../../parts/jobs/plan-actions';
import { go, href } from '../../parts/routes/route';
import { Rates } from '../../parts/trade/PortPanel';
import { keyOfLine, useBasket, withLine, type DraftLine } from '../../parts/trade/basket';
import { listActions, type PortView } from '../../parts/trade/port-actions';
import { OTHER_SHARING, SPLIT } from '../../parts/trade/sharing';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { InlineNumber } from '../../ui/Inline';
import { LongList } from '../../ui/LongList';
import { NameFilter } from '../../ui/NameFilter';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu, IconButton } from '../../ui/actions';
import { ChoiceField, NumberField, optionsOf, recordOptions, TextField, useDraft } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { BasketPanel } from './Basket';
import './market.css';
type MarketView = Result<'view.market'>;

const SIDES = ['buy', 'sell', 'prices'] as const;

interface ShelfProps {
  market: MarketView;
  isListed: (each: { name: Text }) => boolean;
}

function Wares({
  market,
  isListed,
  holderId,
  shipId,
  onAdd,
}: ShelfProps & {
  holderId: number;
  shipId: number;
  onAdd: (line: DraftLine, most?: number) => void;
}): ReactNode {
  const { t, say } = useWords();
  return (
    <LongList as="tr" all={market.wares.filter(isListed)}>
      {({ id, type, code, name, buy, room }) => {
        const supply = SUPPLIES.find((each) => type === 'supply' && each === code);
        const what = supply
          ? { supply, holderId: shipId }
          : { holderId, ...(type === 'good' && code ? { good: code } : { wareId: id }) };
        return (
          <tr key={id}>
            <td>{say(name)}</td>
            <td className="snug">
              {room !== null && room > 1 && (
                <Button
                  size="compact-sm"
                  aria-label={`${t('basket.fill', { room })}, ${say(name)}`}
                  onClick={() => onAdd({ ...what, name, quantity: room }, room)}
                >
                  {t('basket.fill', { room })}
                </Button>
              )}
            </td>
            <td className="snug figure amount">{say(buy)}</td>
            <td className="snug">
              <IconButton
                label={t('basket.buyOf', { name })}
                icon={IconPlus}
                run={() => onAdd({ ...what, name, quantity: 1 })}
              />
            </td>
          </tr>
        );
      }}
    </LongList>
  );
}

function Sellables({
  market,
  isListed,
  onAdd,
}: ShelfProps & { onAdd: (line: DraftLine, most: number) => void }): ReactNode {
  const { t, say } = useWords();
  return (
    <LongList as="tr" all={market.sellables.filter(isListed)}>
      {({ line, name, has, offer, wear, inUse }) => (
        <tr key={keyOfLine(line)}>
          <td>
            {say(name)} {wear && <span className="figure dim">{wear}</span>}{' '}
            {inUse && <span className="tag warn">{t('basket.inUse')}</span>}
          </td>
          <td className="snug">
            {has > 1 && (
              <Button
                size="compact-sm"
                aria-label={`${t('basket.sellAll', { has })}, ${say(name)}`}
                onClick={() => onAdd({ ...line, name, quantity: has }, has)}
              >
                {t('basket.sellAll', { has })}
              </Button>
            )}
          </td>
          <td className="snug figure amount">{say(offer)}</td>
          <td className="snug">
            <IconButton
              label={t('basket.sellOf', { name })}
              icon={IconPlus}
              run={() => onAdd({ ...line, name, quantity: 1 }, has)}
            />
          </td>
        </tr>
      )}
    </LongList>
  );
}

function Prices({ market, isListed }: ShelfProps): ReactNode {
  const { t, say } = useWords();
  return (
    <LongList as="tr" all={market.wares.filter(isListed)}>
      {({ id, name, price }) => (
        <tr key={id}>
          <td>{say(name)}</td>
          <td className="snug amount">
            <InlineNumber
              label={`${say(name)}: ${t('field.price')}`}
              value={price}
              onSave={(value) => attempt('port.reprice', { id, price: value })}
            />
          </td>
          <td className="snug">
            <IconButton
              label={t('action.removeOf', { name })}
              icon={IconX}
              run={() => send('port.reprice', { id, price: null })}
            />
          </td>
        </tr>
      )}
    </LongList>
  );
}

function WareDialog({ portId, unlisted }: { portId: number; unlisted: Listing[] }): ReactNode {
  const { t, say } = useWords();
  const { values, bind, set } = useDraft<{ index: number; name: string; price: number | null }>({
    index: -1,
    name: '',
    price: null,
  });
  const chosen = unlisted[values.index];
  function submit(): Promise<Outcome> {
    const code = chosen?.code ?? undefined;
    const what = !chosen
      ? { name: values.name }
      : {
          good: { good: code },
          supply: { supply: SUPPLIES.find((each) => each === code) },
          item: { template: code },
        }[chosen.type];
    return attempt('port.price', { portId, ...what, price: required(values.price, 'price') });
  }
  return (
    <FormDialog title={t('port.addWare')} submitLabel={t('action.add')} onSubmit={submit}>
      <ChoiceField
        label={t('field.template')}
        options={[
          { value: -1, label: t('port.ownWare') },
          ...unlisted.map(({ name }, value) => ({ value, label: say(name) })),
        ]}
        value={values.index}
        onChange={(index) => set({ index, price: unlisted[index]?.price ?? null })}
      />
      <div className="fields">
        {!chosen && <TextField first label={t('field.name')} {...bind('name')} />}
        <NumberField label={t('field.price')} {...bind('price')} />
      </div>
    </FormDialog>
  );
}

/** A port's shelves, beside the basket. */
export function Market({ port }: { port: PortView }): ReactNode {
  const { t, say } = useWords();
  const { homeId } = useView('view.ports', {});
  const holders = useView('view.holders', {}).filter(({ id }) => id !== port.placeId || id === homeId);
  const [basket, setBasket] = useBasket(port.placeId);
  const holder = holders.find(({ id }) => id === basket.holderId);
  const holderId = useDeferredValue(holder?.id ?? homeId);
  // Fuel and food go aboard, whoever is shopping.
  const shipId = holders.some(({ id, kind }) => id === holderId && kind === 'place') ? holderId : homeId;
  const market = useView('view.market', { portId: port.placeId, holderId, shipId });
  const [side, setSide] = useState<(typeof SIDES)[number]>('buy');
  const [filter, setFilter] = useState('');
  const shelf = { market, isListed: ({ name }: { name: Text }) => matchesAll(say(name), filter) };
  const onAdd = (line: DraftLine, most = Infinity): void =>
    setBasket({ lines: withLine(basket.lines, line, (had) => Math.min(most, had + line.quantity)) });
  const [show, print, ...others] = listActions(port);

  return (
    <div className="column">
      <div className="row wrap">
        <IconButton label={t('port.back')} icon={IconArrowLeft} run={() => go('stock')} />
        <h1 className="title grow">
          <a href={href('ship', port.placeId)}>{say(port.name)}</a>
        </h1>
        <ActionButtons actions={[PLAN_REPAIRS, SPLIT, show]} />
        <ActionMenu of={say(port.name)} actions={[print, ...others, ...OTHER_SHARING, newDebtAction()]} />
      </div>
      <div className="market">
        <Panel
          title={t('port.list')}
          actions={
            <SegmentedControl
              aria-label={t('port.list')}
              data={optionsOf(SIDES, (each) => t(`basket.side.${each}`))}
              value={side}
              onChange={setSide}
            />
          }
        >
          <div className="column">
            <div className="fields">
              <NameFilter value={filter} onChange={setFilter} />
              {side === 'prices' ? (
                <Button
                  leftSection={<IconPlus />}
                  onClick={() => openDialog(<WareDialog portId={port.placeId} unlisted={market.unlisted} />)}
                >
                  {t('port.addWare')}
                </Button>
              ) : (
                <div className="row">
                  <span className="dim">{t(`basket.whose.${side}`)}</span>
                  <div className="grow">
                    <ChoiceField
                      bare
                      label={t(`basket.whose.${side}`)}
                      options={recordOptions(holders, say)}
                      value={holder?.id ?? homeId}
                      onChange={(chosen) => setBasket({ holderId: chosen })}
                    />
                  </div>
                </div>
              )}
            </div>
            {side === 'prices' && <Rates port={port} />}
            {(side === 'sell' ? market.sellables : market.wares).length === 0 && (
              <p className="hint">{t(side === 'sell' ? 'items.empty' : 'port.empty')}</p>
            )}
            <table className="grid">
              <tbody key={side}>
                {side === 'buy' && <Wares {...shelf} holderId={holderId} shipId={shipId} onAdd={onAdd} />}
                {side === 'sell' && <Sellables {...shelf} onAdd={onAdd} />}
                {side === 'prices' && <Prices {...shelf} />}
              </tbody>
            </table>
          </div>
        </Panel>
        <BasketPanel port={port} />
      </div>
    </div>
  );
}
