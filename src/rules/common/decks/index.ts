import type { Feature, Telling } from '../model/feature';
import { peopleAt } from '../model/rooms';
import { subjectOf, tellEach } from '../model/telling';
import { knownPlans } from './drawing';
import { previewViews } from './previews';
import { searchOperations, searchTimers } from './search';
import { deckViews } from './views';

const ifRoomSeen: Telling = ({ ctx, said }) => {
  const room = ctx.store.find('room', subjectOf(said.params['room']));
  return room && peopleAt(ctx, room.placeId).some((who) => who.type === 'player' && who.roomId === room.id)
    ? 'whole'
    : null;
};

export const deckFeature = {
  operations: { ...searchOperations, ...deckViews, ...previewViews },
  timers: searchTimers,
  tellings: tellEach(ifRoomSeen, ['event.item.searched', 'event.item.searchedInVain']),
  scene: (ctx) => ({ decks: knownPlans(ctx) }),
} satisfies Feature;
