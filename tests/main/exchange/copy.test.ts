import { describe, expect, test } from 'vitest';
import { documentOf, paragraph } from '#rules/core/document';
import { GAME_IDS } from '#rules/game-ids';
import { sampleFile } from '../../support/campaign';
import { greyPng } from '../../support/picture';

const list = (file, kind) => file.do('record.list', { kind });
const namesAt = (file, kind, field, id) =>
  list(file, kind).flatMap((record) => (record[field] === id && !record.archived ? [record.name] : []));

describe.each(GAME_IDS)('between campaigns of %s', (game) => {
  test('every kind of record arrives whole, as one step that can be undone there', () => {
    const [here, there] = [sampleFile({ game }), sampleFile({ game, sample: false })];
    const copy = ({ id }) => here.do('record.copy', { id, path: there.path }).id;
    const [[who], ship] = [list(here, 'character'), list(here, 'place').find(({ type }) => type === 'ship')];
    const [portrait, hash] = [1, 2].map(
      (shade) => here.do('picture.add', { base64: greyPng(2, shade).toString('base64') }).hash,
    );
    const image = { type: 'image', attrs: { hash } };
    here.do('library.edit', { id: who.id, portrait });
    here.do('library.tag', { id: who.id, tags: ['ally'] });
    here.do('note.write', { id: who.id, audience: 'gm', body: documentOf(paragraph('Flies ', ship), image) });
    const template = here.do('template.save', { id: who.id });
    const [before, empty] = [here.present(), there.present()];

    const id = copy(who);
    expect(there.get(id)).toMatchObject({
      name: who.name,
      stats: who.stats,
      healthMax: who.healthMax,
      portrait,
    });
    expect(namesAt(there, 'item', 'holderId', id)).toEqual(namesAt(here, 'item', 'holderId', who.id));
    expect(there.do('note.read', { id, audience: 'gm' }).body).toEqual(
      documentOf(paragraph('Flies ', ship.name), image),
    );
    expect(there.find('ally')).toBe(id);
    there.do('history.undo');
    expect(there.present()).toEqual(empty);

    const twin = copy(ship);
    const planOf = (file, placeId) => {
      const { rooms, doors } = file.do('view.decks', { id: placeId }).plan;
      return [
        rooms.map(({ name, outline, volume }) => ({ name, outline, volume })),
        doors.map(({ type, state }) => [type, state]),
      ];
    };
    expect(planOf(here, ship.id)[0].length).toBeGreaterThan(5);
    expect(planOf(there, twin)).toEqual(planOf(here, ship.id));
    expect(there.get(twin)).toEqual({ ...ship, id: twin, systemId: null });
    for (const kind of ['module', 'gauge'])
      expect(namesAt(there, kind, 'placeId', twin)).toEqual(namesAt(here, kind, 'placeId', ship.id));
    for (const [record] of ['item', 'module', 'page', 'faction'].map((kind) => list(here, kind)))
      expect(there.get(copy(record)).name).toEqual(record.name);
    expect(there.get(there.do('template.use', { id: copy(template) }).id).stats).toEqual(who.stats);

    const [table] = list(here, 'rollTable');
    expect(there.do('view.rollTable', { id: copy(table) }).faults).toEqual([]);
    copy(table);
    expect(list(there, 'rollTable')).toHaveLength(3);
    expect(here.present()).toEqual(before);
  });
});

test("a character takes the game's own records along", () => {
  const [here, there] = [sampleFile(), sampleFile({ sample: false })];
  const [mark] = list(here, 'ringMark');
  const { id } = here.do('record.copy', { id: mark.characterId, path: there.path });
  expect(list(there, 'ringMark')[0]).toMatchObject({ characterId: id, table: mark.table, row: mark.row });
});

test('a copy is refused for the same file, a missing one, another game, and what is not a record of its own', () => {
  const here = sampleFile();
  const refusal = (path, id = here.find('Vera')) => here.refusal('record.copy', { id, path });
  expect(refusal(here.path)).toMatch('already in');
  expect(refusal(`${here.path}.gone`)).toMatch('test.hullwatch.gone');
  expect(refusal(sampleFile().path, 1)).toMatch('character, place, item');
  for (const game of GAME_IDS.filter((each) => each !== 'ring'))
    expect(refusal(sampleFile({ game, sample: false }).path)).toMatch('another game');
});
