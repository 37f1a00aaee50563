import { UnstyledButton } from '@mantine/core';
import { IconHandGrab, IconPackageImport, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { RoomView } from '#rules/common/decks/views';
import { isConscious } from '#rules/common/model/lookup';
import { act, send } from '../../api/commands';
import { launchAction } from '../../parts/fight/fight-actions';
import { ItemDialog } from '../../parts/items/ItemDialog';
import { href } from '../../parts/routes/route';
import { takeAllAction } from '../../parts/trade/sharing';
import { openDialog } from '../../ui/Dialog';
import { InlineChoice } from '../../ui/InlineChoice';
import { ActionButtons, IconButton } from '../../ui/actions';
import { recordOptions, type Option } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { DoorState } from './DoorCard';
import type { DeckDesk } from './selection';

export function CardPart({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="column tight" role="group" aria-label={title}>
      <div className="row">
        <h3 className="caption grow">{title}</h3>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A list that does something with its choice, and then shows its prompt again. */
export function Chooser<Value extends string | number>({
  label,
  options,
  onChoose,
}: {
  label: string;
  options: Option<Value>[];
  onChoose: (value: Value) => Promise<unknown>;
}): ReactNode {
  return (
    options.length > 0 && (
      <InlineChoice<Value | null>
        label={label}
        options={[{ value: null, label }, ...options]}
        value={null}
        onSave={async (value) => value !== null && onChoose(value)}
      />
    )
  );
}

export function RoomDoors({
  desk,
  room,
  drawing,
}: {
  desk: DeckDesk;
  room: RoomView;
  drawing: boolean;
}): ReactNode {
  const { t, say } = useWords();
  const doors = desk.plan.doors.filter(({ roomId, toRoomId }) => roomId === room.id || toRoomId === room.id);
  const others = desk.plan.rooms.filter(({ id }) => id !== room.id);
  return (
    <CardPart title={t('deck.doors')}>
      {doors.map((door) => (
        <div key={door.id} className="row">
          <UnstyledButton
            className="grow clip deck-link"
            onClick={() => desk.select({ kind: 'door', id: door.id })}
          >
            {say(door.beyond[door.roomId === room.id ? 0 : 1])}
            {door.secret && <span className="dim"> · {t('door.secret')}</span>}
          </UnstyledButton>
          <DoorState door={door} label={say(door.title)} />
        </div>
      ))}
      {(drawing || doors.length === 0) && (
        <Chooser
          label={t('deck.addDoor')}
          options={[
            { value: 0, label: t('deck.outside') },
            ...others.map(({ id, name, deck }) => ({
              value: id,
              label: deck === room.deck ? say(name) : `${say(name)} · ${t('deck.number', { deck })}`,
            })),
          ]}
          onChoose={(id) =>
            act('door.create', { roomId: room.id, toRoomId: id || null, type: id ? 'door' : 'airlock' })
          }
        />
      )}
    </CardPart>
  );
}

export function RoomContents({ desk, room }: { desk: DeckDesk; room: RoomView }): ReactNode {
  const { t, say } = useWords();
  const { plan, picked, walkers } = desk;
  const taker = [...picked, ...walkers].find((who) => who.roomId === room.id && isConscious(who));
  const elsewhere = plan.rooms.filter(({ id }) => id !== room.id);
  const modules = [...plan.loose.modules, ...elsewhere.flatMap((each) => each.modules)];
  const items = [...plan.loose.items, ...elsewhere.flatMap((each) => each.items)];
  const add = (
    <>
      {room.items.length > 1 && (
        <IconButton
          label={t('loot.takeAll')}
          icon={IconPackageImport}
          run={takeAllAction(room, taker?.id).run}
        />
      )}
      <IconButton
        label={t('items.add')}
        icon={IconPlus}
        run={() => openDialog(<ItemDialog holderId={plan.place.id} roomId={room.id} />)}
      />
    </>
  );
  return (
    <CardPart title={t(room.searched ? 'deck.contents.searched' : 'deck.contents')} actions={add}>
      {room.encounters.map(({ id, name, state }) => (
        <div key={id} className="row">
          <a className="grow clip" href={href('encounter', id)}>
            {say(name)}
          </a>
          {state === 'prepared' && <ActionButtons actions={[launchAction(id)]} />}
        </div>
      ))}
      {room.people.length > 0 && <p>{say(room.people)}</p>}
      {room.modules.map(({ id, name, state }) => (
        <a key={id} className="row" href={href('ship', plan.place.id)}>
          <span className="grow clip">▪ {say(name)}</span>
          {state !== 'running' && (
            <span className={`tag ${state === 'broken' ? 'warn' : ''}`}>{t(`modules.state.${state}`)}</span>
          )}
        </a>
      ))}
      {room.items.map(({ id, name, quantity, known }) => (
        <div key={id} className="row">
          <span className={`grow clip ${known ? '' : 'dim'}`} title={say(name)}>
            ◆ {quantity > 1 ? t('item.several', { item: name, quantity }) : say(name)}
          </span>
          {taker && (
            <IconButton
              label={t('deck.take', { who: taker, item: name })}
              icon={IconHandGrab}
              run={() => send('item.give', { id, toId: taker.id })}
            />
          )}
        </div>
      ))}
      <Chooser
        label={t('deck.putHere')}
        options={recordOptions([...modules, ...items], say)}
        onChoose={(id) =>
          modules.some((module) => module.id === id)
            ? act('module.edit', { id, roomId: room.id })
            : act('item.edit', { id, roomId: room.id })
        }
      />
    </CardPart>
  );
}
