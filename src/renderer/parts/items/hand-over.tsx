import type { ReactNode } from 'react';
import type { Item } from '#rules/common/model/records';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField, NumberField, recordOptions, useDraft } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { useNearness } from '../places/nearness';

export function GiveDialog({ item }: { item: Item }): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {}).filter(({ id }) => id !== item.holderId);
  const near = useNearness(item.holderId);
  const { values, bind } = useDraft<{ toId: number; quantity: number | null }>({
    toId: (holders.find(({ id }) => near(id)) ?? holders[0])?.id ?? item.holderId,
    quantity: item.quantity,
  });
  return (
    <FormDialog
      title={say(item.name)}
      submitLabel={t('items.give')}
      onSubmit={() =>
        attempt('item.give', {
          id: item.id,
          toId: values.toId,
          quantity: required(values.quantity, 'quantity'),
        })
      }
    >
      <div className="fields">
        <ChoiceField first label={t('stock.to')} options={recordOptions(holders, say)} {...bind('toId')} />
        {item.quantity > 1 && <NumberField label={t('field.quantity')} {...bind('quantity')} />}
      </div>
    </FormDialog>
  );
}

export function SellDialog({ item }: { item: Item }): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {});
  const { values, bind, set } = useDraft<{ purseId: number; quantity: number | null; price: number | null }>({
    purseId: item.holderId,
    quantity: item.quantity,
    price: item.price * item.quantity,
  });
  return (
    <FormDialog
      title={say(item.name)}
      submitLabel={t('stock.sell')}
      onSubmit={() =>
        attempt('item.sell', {
          id: item.id,
          purseId: values.purseId,
          quantity: required(values.quantity, 'quantity'),
          price: required(values.price, 'price'),
        })
      }
    >
      <div className="fields">
        {item.quantity > 1 && (
          <NumberField
            label={t('field.quantity')}
            value={values.quantity}
            onChange={(quantity) => set({ quantity, price: item.price * (quantity ?? 0) })}
          />
        )}
        <NumberField first label={t('stock.total')} {...bind('price')} />
        <ChoiceField label={t('stock.payee')} options={recordOptions(holders, say)} {...bind('purseId')} />
      </div>
    </FormDialog>
  );
}
