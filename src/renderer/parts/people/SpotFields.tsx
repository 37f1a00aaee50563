import type { ReactNode } from 'react';
import { ZONES, type Character, type Zone } from '#rules/common/model/records';
import { useLiveResult, useView } from '../../api/queries';
import { ChoiceField, optionsOf, recordOptions, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export interface Spot {
  placeId: number;
  zone: Zone;
  roomId?: number;
}

/** A room is named only for someone who goes by rooms, so that a plan alone changes no dialog's answer. */
export function usualSpot(who: Pick<Character, 'placeId' | 'zone' | 'roomId' | 'byRoom'>): Spot {
  const { placeId, zone, roomId, byRoom } = who;
  return roomId === null
    ? { placeId, zone }
    : { placeId, zone: 'inside', roomId: byRoom ? roomId : undefined };
}

export function isAt(
  who: Pick<Character, 'placeId' | 'zone' | 'roomId'>,
  { placeId, zone, roomId }: Spot,
): boolean {
  if (roomId !== undefined) return who.roomId === roomId;
  return who.placeId === placeId && (who.roomId === null ? who.zone : 'inside') === zone;
}

export function SpotFields({ value, onChange, first }: Binding<Spot> & { first?: boolean }): ReactNode {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter((place) => !place.archived);
  const rooms = useLiveResult('view.rooms', { placeId: value.placeId }) ?? [];
  return (
    <div className="fields">
      <ChoiceField
        first={first}
        label={t('eva.place')}
        options={recordOptions(places, say)}
        value={value.placeId}
        onChange={(placeId) => onChange({ zone: value.zone, placeId })}
      />
      <ChoiceField<Zone | number>
        label={t('eva.zone')}
        options={[...optionsOf(ZONES, (zone) => t(`zone.${zone}`)), ...recordOptions(rooms, say)]}
        value={value.roomId ?? value.zone}
        onChange={(chosen) =>
          onChange({
            placeId: value.placeId,
            ...(typeof chosen === 'number' ? { zone: 'inside', roomId: chosen } : { zone: chosen }),
          })
        }
      />
    </div>
  );
}
