import { describe, expect, test } from 'vitest';
import { duel, SleepTable, three } from '../../../support/deep-sleep';
import { HOUR } from '../../../support/session';

const volleyTarget = (game) => game.draft(['volley']).steps[0].odds.target;

test('each action has its price', () => {
  const { game } = duel();
  const costs = {
    move: 0,
    evade: 1,
    position: 1,
    loop: 1,
    cover: 1,
    volley: 1,
    aimed: 2,
    suppress: 1,
    overcharged: 2,
    allSystems: 2,
    repair: 1,
    scan: 1,
    redistribute: 1,
  };
  const { steps } = game.draft(Object.keys(costs).map((type) => ({ type, characteristic: 'hull' })));
  expect(steps.map(({ cost }) => cost)).toEqual(Object.values(costs));
});

test('energy is 3 a core plus modules, is not carried over, and a draft changes nothing', () => {
  const { game } = duel({
    kite: { cores: 2 },
    prepare: (table, kite) => ({ id: table.module(kite, 'capacitors') }),
  });
  const before = game.state();
  expect(game.draft(['evade', 'position'])).toMatchObject({ energy: 7, spent: 2, overload: null });
  expect(game.state()).toEqual(before);
  game.turn(['move']);
  expect(game.said).toEqual(['Kite spends 0 of 7 energy', 'Kite moves', 'Shrike has the turn']);
  game.turn([]);
  expect([game.draft([]).energy, game.time]).toEqual([7, '1 08:01']);
});

test("any number of ships roll 3d6 + Manoeuvrability + the sensor officer's skill; those made for the fight leave with it", () => {
  const game = new SleepTable();
  const kite = game.ship('Kite');
  const ann = game.person('Ann', { crewRole: 'sensorOfficer' }, { sensors: 2 });
  const job = game.do('job.create', { name: 'Chore', seconds: HOUR, workerId: ann }).id;
  const { id, placeIds } = game.do('deep-sleep.startShipFight', {
    placeIds: [kite],
    template: 'raider',
    count: 3,
  });
  game.do('deep-sleep.pass', {}, [10, 5, 15, 7].flatMap(three));
  expect(game.said[0]).toBe('Kite: initiative 10 + 10 Manoeuvrability + 2 Sensor work = 22');
  expect(game.do('view.deep-sleep.shipFight', { id }).map(({ vessel }) => vessel.initiative)).toEqual([
    28, 22, 20, 18,
  ]);
  expect(game.get(job).waiting).toBe('fighting');
  game.turn([]);
  game.do('deep-sleep.editVessel', { placeId: placeIds[1], guest: false });
  game.do('encounter.end');
  expect([placeIds.map((each) => game.get(each).archived), game.time, game.get(job).waiting]).toEqual([
    [false, false, true, true],
    '1 08:01',
    null,
  ]);
});

describe('manoeuvres', () => {
  test.each([
    ['evade', 8],
    ['cover', 9],
  ])('%s makes attacks on it %i until its next turn', (type, target) => {
    const { game } = duel();
    game.turn([type]);
    expect(volleyTarget(game)).toBe(target);
    game.turn([]);
    game.turn([]);
    expect(volleyTarget(game)).toBe(10);
  });

  test('the attack position is +2 to the next attack only, this turn or later', () => {
    const { game } = duel();
    expect(game.draft(['position', 'volley', 'volley']).steps.map(({ odds }) => odds?.target)).toEqual([
      undefined,
      12,
      10,
    ]);
    game.turn(['position']);
    game.turn([]);
    expect(game.draft(['volley', 'volley']).steps.map(({ odds }) => odds.target)).toEqual([12, 10]);
  });

  test.each([
    [8, 9, true],
    [9, 9, false],
  ])('a loop of %i against %i wins both: %s', (own, theirs, won) => {
    const { game, kite } = duel();
    game.turn(['loop'], [own, theirs].flatMap(three));
    expect(game.vessel(kite)).toMatchObject({ evading: won, positioned: won });
  });

  test('their effects are house rules', () => {
    const { game } = duel({ houseRules: { evasionEffect: -4 } });
    game.turn(['evade']);
    expect(volleyTarget(game)).toBe(6);
  });

  test('without engines they need the GM to overrule', () => {
    const { game } = duel({ kite: { enginesOut: true } });
    expect(game.try('deep-sleep.shipTurn', { actions: [{ type: 'evade' }] }).prompt.key).toBe('objection');
  });
});

describe('attacks', () => {
  test('a volley deals 2d6 less the shield', () => {
    const { game, shrike } = duel({ shrike: { shield: 3 } });
    game.turn(['volley'], [...three(10), 4, 5]);
    expect(game.stats(shrike).hitPoints).toBe(94);
  });

  test.each(['overcharged', 'allSystems'])(
    '%s doubles the dice of the best weapon, not its bonus',
    (type) => {
      const { game, shrike } = duel({
        prepare: (table, kite) => ({
          on: table.do('module.switch', { id: table.module(kite, 'railgun'), on: true }),
        }),
      });
      game.turn([type], [...three(10), 1, 2, 3, 4]);
      expect(game.stats(shrike).hitPoints).toBe(86);
    },
  );

  test('an aimed attack at −2 disables a module, then destroys it', () => {
    const { game, bay } = duel({
      prepare: (table, _kite, shrike) => ({ bay: table.module(shrike, 'sickBay') }),
    });
    const harms = [1, 2].map(() => {
      game.turn(['aimed'], [...three(8), 1, 1], { aim: `module:${bay}` });
      game.turn([]);
      return game.stats(bay).harm;
    });
    expect(harms).toEqual(['disabled', 'destroyed']);
  });

  test('an aimed attack lowers a characteristic by 1, but not if the shield stops it', () => {
    const { game, shrike } = duel({ shrike: { shield: 2 } });
    game.turn(['aimed'], [...three(8), 1, 1]);
    expect(volleyTarget(game)).toBe(10);
    game.turn([]);
    game.turn(['aimed'], [...three(8), 1, 2], { aim: 'firepower' });
    expect([volleyTarget(game), game.stats(shrike).firepower]).toEqual([9, 10]);
  });

  test("suppression deals no damage, and is −2 for the target's next turn only", () => {
    const { game, shrike } = duel();
    game.turn(['suppress'], three(10));
    expect([volleyTarget(game), game.stats(shrike).hitPoints]).toEqual([8, 100]);
    game.turn([]);
    game.turn([]);
    expect(volleyTarget(game)).toBe(10);
  });

  test('a second volley at a ship that the first put out of the fight is not rolled', () => {
    const { game, kite, shrike, fight } = duel({ shrike: { hitPoints: 2 } });
    game.turn(['volley', 'volley'], [...three(10), 1, 1], { [`zeroHull:${shrike}`]: 'drifts' });
    expect([game.said.at(-1), game.get(fight).turnId]).toEqual([
      'Volley: Shrike is already out of the fight',
      kite,
    ]);
  });

  test('a ship is refused as its own target', () => {
    const { game, kite } = duel();
    expect(game.refusal('deep-sleep.shipTurn', { actions: [{ type: 'volley', targetId: kite }] })).toBe(
      'Kite cannot be its own target.',
    );
  });
});

describe('support', () => {
  test('a scan reveals the target, sees through its stealth and gives +1', () => {
    const { game, shrike } = duel({
      prepare: (table, _kite, enemy) => ({
        on: table.do('module.switch', { id: table.module(enemy, 'stealthShroud'), on: true }),
      }),
    });
    game.do('deep-sleep.editVessel', { placeId: shrike, hidden: true });
    expect([volleyTarget(game), game.draft(['volley']).objections.length]).toEqual([8, 1]);
    game.turn(['scan'], three(10));
    expect(game.said[2]).toBe(
      'Kite scans Shrike: 100/100 hit points, shield 0, modules: Stealth shroud. +1 to attack it',
    );
    game.turn([]);
    expect([volleyTarget(game), game.vessel(shrike).hidden]).toEqual([11, false]);
  });

  test('redistribution is +1 to one characteristic for this turn, the overload roll included', () => {
    const { game } = duel();
    const boost = (characteristic) => ({ type: 'redistribute', characteristic });
    const { steps, overload } = game.draft(['volley', 'scan', boost('firepower'), boost('systems')]);
    expect([steps[0].odds.target, steps[1].odds.target, overload.target]).toEqual([11, 10, 11]);
    game.turn([boost('firepower')]);
    game.turn([]);
    expect(volleyTarget(game)).toBe(10);
  });

  test('a combat repair costs 1 and gives d6 hit points and a module', () => {
    const { game, kite, bay } = duel({
      kite: { hitPoints: 50 },
      prepare: (table, ship) => ({
        bay: table.module(ship, 'sickBay', { stats: { harm: 'disabled' } }),
        ann: table.person('Ann', { crewRole: 'engineer', mind: 12 }, { repair: 2 }),
      }),
    });
    expect(game.turn(['repair'], [...three(14), 4]).spent).toBe(1);
    expect([game.stats(kite).hitPoints, game.stats(bay).harm]).toEqual([54, 'none']);
  });

  test('stealth costs 2 to activate, then 1 from the next turn until it is switched off', () => {
    const { game, moduleId } = duel({
      prepare: (table, kite) => ({ moduleId: table.module(kite, 'stealthShroud') }),
    });
    const spent = [[{ type: 'activate', moduleId }], [], [{ type: 'deactivate', moduleId }], []].map(
      (actions) => {
        const result = game.turn(actions);
        game.turn([]);
        return result.spent;
      },
    );
    expect(spent).toEqual([2, 1, 0, 0]);
  });

  test('a module that needs a role wants someone at that station', () => {
    const { game, moduleId } = duel({
      prepare: (table, kite) => ({ moduleId: table.module(kite, 'droneBay') }),
    });
    expect(game.draft([{ type: 'activate', moduleId }]).objections.map(({ code }) => code)).toEqual([
      'sleep.forbid.unmanned',
    ]);
    game.person('Ann', { crewRole: 'sensorOfficer' });
    expect(game.draft([{ type: 'activate', moduleId }]).objections).toEqual([]);
  });
});

describe('the captain', () => {
  const withCaptain = () =>
    duel({ prepare: (table) => ({ ann: table.person('Ann', { crewRole: 'captain' }) }) });
  const ordered = { type: 'volley', ordered: true };

  test('gives +1 to one roll a turn', () => {
    const { game } = withCaptain();
    expect(game.draft([ordered, 'volley'])).toMatchObject({
      steps: [{ odds: { target: 11 } }, { odds: { target: 10 } }],
      objections: [],
    });
    expect(game.draft(['aimed', 'aimed'], { orderOverload: true }).overload.target).toBe(11);
    expect(game.draft([ordered, ordered]).objections.map(({ code }) => code)).toEqual([
      'sleep.forbid.orders',
    ]);
    expect(
      duel()
        .game.draft([ordered])
        .objections.map(({ code }) => code),
    ).toEqual(['sleep.forbid.noCaptain']);
  });

  test('orders one reroll a fight', () => {
    const { game, shrike } = withCaptain();
    game.turn(['volley', 'volley'], [...three(11), ...three(10), 2, 2, ...three(11)], {
      'attack:reroll': 'captain',
    });
    expect(game.stats(shrike).hitPoints).toBe(96);
  });
});
