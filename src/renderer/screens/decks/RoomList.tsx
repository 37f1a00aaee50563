import { UnstyledButton } from '@mantine/core';
import { IconWalk } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Param } from '#rules/core/words';
import { useStatus } from '../../api/queries';
import { decksOf } from '../../parts/decks/StillPlan';
import { LongList } from '../../ui/LongList';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { percentOf, prospectsOf } from './air-words';
import { walkersAmong, walkTo, type DeckDesk, type Goal } from './selection';

/** The plan as a table, for the keyboard and for screen readers. */
export function RoomList({ desk, drawing }: { desk: DeckDesk; drawing: boolean }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { now, campaign } = useStatus();
  const { rooms, doors, place, outside } = desk.plan;
  const hasDecks = decksOf(rooms).length > 1;
  const canWalk = !drawing && walkersAmong(desk.picked).length > 0;
  const exitsOf = (id: number): string =>
    doors
      .filter(({ roomId, toRoomId }) => roomId === id || toRoomId === id)
      .map(
        ({ roomId, beyond, state }) =>
          `${say(beyond[roomId === id ? 0 : 1])} (${t(`door.state.${state}`).toLowerCase()})`,
      )
      .join(', ');
  const goTo = (goal: Goal, name: Param): ReactNode => (
    <td className="snug">
      {canWalk && (
        <IconButton
          label={t('deck.goTo', { room: name })}
          icon={IconWalk}
          run={() => void walkTo(desk, goal)}
        />
      )}
    </td>
  );
  return (
    <div className="plan-list">
      <table className="grid" aria-label={t('deck.of', { place })}>
        <thead>
          <tr>
            <th>{t('field.roomId')}</th>
            {campaign.suitAir && <th>{t('field.air')}</th>}
            <th>{t('deck.contents')}</th>
            <th>{t('deck.doors')}</th>
            <td style={{ border: 0 }} />
          </tr>
        </thead>
        <tbody>
          <LongList all={rooms} current={desk.room} as="tr">
            {(room) => (
              <tr key={room.id} aria-current={room.id === desk.room?.id}>
                <td>
                  <UnstyledButton
                    className="strong deck-link"
                    onClick={() => desk.select({ kind: 'room', id: room.id })}
                  >
                    {say(room.name)}
                  </UnstyledButton>
                  <div className="dim small">
                    {[hasDecks && t('deck.number', { deck: room.deck }), !room.known && t('deck.unknown')]
                      .filter(Boolean)
                      .join(' · ')}
                  </div>
                </td>
                {room.air && (
                  <td className={room.air.state === 'breathable' && room.air.thinAt === null ? '' : 'warn'}>
                    {[
                      `${percentOf(room.air)}%`,
                      t(`air.${room.air.state}`),
                      ...room.breaches.map(({ size }) => t(`breach.${size}`)),
                      ...prospectsOf(words, now, room.air),
                    ].join(' · ')}
                  </td>
                )}
                <td>{say([...room.people, ...room.modules, ...room.items])}</td>
                <td className="dim">{exitsOf(room.id)}</td>
                {goTo({ roomId: room.id }, room)}
              </tr>
            )}
          </LongList>
          <tr>
            <td className="strong">{t('deck.outside')}</td>
            {campaign.suitAir && <td>{t(place.airOutside ? 'air.breathable' : 'air.vacuum')}</td>}
            <td colSpan={2}>{say(outside)}</td>
            {goTo({ placeId: place.id, zone: 'outside' }, t('deck.outside'))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
