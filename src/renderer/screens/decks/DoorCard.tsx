import { IconLockOpen, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { DoorView } from '#rules/common/decks/views';
import { DOOR_STATES, DOOR_TYPES } from '#rules/common/model/deck-records';
import { act, attempt, send } from '../../api/commands';
import { useLiveResult, useStatus } from '../../api/queries';
import { Warning } from '../../ui/Dialog';
import { InlineSpan } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { CheckField, optionsOf } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { cutAction } from './FixtureJobDialog';
import { percentOf, prospectsOf } from './air-words';
import type { DeckDesk } from './selection';

export function DoorState({ door, label }: { door: DoorView; label: string }): ReactNode {
  const { t } = useWords();
  if (door.type === 'opening') return <span className="dim">{t('door.kind.opening')}</span>;
  return (
    <InlineChoice
      label={label}
      options={optionsOf(DOOR_STATES, (state) => t(`door.state.${state}`))}
      value={door.state}
      onSave={(state) => act('door.set', { id: door.id, state })}
    />
  );
}

/** For the keyboard, what pointing at the door shows on the plan. */
function Consequences({ desk, door }: { desk: DeckDesk; door: DoorView }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { now, campaign } = useStatus();
  const { rooms = [], victims = [] } =
    useLiveResult('view.door', campaign.suitAir ? { id: door.id } : null) ?? {};
  const sides = rooms.flatMap(({ id, air }) =>
    desk.plan.rooms
      .filter((room) => room.id === id && (id === door.roomId || id === door.toRoomId))
      .map((room) => ({ room, air })),
  );
  return (
    sides.length > 0 && (
      <div className="column tight">
        <h3 className="caption">{t(door.state === 'open' ? 'deck.ifClosed' : 'deck.ifOpened')}</h3>
        {sides.map(({ room, air }) => (
          <p key={room.id}>
            {say(room.name)}: {[`${percentOf(air)}%`, ...prospectsOf(words, now, air)].join(' · ')}
          </p>
        ))}
        {victims.length > 0 && <Warning>{t('eva.exposed', { people: victims })}</Warning>}
      </div>
    )
  );
}

export function DoorCard({ desk, door }: { desk: DeckDesk; door: DoorView }): ReactNode {
  const { t, say } = useWords();
  const { campaign } = useStatus();
  const { id, state, type, secret, seconds, beyond, kind } = door;
  const usual = type === 'airlock' ? campaign.airlockSeconds : campaign.doorSeconds;
  return (
    <>
      <div className="row top">
        <h2 className="strong grow">{`${say(beyond[1])} — ${say(beyond[0])}`}</h2>
        <ActionMenu
          of={say(door.title)}
          actions={[{ label: 'action.remove', icon: IconTrash, run: () => send('door.remove', { id }) }]}
        />
      </div>
      {state === 'locked' && (
        <div className="row wrap">
          <ActionButtons
            primary
            actions={[
              cutAction(desk, door),
              {
                label: 'deck.unlock',
                icon: IconLockOpen,
                run: () => send('door.set', { id, state: 'closed' }),
              },
            ]}
          />
        </div>
      )}
      <dl className="facts">
        <Fact label={t('field.status')}>
          <DoorState door={door} label={t('field.status')} />
        </Fact>
        <Fact label={t('field.type')}>
          <InlineChoice
            label={t('field.type')}
            options={optionsOf(DOOR_TYPES, (each) => t(`door.type.${each}`))}
            value={type}
            onSave={(chosen) =>
              act('door.edit', { id, type: chosen, ...(type === 'opening' && { state: 'closed' }) })
            }
          />
          {kind !== type && <span className="tag">{t(`door.kind.${kind}`)}</span>}
        </Fact>
        <Fact label={t('deck.timeToPass')}>
          <InlineSpan
            label={t('deck.timeToPass')}
            value={seconds ?? usual}
            onSave={(typed) => attempt('door.edit', { id, seconds: typed === usual ? null : typed })}
          />
        </Fact>
      </dl>
      <CheckField
        label={t('door.secret.about')}
        value={secret}
        onChange={(on) => send('door.edit', { id, secret: on })}
      />
      <Consequences desk={desk} door={door} />
    </>
  );
}
