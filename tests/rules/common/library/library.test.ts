import { describe, expect, test } from 'vitest';
import { WORD_LISTS } from '#rules/common/library/word-lists';
import { linksOf, plainText } from '#rules/core/document';
import { LANGUAGES } from '#rules/core/words';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { wordsOf } from '#words/locales';
import { translator } from '#words/translator';
import { seededDice } from '../../../support/fuzz';
import { Session } from '../../../support/session';

const where = (session, kind, field, id) => session.context().store.where(kind, field, id);
const pick = (records, ...fields) => records.map((record) => fields.map((field) => record[field]));

test('the word lists are as long as the generators take them to be', () => {
  const lengths = Object.keys(WORD_LISTS).map((list) => [
    list,
    Object.keys(wordsOf('en')).filter((key) => new RegExp(`^list\\.${list}\\.\\d+$`).test(key)).length,
  ]);
  expect(Object.fromEntries(lengths)).toEqual(WORD_LISTS);
});

test('a tag keeps one spelling, and a shipped one its key', () => {
  const session = new Session({ sample: true });
  const [{ id }, other] = [
    session.do('page.create', { name: 'A' }),
    session.do('faction.create', { name: 'B' }),
  ];
  session.do('library.tag', { id, tags: ['Act 1', 'act 1', 'ДОЛГ'] });
  session.do('library.tag', { ...other, tags: ['ACT 1'] });
  const tags = (of) => session.do('view.world').find((entry) => entry.id === of).tags;
  expect([tags(id), tags(other.id)]).toEqual([['Act 1', { key: 'sample.tag.debt' }], ['Act 1']]);
  expect(session.refusal('library.tag', { id: 1, tags: [] })).toMatch('page, faction, character, place');
});

test('a template is as new, replaces its namesake, and refuses what could not be made', () => {
  const session = new Session();
  const gun = session.do('item.add', {
    name: 'Gun',
    condition: 1,
    conditionMax: 4,
    ammo: 0,
    ammoMax: 6,
    quantity: 3,
  });
  const { id } = session.do('template.save', gun);
  session.do('item.edit', { ...gun, price: 9 });
  expect(session.do('template.save', gun)).toEqual({ id });
  session.do('template.edit', { id, name: 'Old gun', blueprint: { slots: 2 } });
  expect(session.get(session.do('item.add', { template: `own:${id}` }).id)).toMatchObject({
    name: 'Old gun',
    condition: 4,
    ammo: 6,
    quantity: 1,
    price: 9,
    slots: 2,
    template: null,
  });
  expect(session.refusal('template.edit', { id, blueprint: { stats: { luck: 1 } } })).toMatch(
    'Unknown field: luck',
  );
  expect(session.refusal('template.edit', { id, blueprint: { slots: -1 } })).toMatch('at least 0');
  expect(session.refusal('module.add', { placeId: 3, template: `own:${id}` })).toMatch('must be one of');
  expect(session.refusal('item.add', { template: 'own:x' })).toMatch(`own:${id}`);
  session.do('library.remove', { id });
  expect(session.do('view.catalogue').items.map(({ name }) => name)).not.toContain('Old gun');
});

describe.each(GAME_IDS)('the Library of %s', (game) => {
  function sample(seed = 1) {
    const session = new Session({ game, sample: true });
    session.spareDice = seededDice(seed);
    return session;
  }

  test('the sample has faultless tables that call each other, and linked pages', () => {
    const session = sample();
    const tables = session.do('view.rollTables');
    expect(tables.flatMap(({ id }) => session.do('view.rollTable', { id }).faults)).toEqual([]);
    expect(session.do('rollTable.roll', { id: tables[0].id }, [5, 4]).text).toBe(
      'Left at the lock by mistake: a piano.',
    );
    const linked = session.notes
      .flatMap(({ body }) => linksOf(body))
      .map((id) => session.do('record.get', { id }).kind);
    expect(new Set(linked)).toEqual(new Set(['page', 'faction', 'place', 'character']));
  });

  test('a ship saved as a template comes back with its figures, gauges and modules', () => {
    const session = sample();
    const ship = session.state().place.find(({ type }) => type === 'ship');
    const { id } = session.do('template.use', {
      ...session.do('template.save', { id: ship.id }),
      name: 'Twin',
    });
    const fittings = (placeId) => [
      pick(where(session, 'module', 'placeId', placeId), 'name', 'stats', 'powerDraw', 'installed'),
      pick(where(session, 'gauge', 'placeId', placeId), 'name', 'value', 'max'),
    ];
    expect(session.get(id)).toEqual({ ...ship, id, name: 'Twin', systemId: null });
    expect(fittings(id)).toEqual(fittings(ship.id));
    expect(fittings(id).flat()).not.toEqual([]);
  });

  test('a character saved as a template joins a fight as an enemy, with gear of the GM’s own', () => {
    const session = sample();
    const boss = session.do('generate.npc', { name: 'Boss' });
    session.do('item.add', { holderId: boss.id, name: 'Locket', price: 77 });
    const template = `own:${session.do('template.save', boss).id}`;
    session.decide('encounter.start', {});
    const { ids } = session.decide('encounter.addFoes', { template, count: 2 }).result;
    const { stats, healthMax } = session.get(boss.id);
    expect(session.get(ids[1])).toMatchObject({ name: 'Boss 2', type: 'foe', stats, healthMax });
    expect(pick(where(session, 'item', 'holderId', ids[1]), 'name', 'price')).toContainEqual(['Locket', 77]);
  });

  test('generators make real records, worded in both languages', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const session = sample(seed);
      const { names } = session.do('generate.names', {});
      const npc = session.get(session.do('generate.npc', { name: names[0] }).id);
      const wreck = session.get(session.do('generate.wreck').id);
      const drifter = session.get(session.do('generate.npc', { placeId: wreck.id }).id);
      const { ids } = session.do('generate.salvage', { holderId: npc.id, count: 5 });
      const finds = [...where(session, 'item', 'holderId', wreck.id), ...ids.map((id) => session.get(id))];

      expect(new Set(names.map(({ key }) => key)).size).toBe(6);
      expect(npc).toMatchObject({ type: 'npc', status: 'active' });
      expect(GAMES[game].breathes?.(session.context(), npc) ?? true).toBe(true);
      expect(drifter.suffocation).toBeNull();
      expect(wreck).toMatchObject({ ours: false, atmosphere: 'vacuum' });
      expect(finds.filter((item) => GAMES[game].isLoot?.(item) ?? true)).toHaveLength(9);
      for (const language of LANGUAGES) {
        const { say } = translator(language);
        const notes = [npc, wreck].map(({ id }) => plainText(session.context().store.note(id, 'gm'), say));
        expect(notes.map((note) => note.split('\n').length)).toEqual([5, 3]);
        expect(say(npc.name)).toMatch(/^\p{Lu}\p{L}+ \p{Lu}\p{L}+$/u);
        expect(say([...notes, wreck, wreck.description, ...finds])).not.toMatch(/list\./);
      }
    }
  });
});

test("Deep Sleep's wrecks lose hit points, and its ship fights take the GM's ships", () => {
  const session = new Session({ game: 'deep-sleep' });
  session.spareDice = (sides) => Math.min(2, sides);
  const wreck = session.get(session.do('generate.wreck').id);
  expect(wreck.stats).toMatchObject({ hitPoints: 10, hitPointsMax: 100, enginesOut: true });
  const { id } = session.do('template.create', {
    type: 'place',
    name: 'Ram',
    blueprint: { stats: { hull: 14 } },
  });
  const { placeIds } = session.do('deep-sleep.startShipFight', { template: `own:${id}`, count: 2 });
  expect(session.get(placeIds[1])).toMatchObject({ name: 'Ram 2', ours: false, stats: { hitPoints: 140 } });
});
