import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { FULL_SUIT } from '#rules/common/air/tank';
import { ITEM_ROLES, type Item, type Stats } from '#rules/common/model/records';
import { readSpan } from '#rules/core/typed-time';
import type { Text } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog } from '../../ui/Dialog';
import {
  CheckField,
  ChoiceField,
  NumberField,
  optionsOf,
  SpanField,
  TextField,
  useDraft,
} from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { useGameUi } from '../slots/game-ui';
import { useItemColumns } from './columns';
import {
  NameField,
  TemplateField,
  WearFields,
  wearInput,
  wearOf,
  type TemplateForm,
  type Wear,
} from './shared-fields';

interface Values {
  template: string | null;
  name: Text;
  description: Text;
  role: Item['role'];
  quantity: number | null;
  slots: number | null;
  price: number | null;
  ammoMax: number | null;
  wear: Wear;
  airMax: string;
  donning: string;
  stats: Stats;
  pay: boolean;
}

function valuesOf(item: Partial<Item>, span: (seconds: number) => string): Values {
  const {
    template = null,
    name = '',
    description = '',
    role = 'gear',
    quantity = 1,
    slots = 1,
    price = 0,
    ammoMax = null,
    stats = {},
  } = item;
  const [airMax, donning] = [span(item.airMax ?? FULL_SUIT), span(item.donningSeconds ?? 0)];
  return {
    template,
    name,
    description,
    role,
    quantity,
    slots,
    price,
    ammoMax,
    stats,
    wear: wearOf(item),
    airMax,
    donning,
    pay: false,
  };
}

interface ItemDialogProps {
  holderId?: number;
  roomId?: number;
  item?: Item;
  asTemplate?: TemplateForm<Partial<Item>>;
}

export function ItemDialog({ holderId, roomId, item, asTemplate }: ItemDialogProps): ReactNode {
  const start = item ?? asTemplate?.start;
  const { t, span } = useWords();
  const { ItemFields } = useGameUi();
  const { items: templates } = useView('view.catalogue', {});
  const columns = useItemColumns(item ? [item] : []);
  const { values, bind, set } = useDraft(valuesOf(start ?? {}, span));
  const { role, name, description, ammoMax, stats, template } = values;
  const holdsAir = role === 'suit' || role === 'lifeSupport';

  function fillFrom(chosen: Partial<Item> = {}): void {
    set({ ...valuesOf(chosen, span), pay: values.pay });
  }

  function submit(): Promise<Outcome> {
    const [quantity, price] = [required(values.quantity, 'quantity'), values.price ?? 0];
    const fields = {
      name,
      description,
      role,
      quantity,
      price,
      ammoMax,
      stats,
      slots: required(values.slots, 'slots'),
      ...wearInput(values.wear),
      ...(holdsAir ? { airMax: readSpan(values.airMax) } : {}),
      ...(role === 'suit' ? { donningSeconds: readSpan(values.donning) } : {}),
    };
    if (item) return attempt('item.edit', { id: item.id, ...fields });
    const filled = { ammo: ammoMax, air: fields.airMax };
    if (asTemplate) return asTemplate.save({ ...fields, ...filled });
    return attempt('item.add', {
      holderId,
      roomId,
      ...fields,
      ...filled,
      template: template ?? undefined,
      paid: values.pay ? price * quantity : 0,
    });
  }

  return (
    <FormDialog
      title={asTemplate?.title ?? t(item ? 'items.edit' : 'items.add')}
      width={600}
      submitLabel={t(item || asTemplate ? 'action.save' : 'action.add')}
      onSubmit={submit}
      aside={
        item
          ? item.template && <span className="tag">{t('items.starter')}</span>
          : !asTemplate && <CheckField label={t('items.pay')} {...bind('pay')} />
      }
    >
      {!start && <TemplateField first={false} templates={templates} value={template} onChange={fillFrom} />}
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
        <NameField templates={start ? [] : templates} onPick={fillFrom} {...bind('name')} />
        <ChoiceField
          label={t('field.role')}
          options={optionsOf(ITEM_ROLES, (each) => t(`items.role.${each}`))}
          {...bind('role')}
        />
      </div>
      <div className="fields">
        <NumberField label={t('field.quantity')} {...bind('quantity')} />
        {columns.slots && <NumberField label={t('items.slotsEach')} {...bind('slots')} />}
        <NumberField label={t('field.price')} {...bind('price')} />
        <NumberField label={t('field.ammoMax')} placeholder={t('value.none')} {...bind('ammoMax')} />
      </div>
      {columns.wear && <WearFields {...bind('wear')} />}
      {holdsAir && columns.air && (
        <div className="fields">
          <SpanField label={t('field.airMax')} {...bind('airMax')} />
          {role === 'suit' && <SpanField label={t('field.donningSeconds')} {...bind('donning')} />}
        </div>
      )}
      <ItemFields role={role} {...bind('stats')} />
      <TextField long label={t('field.description')} {...bind('description')} />
    </FormDialog>
  );
}
