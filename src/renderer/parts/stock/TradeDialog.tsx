import { IconArrowsExchange, IconCoin, IconShoppingCart, IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, NumberField, TextField, useDraft, type Option } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { useNearness } from '../places/nearness';

const TRADES = { buy: IconShoppingCart, sell: IconCoin, find: IconSparkles, move: IconArrowsExchange };
type Trade = keyof typeof TRADES;

interface Values {
  good: string;
  quantity: number | null;
  price: number | null;
  holderId: number;
  /** Who pays, is paid, or receives the goods. */
  otherId: number | null;
  remark: string;
}

/** Everyone who can hold goods, each with how much of this good they have free. */
export function useHolderOptions(good: string | undefined): Option<number>[] {
  const { say } = useWords();
  return useView('view.holders', {}).map(({ id, name, holdings }) => {
    const held = holdings.find((each) => each.good === good);
    return { value: id, label: held ? `${say(name)} · ${say(held.free)}` : say(name) };
  });
}

function TradeDialog({ trade, startAt }: { trade: Trade; startAt: number | undefined }): ReactNode {
  const { t } = useWords();
  const { goods, money } = useView('view.catalogue', {});
  const [first] = useView('view.holders', {});
  const forMoney = trade === 'buy' || trade === 'sell';
  const offered = goods.filter(({ id }) => !forMoney || id !== money);
  const { values, bind } = useDraft<Values>({
    good: offered[0]?.id ?? money,
    quantity: 1,
    price: null,
    holderId: startAt ?? first?.id ?? 0,
    otherId: null,
    remark: '',
  });
  const { good, holderId, remark } = values;
  const [holders, purses] = [useHolderOptions(good), useHolderOptions(money)];
  const others = trade === 'move' ? holders.filter(({ value }) => value !== holderId) : purses;
  const near = useNearness(holderId);
  const otherId =
    others.find(({ value }) => value === (values.otherId ?? holderId))?.value ??
    others.find(({ value }) => near(value))?.value ??
    others[0]?.value ??
    holderId;

  function submit(): Promise<Outcome> {
    const lot = { good, holderId, remark, quantity: required(values.quantity, 'quantity') };
    if (trade === 'find') return attempt('stock.find', lot);
    if (trade === 'move') return attempt('stock.move', { ...lot, toId: otherId });
    return attempt(`stock.${trade}`, { ...lot, purseId: otherId, price: required(values.price, 'price') });
  }

  return (
    <FormDialog title={t(`stock.${trade}`)} width={540} submitLabel={t(`stock.${trade}`)} onSubmit={submit}>
      <div className="fields">
        <ChoiceField
          label={t('field.good')}
          options={offered.map(({ id, name }) => ({ value: id, label: t(name) }))}
          {...bind('good')}
        />
        <NumberField first label={t('field.quantity')} {...bind('quantity')} />
        {forMoney && <NumberField label={t('stock.total')} {...bind('price')} />}
      </div>
      <div className="fields">
        <ChoiceField
          label={t(trade === 'sell' || trade === 'move' ? 'stock.from' : 'stock.to')}
          options={holders}
          {...bind('holderId')}
        />
        {trade !== 'find' && (
          <ChoiceField
            label={t(trade === 'move' ? 'stock.to' : trade === 'buy' ? 'stock.payer' : 'stock.payee')}
            options={others}
            value={otherId}
            onChange={bind('otherId').onChange}
          />
        )}
      </div>
      <TextField label={t('stock.remark')} placeholder={t('stock.remark.example')} {...bind('remark')} />
    </FormDialog>
  );
}

export function tradeActions(holderId?: number): Action[] {
  return (['buy', 'sell', 'find', 'move'] as const).map((trade) => ({
    label: `stock.${trade}`,
    icon: TRADES[trade],
    run: () => openDialog(<TradeDialog trade={trade} startAt={holderId} />),
  }));
}
