import { expect, test } from 'vitest';
import { Session } from '../../../support/session';

test('the ships of a past fight are listed only when asked for, and one that the GM removed still is', () => {
  const game = new Session({ game: 'deep-sleep' });
  const { id: own } = game.do('deep-sleep.buildShip', { template: 'cutter' });
  const { id: rival } = game.do('deep-sleep.buildShip', { template: 'raider', ours: false });
  const { placeIds } = game.do('deep-sleep.startShipFight', {
    placeIds: [own, rival],
    template: 'cutter',
    count: 2,
  });
  const listed = (input = {}) =>
    game.do('view.places', input).flatMap(({ id, type }) => (type === 'ship' ? id : []));
  expect(listed()).toEqual(placeIds);
  game.do('encounter.end');
  game.do('place.remove', { id: rival, removed: true });
  expect(listed()).toEqual([own, rival]);
  expect(listed({ alsoId: placeIds[3] })).toEqual([own, rival, placeIds[3]]);
});
