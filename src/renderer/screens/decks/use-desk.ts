import { useState } from 'react';
import type { WalkerView } from '#rules/common/decks/previews';
import type { PlanView, RoomView } from '#rules/common/decks/views';
import { isConscious } from '#rules/common/model/lookup';
import { keyOfSpot } from '#rules/common/model/spots';
import { subjectOf } from '#rules/common/model/telling';
import { useKept } from '../../api/kept';
import { useStatus, useView } from '../../api/queries';
import { decksOf } from '../../parts/decks/StillPlan';
import type { DeckDesk, Selected } from './selection';

/** The players' characters who are at a place that is not theirs, or if they have split up the most who are together. */
function usualPicks({ place }: PlanView, walkers: WalkerView[]): number[] {
  const here = place.ours
    ? []
    : walkers.filter(
        (who) => who.type === 'player' && who.placeId === place.id && isConscious(who) && !who.away,
      );
  const [largest = []] = [...Map.groupBy(here, keyOfSpot).values()].toSorted((a, b) => b.length - a.length);
  return largest.map(({ id }) => id);
}

/** `linkedId` is a room that the address names. */
export function useDeckDesk(plan: PlanView, linkedId: number | undefined): DeckDesk {
  const placeId = plan.place.id;
  const walkers = useView('view.walkers', { placeId });
  const { stop } = useStatus();
  const [pickedIds, pick] = useKept<number[] | null>(`decks.picked ${placeId}`, null);
  const picked = walkers.filter(({ id }) => (pickedIds ?? usualPicks(plan, walkers)).includes(id));
  const roomOf = (id: number | null | undefined): RoomView | undefined =>
    plan.rooms.find((room) => room.id === id);

  // A room that was just entered takes the card from whatever had it before.
  const entry = stop?.events.findLast(({ message }) => message.code === 'event.crew.entered');
  const entered = roomOf(subjectOf(entry?.message.params['room']));
  const occasion = `${linkedId} ${entered && entry?.id}`;
  const [chosen, choose] = useState<{ selection: Selected; occasion: string }>();
  const selection =
    chosen?.occasion === occasion || (chosen && !entered && chosen.occasion.startsWith(`${linkedId} `))
      ? chosen.selection
      : undefined;
  const followed = entered ?? picked.map(({ roomId }) => roomOf(roomId)).find(Boolean);
  const door = selection?.kind === 'door' ? plan.doors.find(({ id }) => id === selection.id) : undefined;
  const room =
    selection?.kind === 'room'
      ? roomOf(selection.id)
      : door || selection?.kind === 'place'
        ? undefined
        : (selection === undefined && roomOf(linkedId)) || followed;

  // Another deck is shown until the card moves on.
  const [shown, show] = useState<{ deck: number; roomId: number | undefined }>();
  const deck =
    (shown && (shown.roomId === room?.id || !room) ? shown.deck : undefined) ??
    room?.deck ??
    door?.drawn[0]?.deck ??
    decksOf(plan.rooms)[0] ??
    1;
  return {
    plan,
    walkers,
    picked,
    pick,
    room,
    door,
    isNew: selection?.kind === 'room' && selection.isNew === true,
    select(next) {
      choose({ selection: next, occasion });
      show({ deck, roomId: undefined });
    },
    deck,
    showDeck: (next) => show({ deck: next, roomId: room?.id }),
  };
}
