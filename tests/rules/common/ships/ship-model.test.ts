import { expect, test } from 'vitest';
import { Session } from '../../../support/session';

test.each([
  ['ring', ['ship.hull', 'field.condition'], true],
  ['deep-sleep', ['field.hitPoints'], false],
  ['starlight', ['ship.hull'], false],
])(
  'a ship of %s shows and goes by its own figures, and keeps the others for scripts',
  (id, labels, breaks) => {
    const game = new Session({ game: id });
    const ship = game.do('place.create', { name: 'Tug', integrity: 50, condition: 0, conditionMax: 5 }).id;
    const { meters } = game.do('players.scene').ships[0];
    expect(meters.map(({ label }) => label.key).filter((key) => !key.startsWith('content.'))).toEqual(labels);
    expect(game.do('view.place', { id: ship })).toMatchObject({
      emergency: breaks,
      condition: breaks ? 0 : null,
    });
    expect(game.get(ship)).toMatchObject({ integrity: 50, condition: 0 });
  },
);
