import {
  IconArrowBarToDown,
  IconArrowsExchange,
  IconCoin,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { ItemView } from '#rules/common/items/views';
import type { Named } from '#rules/core/words';
import { matchesAll } from '#words/matching';
import { attempt, send } from '../../api/commands';
import { openDialog } from '../../ui/Dialog';
import { InlineNumber, InlineSpan } from '../../ui/Inline';
import { LongList } from '../../ui/LongList';
import { NameFilter } from '../../ui/NameFilter';
import { Panel } from '../../ui/Panel';
import { Track } from '../../ui/Pips';
import { ActionButtons, ActionMenu, type Action, type Actions } from '../../ui/actions';
import { Tick } from '../../ui/Tick';
import { useWords } from '../../ui/words';
import { noteAction, NoteMark } from '../notes/side-notes';
import { reuseActions } from '../reuse/record-actions';
import { useGameUi } from '../slots/game-ui';
import { takeAllAction } from '../trade/sharing';
import { ItemDialog } from './ItemDialog';
import { useItemColumns, type ItemColumns } from './columns';
import { GiveDialog, SellDialog } from './hand-over';

const FILTER_FROM = 20;

export function addItemAction(holderId: number): Action {
  return { label: 'items.add', icon: IconPlus, run: () => openDialog(<ItemDialog holderId={holderId} />) };
}

function ItemRow({
  item,
  carried,
  columns,
}: {
  item: ItemView;
  carried: boolean;
  columns: ItemColumns;
}): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const game = useGameUi();
  const { id, name, condition, conditionMax, ammo, ammoMax, airLeft } = item;
  const of = (field: string): string => `${say(name)}: ${say({ field })}`;
  const actions: Actions = [
    {
      label: 'action.edit',
      icon: IconPencil,
      run: () => openDialog(<ItemDialog holderId={item.holderId} item={item} />),
    },
    { label: 'items.give', icon: IconArrowsExchange, run: () => openDialog(<GiveDialog item={item} />) },
    carried && { label: 'items.drop', icon: IconArrowBarToDown, run: () => send('item.drop', { id }) },
    { label: 'stock.sell', icon: IconCoin, run: () => openDialog(<SellDialog item={item} />) },
    ...(game.upkeepActions?.(item, 'item') ?? []),
    noteAction(id, name),
    ...reuseActions(item),
    { label: 'action.remove', icon: IconTrash, run: () => send('item.remove', { id }) },
  ];
  return (
    <tr>
      {carried && (
        <td className="snug">
          <Tick
            aria-label={t('items.equip', { name })}
            checked={item.equipped}
            onChange={({ currentTarget }) => send('item.equip', { id, equipped: currentTarget.checked })}
          />
        </td>
      )}
      <td title={say(item.description)}>
        <span className="row wrap">
          {say(name)}
          <NoteMark id={id} name={name} />
          {condition === 0 && <span className="tag warn">{t('condition.broken')}</span>}
          <span className="dim small">{game.describeItem(item, words).join(' · ')}</span>
        </span>
      </td>
      {columns.supply && (
        <td className="snug">
          {ammo !== null && (
            <span className="figure">
              <InlineNumber
                label={of('ammo')}
                value={ammo}
                onSave={(value) => attempt('item.edit', { id, ammo: value })}
              />
              /{ammoMax}
            </span>
          )}
          {columns.air && airLeft !== null && (
            <InlineSpan
              label={of('air')}
              value={airLeft}
              onSave={(air) => attempt('item.edit', { id, air })}
            />
          )}
        </td>
      )}
      {columns.wear && (
        <td className="snug">
          {condition !== null && conditionMax !== null && (
            <Track
              label={of('condition')}
              value={condition}
              max={conditionMax}
              tone={condition === 0 ? 'warn' : undefined}
              onChange={(value) => send('item.edit', { id, condition: value })}
            />
          )}
        </td>
      )}
      <td className="snug">
        <InlineNumber
          label={of('quantity')}
          value={item.quantity}
          onSave={(quantity) => attempt('item.edit', { id, quantity })}
        />
      </td>
      {columns.slots && <td className="snug figure">{item.slots * item.quantity}</td>}
      <td className="snug">
        <ActionMenu of={say(name)} actions={actions} />
      </td>
    </tr>
  );
}

interface ItemsPanelProps {
  /** They are not the crew's, and could all be taken. */
  isLoot?: boolean;
  title: string;
  holder: Named;
  /** Held by a person, so things can be equipped and dropped. */
  carried: boolean;
  items: ItemView[];
  children?: ReactNode;
}

export function ItemsPanel({ title, holder, carried, items, isLoot, children }: ItemsPanelProps): ReactNode {
  const { t, say } = useWords();
  const columns = useItemColumns(items);
  const [filter, setFilter] = useState('');
  const listed = filter === '' ? items : items.filter(({ name }) => matchesAll(say(name), filter));
  // The newest is kept in view, or an item would be added with nothing to show for it.

  return (
    <Panel
      title={title}
      actions={
        <>
          {(items.length >= FILTER_FROM || filter !== '') && (
            <NameFilter value={filter} onChange={setFilter} />
          )}
          <ActionButtons
            actions={[isLoot && items.length > 0 && takeAllAction(holder), addItemAction(holder.id)]}
          />
        </>
      }
    >
      {children}
      {items.length === 0 ? (
        <p className="hint">{t('items.empty')}</p>
      ) : (
        <table className="grid">
          <thead>
            <tr>
              <th colSpan={carried ? 2 : 1}>{t(carried ? 'items.equippedAndItem' : 'items.item')}</th>
              {columns.supply && <th className="snug">{t(columns.air ? 'items.supply' : 'field.ammo')}</th>}
              {columns.wear && <th className="snug">{t('field.condition')}</th>}
              <th className="snug" colSpan={columns.slots ? 1 : 2}>
                {t('items.quantity')}
              </th>
              {columns.slots && (
                <th className="snug" colSpan={2}>
                  {t('field.slots')}
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            <LongList as="tr" all={listed} current={listed.at(-1)}>
              {(item) => <ItemRow key={item.id} item={item} carried={carried} columns={columns} />}
            </LongList>
          </tbody>
        </table>
      )}
    </Panel>
  );
}
