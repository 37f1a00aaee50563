import { IconMapPin, IconSend, IconSwords, IconTrash, IconWalk, IconX } from '@tabler/icons-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Input, Outcome } from '#preload/bridge';
import type { RoomView } from '#rules/common/decks/views';
import { BREACH_SIZES } from '#rules/common/model/deck-records';
import { act, attempt, send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { NoteField } from '../../parts/notes/Notes';
import { EyeButton } from '../../parts/players/showing';
import { go } from '../../parts/routes/route';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { Bar } from '../../ui/Pips';
import { ActionButtons, ActionMenu, applicable, IconButton, type Actions } from '../../ui/actions';
import { optionsOf } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { useWords } from '../../ui/words';
import { patchAction } from './FixtureJobDialog';
import { Chooser, RoomContents, RoomDoors } from './RoomContents';
import { percentOf, prospectsOf } from './air-words';
import { walkersAmong, walkTo, type DeckDesk } from './selection';

function RoomAirFacts({
  desk,
  room,
  air,
}: {
  desk: DeckDesk;
  room: RoomView;
  air: NonNullable<RoomView['air']>;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { now } = useStatus();
  const prospects = prospectsOf(words, now, air);
  return (
    <div className="column tight" role="group" aria-label={t('field.air')}>
      <div className="row">
        <span className="dim">{t('field.air')}</span>
        <Bar
          label={t('field.air')}
          value={percentOf(air)}
          max={100}
          tone={air.state === 'breathable' ? undefined : 'warn'}
        />
        <span className="figure">
          <InlineNumber
            label={t('deck.airPercent')}
            value={percentOf(air)}
            onSave={(percent) => attempt('room.edit', { id: room.id, air: percent })}
          />
          %
        </span>
        <span className={`tag ${air.state === 'breathable' ? '' : 'warn'}`}>{t(`air.${air.state}`)}</span>
      </div>
      {prospects.length > 0 && (
        <p className={air.breathableAt === null ? 'warn' : 'dim'}>{prospects.join(' · ')}</p>
      )}
      {!desk.plan.airRuns && <p className="dim small">{t('deck.airStill')}</p>}
    </div>
  );
}

function Breached({ desk, room }: { desk: DeckDesk; room: RoomView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {room.breaches.map((breach) => (
        <div key={breach.id} className="row">
          <span className="warn grow">{t(`breach.${breach.size}.title`)}</span>
          <ActionButtons actions={[patchAction(desk, room, breach)]} />
          <IconButton
            label={t('deck.seal')}
            icon={IconX}
            run={() => send('breach.seal', { id: breach.id })}
          />
        </div>
      ))}
      <Chooser
        label={t('deck.addBreach')}
        options={optionsOf(BREACH_SIZES, (size) => t(`breach.${size}.title`))}
        onChoose={(size) => act('breach.create', { roomId: room.id, size })}
      />
    </>
  );
}

function walkActions(desk: DeckDesk, { id: roomId }: RoomView): Actions {
  const away = desk.picked.filter((who) => who.roomId !== roomId);
  if (away.length === 0) return [];
  const canWalk = walkersAmong(away).length > 0;
  return [
    canWalk && { label: 'deck.go', icon: IconWalk, run: () => void walkTo(desk, { roomId }) },
    canWalk && {
      label: 'deck.send',
      icon: IconSend,
      run: () => void walkTo(desk, { roomId }, { later: true }),
    },
    {
      label: 'deck.put',
      icon: IconMapPin,
      run: () => send('eva.move', { characterIds: away.map(({ id }) => id), roomId }),
    },
  ];
}

export function RoomCard({
  desk,
  room,
  drawing,
}: {
  desk: DeckDesk;
  room: RoomView;
  drawing: boolean;
}): ReactNode {
  const { t, say } = useWords();
  const { id, name, known, volume, air, deck } = room;
  const edit = (patch: Omit<Input<'room.edit'>, 'id'>): Promise<Outcome> =>
    attempt('room.edit', { id, ...patch });
  async function fight(): Promise<void> {
    const characterIds = room.people.flatMap((who) =>
      who.type === 'foe' || who.status === 'dead' ? [] : who.id,
    );
    whenDone(await act('encounter.start', { roomId: id, characterIds }), () => go('encounter'));
  }
  // The name of a room that was just drawn is typed straight away.
  const isNew = desk.isNew && desk.room?.id === id;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const field = isNew ? heading.current?.querySelector('input') : null;
    field?.focus();
    field?.select();
  }, [isNew]);
  const walks = drawing ? [] : applicable(walkActions(desk, room));
  return (
    <>
      <div className="row">
        <h2 className="strong row grow deck-name" ref={heading}>
          <InlineText label={t('deck.roomName')} value={name} onSave={(typed) => edit({ name: typed })} />
        </h2>
        <EyeButton name={name} shown={known} onChange={(shown) => send('players.show', { id, shown })} />
        <ActionMenu
          of={say(name)}
          actions={[
            { label: 'deck.fightHere', icon: IconSwords, run: () => void fight() },
            { label: 'action.remove', icon: IconTrash, run: () => send('room.remove', { id }) },
          ]}
        />
      </div>
      {walks.length > 0 && (
        <div className="row wrap">
          <ActionButtons primary actions={walks} />
        </div>
      )}
      {air && <RoomAirFacts desk={desk} room={room} air={air} />}
      {drawing && (
        <dl className="facts">
          <Fact label={t('field.volume')}>
            <InlineNumber
              label={t('field.volume')}
              value={volume}
              onSave={(typed) => edit({ volume: typed })}
              onClear={() => edit({ volume: null })}
            />
            <span className="dim">{t(room.volumeGiven ? 'deck.unit.volume' : 'deck.unit.volumeDrawn')}</span>
          </Fact>
          <Fact label={t('field.deck')}>
            <InlineNumber label={t('field.deck')} value={deck} onSave={(typed) => edit({ deck: typed })} />
          </Fact>
        </dl>
      )}
      <NoteField id={id} audience="gm" label={t('notes.gm')} />
      {air && <Breached desk={desk} room={room} />}
      <RoomContents desk={desk} room={room} />
      <RoomDoors desk={desk} room={room} drawing={drawing} />
      <NoteField id={id} audience="sheet" label={t('notes.players')} />
    </>
  );
}
