import type { RuleEntry } from '../model/starter-content';

function entry(id: string, events: string[]): RuleEntry {
  return { key: `rule.${id}`, events: events.map((code) => `event.${code}`) };
}

/** The entries of the reference that are the same in every game. */
export const DECK_RULINGS = [
  entry('rooms', ['ship.door.', 'ship.dock.', 'ship.room.']),
  entry('roomAir', ['air.room.', 'ship.breach.']),
  entry('walking', ['crew.walk.', 'crew.entered', 'item.search']),
  entry('wayBack', ['air.turnBack', 'air.cutOff', 'air.leaks', 'air.foamed', 'air.shared']),
];
