import { describe, expect, test } from 'vitest';
import { ringFight, ringTable } from '../../support/ring';
import { DAY, HOUR, MINUTE } from '../../support/session';

const ROWS = Array.from({ length: 20 }, (_, index) => index + 1);

function marked(table = ringTable()) {
  const { game, vera } = table;
  const marks = (characterId = vera) => game.do('view.ring.marks', { id: characterId });
  return {
    ...table,
    marks,
    corrupt: (row, faces = [], answers = {}) =>
      game.do('ring.corrupt', { characterId: vera, row }, faces, answers),
    /** Gives the mutation and a Void Point to use it with. */
    mutate: (row, characterId = vera) => {
      game.do('ring.mutate', { characterId, row });
      game.do('character.edit', { id: characterId, stats: { voidPoints: 1 } });
      return marks(characterId).at(-1).id;
    },
  };
}

describe('corruptions', () => {
  test('all 20 can be had, a duplicate is rerolled, and there is no 21st', () => {
    const { game, corrupt, marks } = marked();
    corrupt(undefined, [2]);
    corrupt(undefined, [2, 2, 3]);
    game.spareDice = () => 1;
    for (const row of ROWS.filter((each) => each !== 2 && each !== 3)) corrupt(row);
    corrupt(undefined);
    expect(game.warnings).toEqual(['Vera already has every row of the table']);
    expect(marks().filter(({ table }) => table === 'corruption')).toHaveLength(20);
  });

  test('1 brings a program, and 14 counts its symbols', () => {
    const { corrupt, marks } = marked();
    corrupt(1, [4]);
    corrupt(14, [13]);
    expect(marks()).toMatchObject([{ program: { key: 'ring.program.4' } }, { counter: 13 }]);
  });

  test('7 counts matching dice', () => {
    const { game, vera, corrupt, marks } = marked();
    corrupt(7);
    for (const faces of [
      [15, 15],
      [15, 16],
    ])
      game.do('ring.check', { rollers: [{ characterId: vera, ability: 'body', advantage: true }] }, faces);
    expect(marks()[0].counter).toBe(1);
  });

  test('11 adds 1 to each hit', () => {
    const { game, vera, corrupt } = marked();
    corrupt(11);
    game.do('character.damage', { id: vera, amount: 2 });
    expect(game.said).toEqual(['Vera takes 2 + 1 from corruption = 3 damage: 6 → 3/6']);
  });

  test('17 stops the clock every 30 days until it is removed, and 19 once after d20 days', () => {
    const { game, corrupt, marks } = marked();
    corrupt(17);
    corrupt(19, [12]);
    expect(game.advanceThrough(70 * DAY)).toEqual(['13 08:00', '31 08:00', '61 08:00']);
    game.do('ring.removeMark', { id: marks()[0].id });
    expect(game.advanceThrough(70 * DAY)).toEqual([]);
  });

  test.each([
    [[], {}, [9]],
    [[3], {}, [9]],
    [[3, 5], { swap: '3' }, [5, 9]],
  ])('20 with mutations %j leaves a new one in place of one', (held, { swap }, after) => {
    const { vera, corrupt, mutate, marks } = marked();
    for (const row of held) mutate(row);
    corrupt(20, [9], swap ? { [`swap:${vera}`]: swap } : {});
    expect(marks().flatMap(({ table, row }) => (table === 'mutation' ? row : []))).toEqual(after);
  });
});

describe('mutations', () => {
  test.each(ROWS)('%i costs one Void Point', (row) => {
    const { game, vera, mutate } = marked();
    game.spareDice = () => 1;
    game.do('ring.useMutation', { id: mutate(row) });
    expect(game.get(vera).stats.voidPoints).toBe(0);
  });

  test('a passive one is free; otherwise no point means overruling', () => {
    const { game, mutate } = marked();
    const id = mutate(3);
    game.do('ring.useMutation', { id });
    expect(game.try('ring.useMutation', { id }).status).toBe('needs');
    game.do('ring.editMark', { id, passive: true });
    expect(game.try('ring.useMutation', { id }).status).toBe('done');
  });

  test.each([
    [2, MINUTE],
    [11, 7 * DAY],
    [17, MINUTE],
  ])('%i lasts %i seconds', (row, seconds) => {
    const { game, mutate } = marked();
    const id = mutate(row);
    game.do('ring.useMutation', { id });
    game.advance(seconds - 1);
    expect(game.get(id).active).toBe(true);
    game.advance(1);
    expect(game.get(id).active).toBe(false);
  });

  test('4 stops air use and suffocation until it is ended', () => {
    const { game, vera, suit, mutate, goOutside } = marked();
    const id = mutate(4);
    goOutside(vera);
    game.do('ring.useMutation', { id });
    game.advance(DAY);
    expect(game.get(suit).airLeft).toBe(7 * HOUR);
    game.do('eva.takeOff', { characterIds: [vera] });
    expect(game.get(vera).suffocation).toBeNull();
    game.do('ring.endMutation', { id });
    expect(game.get(vera).suffocation).toBe('conscious');
  });

  test('12 rolls d4, 16 heals d4, 19 is logged and moves no clock, and 20 rolls reaction at −2', () => {
    const { game, vera, mutate } = marked();
    const use = (row, faces) => {
      game.do('ring.useMutation', { id: mutate(row) }, faces);
      return game.said.at(-1);
    };
    game.do('character.damage', { id: vera, amount: 4 });
    expect(use(12, [3])).toBe('Vera holds the portal open for 3');
    expect(use(16, [3])).toBe('Vera is healed by 3: 2 → 5/6');
    expect([use(19, []), game.time]).toEqual([
      'Vera steps ten seconds back, and gives up an important memory',
      '1 08:00',
    ]);
    expect(use(20, [1, 3, 4])).toBe('Reaction: Unfriendly (3 + 4 − 2 = 5)');
  });

  test('17 stops blades but not bullets', () => {
    const { game, foe, attack, mutate, edit, vera } = marked(ringFight());
    game.do('ring.useMutation', { id: mutate(17, foe) });
    attack([19], { weaponId: null });
    edit(vera, { acted: false });
    attack([19, 2]);
    expect(game.get(foe).health).toBe(18);
  });
});

test("the GM's own wording replaces rows of a table, and can be taken back", () => {
  const { game, corrupt } = marked();
  game.do('table.reword', { table: 'ring.corruption', text: '2-3. My own\nwords' });
  corrupt(3);
  expect(game.said).toEqual(['Vera, corruption 3: My own words']);
  expect(game.refusal('table.reword', { table: 'ring.death', text: 'no numbers' })).toMatch(
    /^No numbered lines/,
  );
  game.do('table.reword', { table: 'ring.corruption', text: '' });
  expect(game.do('table.rows', { table: 'ring.corruption' })[2]).toEqual({ key: 'ring.corruption.3' });
});
