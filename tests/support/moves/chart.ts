import { SPANS } from './common';

export const favourites = ['voyage.start'];

export function moves({ one, id, flag, small, source }) {
  const among = (kind, test) => one(source.all(kind).filter(test))?.id ?? 999_999;
  const ship = () => among('place', ({ type, archived }) => type === 'ship' && !archived);
  const traveller = () => ({ placeId: one(source.all('voyage'))?.placeId ?? 999_999 });
  const voyage = () => ({
    placeId: ship(),
    ...one([
      { toId: id('system') },
      { toId: id('system') },
      { toId: id('system'), withIds: [id('place')] },
      { toId: id('place'), seconds: one(SPANS) || 1, fuel: small() },
    ]),
  });
  return {
    'system.create': () => ({ name: 'Nowhere', column: 3 * small(), row: 2 * small() }),
    'system.edit': () => ({ id: id('system'), ...one([{ row: 5 + small() }, { factionId: id('faction') }]) }),
    'system.remove': () => ({ id: id('system') }),
    'chart.clear': () => ({}),
    'chart.show': () => ({ shown: flag() }),
    'lane.create': () => ({ fromId: id('system'), toId: id('system'), fuel: small() }),
    'lane.edit': () => ({ id: id('lane'), ...one([{ known: flag() }, { fuel: small() }]) }),
    'lane.remove': () => ({ id: id('lane') }),
    'generate.cluster': () => ({ count: 2 + small() }),
    'voyage.start': voyage,
    'voyage.go': voyage,
    'voyage.halt': traveller,
    'voyage.resume': traveller,
    'crew.eating': () => ({ characterIds: [id('character'), id('character')], eats: flag() }),
    'calendar.set': () =>
      one([
        { calendar: 'days' },
        { calendar: 'earth', today: '2187-01-30' },
        { calendar: 'numbered', today: '350-1105' },
      ]),
  };
}
