import { SPANS } from './common';

export const favourites = ['deck.go'];

export function moves({ one, id, flag, small, source }) {
  const person = () => id('character');
  const people = () => ({ characterIds: [person()] });
  const among = (kind, test) => one(source.all(kind).filter(test))?.id ?? 999_999;
  const suited = () => among('character', ({ suitId }) => suitId !== null);
  const door = () => one(source.all('door'));
  const state = () => one(['open', 'open', 'closed', 'locked']);
  const box = (x, y) => [
    [x, y],
    [x + 4, y],
    [x + 4, y + 3],
    [x, y + 3],
  ];
  return {
    'room.create': () => ({
      placeId: id('place'),
      name: 'Nook',
      volume: 10 * small(),
      air: one([undefined, 0, 60, 100]),
    }),
    'room.edit': () => ({
      id: id('room'),
      ...one([
        { air: 25 * small() },
        { volume: 7.5 * small() },
        { volume: null },
        { deck: small() },
        { outline: box(4 * small(), 9) },
      ]),
    }),
    'room.remove': () => ({ id: id('room') }),
    'room.split'() {
      const room = one(source.all('room'));
      const x = room
        ? (Math.min(...room.outline.map(([at]) => at)) + Math.max(...room.outline.map(([at]) => at))) / 2
        : 0;
      return {
        id: room?.id ?? 999_999,
        line: [
          [x, -50],
          [x, 50],
        ],
      };
    },
    'room.merge'() {
      const { roomId, toRoomId } = door() ?? {};
      return { id: roomId ?? 999_999, otherId: toRoomId ?? 999_999 };
    },
    'deck.picture': () => ({
      placeId: id('place'),
      portrait: one([null, source.all('character').find(({ portrait }) => portrait)?.portrait ?? null]),
      corners: [
        [0, 0],
        [10 * small(), 8],
      ],
    }),
    'door.create': () => ({
      roomId: id('room'),
      toRoomId: one([null, id('room'), id('room')]),
      type: one(['door', 'airlock', 'opening']),
    }),
    'door.set': () => ({ id: id('door'), state: state() }),
    'door.edit': () => ({
      id: id('door'),
      ...one([{ secret: flag() }, { type: 'opening' }, { seconds: 20 * small() }]),
    }),
    'door.remove': () => ({ id: id('door') }),
    'place.dock': () => ({
      id: id('place'),
      toId: id('place', 'room'),
      type: one(['airlock', 'door', 'opening']),
    }),
    'place.undock': () => ({ id: id('place') }),
    'breach.create': () => ({ roomId: id('room'), size: one(['pinhole', 'hole', 'gash']) }),
    'breach.seal': () => ({ id: id('breach') }),
    'deck.walk': () => ({ characterIds: [person(), person()], roomId: id('room'), suitUp: flag() }),
    'deck.go': () => ({
      ...people(),
      ...one([{ roomId: id('room') }, { roomId: id('room') }, { placeId: id('place'), zone: 'outside' }]),
      suitUp: flag(),
    }),
    'deck.return': () => ({ ...people(), go: flag() }),
    'deck.walkOn': () => ({
      characterIds: [among('character', ({ walkId }) => walkId !== null)],
      suitUp: flag(),
      go: flag(),
    }),
    'deck.halt': people,
    'deck.carry': () => ({ characterId: person(), bodyId: one([null, person(), person()]) }),
    'deck.search': () => ({ ...people(), go: flag() }),
    'deck.job': () => ({
      targetId: one([id('breach'), among('door', (each) => each.state === 'locked')]),
      workerId: person(),
      whenBusy: one(['queue', 'switch']),
      autoRefill: flag(),
    }),
    'eva.leak': () => ({ characterId: suited(), leaking: one([true, true, false]) }),
    'eva.foam': () => ({ characterId: suited() }),
    'eva.share'() {
      const characterId = suited();
      const toId = among('character', (who) => who.suitId !== null && who.id !== characterId);
      return { characterId, toId, seconds: one([undefined, 60, one(SPANS)]) };
    },
    'generate.plan': () => ({ placeId: id('place'), rooms: 4 + small() }),
  };
}
