import { describe, expect, test } from 'vitest';
import { duel, SleepTable, three } from '../../../support/deep-sleep';
import { DAY } from '../../../support/session';

function crewed(stats = {}) {
  const game = new SleepTable();
  const kite = game.ship('Kite', stats);
  const target = (characteristic) => game.do('deep-sleep.shipOdds', { placeId: kite, characteristic }).target;
  return { game, kite, target };
}

describe('stations', () => {
  test.each([
    ['pilot', { piloting: 2 }, 'manoeuvrability'],
    ['gunner', { shooting: 1, tactics: 2 }, 'firepower'],
    ['engineer', { repair: 2, systems: 1 }, 'systems'],
    ['sensorOfficer', { attention: 2 }, 'sensors'],
    ['pilot', { navigation: 2 }, 'hypernavigation'],
  ])('the %s adds the better of %j to %s', (crewRole, skills, characteristic) => {
    const { game, target } = crewed();
    expect(target(characteristic)).toBe(10);
    game.person('Ann', { crewRole }, skills);
    expect(target(characteristic)).toBe(12);
  });

  test('an untrained, unconscious or absent holder adds 0', () => {
    const { game, kite, target } = crewed();
    const [ann, bo] = [game.person('Ann', { crewRole: 'pilot' }, { piloting: 2 }), game.person('Bo')];
    const after = (name, input) => {
      game.do(name, input);
      return target('manoeuvrability');
    };
    expect([
      after('deep-sleep.takeStation', { placeId: kite, role: 'pilot', officerId: bo }),
      after('deep-sleep.takeStation', { placeId: kite, role: 'pilot', officerId: ann }),
      after('character.edit', { id: ann, status: 'down' }),
      after('character.revive', { id: ann }),
      after('eva.move', { characterIds: [ann], placeId: game.ship('Dock'), zone: 'inside' }),
    ]).toEqual([10, 12, 10, 12, 10]);
  });

  test('the AI, an active module and an unnamed crew each add theirs', () => {
    const { game, kite, target } = crewed({ ai: 'sensors', crewSkill: 2 });
    const id = game.module(kite, 'deepScanner');
    expect([target('sensors'), target('hull')]).toEqual([14, 10]);
    game.do('module.edit', { id, stats: { harm: 'disabled' } });
    game.do('place.edit', { id: kite, stats: { aiOut: true } });
    expect(target('sensors')).toBe(12);
  });

  test('anyone aboard may spend Fate on the roll', () => {
    const { game, kite } = crewed();
    const cook = game.person('Cook', { fate: 1 });
    expect(
      game.do('deep-sleep.shipCheck', { placeId: kite, characteristic: 'sensors' }, [11, 10].flatMap(three), {
        'check:reroll': `fate:${cook}`,
      }).passed,
    ).toBe(true);
  });
});

test('a sixth module, a characteristic of 17 and a shield of 7 warn and are kept; impossible values are refused', () => {
  const { game, kite } = crewed({ slots: 5 });
  for (let fitted = 0; fitted < 5; fitted++) game.module(kite, 'sickBay');
  expect(game.warnings).toEqual([]);
  game.module(kite, 'sickBay');
  expect([game.warnings, game.state().module.length]).toEqual([['Kite: more modules (6) than slots (5)'], 6]);
  game.do('place.edit', { id: kite, stats: { hull: 17, shield: 7 } });
  expect(game.warnings).toEqual([
    "Kite: Hull 17 is outside the rules' 6–16",
    "Kite: Shield 7 is outside the rules' 2–5",
  ]);
  expect(game.stats(kite)).toMatchObject({ hitPoints: 170, hitPointsMax: 170 });
  expect(game.refusal('place.edit', { id: kite, stats: { hitPoints: -1 } })).toBe(
    'Hit points: must be at least 0.',
  );
  expect(game.refusal('place.edit', { id: kite, stats: { damage: '2x6' } })).toContain(
    'Cannot read “2x6” as dice',
  );
});

describe('damage', () => {
  test('the strongest shield comes off each hit, never below 0', () => {
    const { game, kite } = crewed({ shield: 2 });
    const hit = (amount) => {
      game.do('deep-sleep.hitShip', { placeId: kite, amount });
      return game.stats(kite).hitPoints;
    };
    expect([hit(1), hit(7)]).toEqual([100, 95]);
    game.do('module.switch', { id: game.module(kite, 'shieldProjector'), on: true });
    expect(hit(7)).toBe(93);
  });

  test.each(['lifeSupportOut', 'enginesOut', 'aiOut'])(
    'a hit of a quarter of full hit points offers %s',
    (outage) => {
      const { game, kite } = crewed({ hull: 8, ai: 'hull' });
      expect(game.try('deep-sleep.hitShip', { placeId: kite, amount: 19 }).status).toBe('done');
      game.do('deep-sleep.hitShip', { placeId: kite, amount: 20 }, [], { [`heavy:${kite}`]: outage });
      expect(game.stats(kite)).toMatchObject({ hitPoints: 41, [outage]: true });
    },
  );

  test.each([
    ['drifts', { left: true, wrecked: false, countdowns: 0 }],
    ['fightsOn', { left: false, wrecked: false, countdowns: 0 }],
    ['catastrophe', { left: false, wrecked: false, countdowns: 1 }],
    ['wrecked', { left: true, wrecked: true, countdowns: 0 }],
  ])('at 0 it is in emergency mode, and the GM says it %s', (answer, outcome) => {
    const { game, kite } = duel({ kite: { hitPoints: 5 } });
    game.do('deep-sleep.hitShip', { placeId: kite, amount: 9 }, [], { [`zeroHull:${kite}`]: answer });
    expect(game.warnings).toContain('Kite is at 0 hit points, in emergency mode');
    expect({
      left: game.vessel(kite).left,
      wrecked: game.stats(kite).wrecked,
      countdowns: game.state().countdown.length,
    }).toEqual(outcome);
  });
});

describe('a hyperjump', () => {
  test('has the margin for its accuracy, and the clock stops on arrival', () => {
    const { game, kite } = crewed({ hypernavigation: 12 });
    expect(
      game.do('deep-sleep.jump', { placeId: kite, seconds: 2 * DAY, destination: 'Vega' }, three(9)),
    ).toMatchObject({ passed: true, accuracy: 3 });
    expect(game.advanceThrough(5 * DAY)).toEqual(['3 08:00']);
  });

  test('that fails goes off course, and takes the ship out of a fight all the same', () => {
    const { game, kite } = duel();
    expect(game.do('deep-sleep.jump', { placeId: kite, seconds: DAY }, three(14))).toMatchObject({
      passed: false,
      accuracy: -4,
    });
    expect(game.vessel(kite).left).toBe(true);
  });

  test('without engines needs the GM to overrule', () => {
    const { game, kite } = crewed({ enginesOut: true });
    expect(game.try('deep-sleep.jump', { placeId: kite, seconds: DAY }).prompt.key).toBe('unable');
  });
});
