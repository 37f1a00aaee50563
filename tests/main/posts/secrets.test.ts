import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { broadcastOf } from '#main/posts/broadcast';
import { exportMarkup } from '#main/posts/services';
import { documentOf, paragraph } from '#rules/core/document';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { sampleFile } from '../../support/campaign';
import { HOUR } from '../../support/session';

const numRuns = Number(process.env.HULLWATCH_TEST_RUNS ?? 8);

function bytesForPlayers(file) {
  return [
    JSON.stringify(broadcastOf(file.campaign, false)),
    exportMarkup(file.campaign, 'markdown', true),
    exportMarkup(file.campaign, 'bbcode', true),
    file.do('post.status', { format: 'markdown' }).text,
  ].join('\n');
}

function fightWithLurker(file) {
  const line = file.campaign.context().store.where('planLine', 'type', 'encounter')[0];
  file.do('encounter.launch', { encounterId: line.targetId });
  return file.do('encounter.addFoes', { name: 'Lurker', healthMax: 9, hidden: true }).ids[0];
}

test("a hidden enemy's turn changes nothing for the players, nor does a restart", () => {
  const file = sampleFile();
  const lurker = fightWithLurker(file);
  file.do('ring.pass', { toId: file.campaign.context().store.where('character', 'type', 'player')[0].id });
  const before = bytesForPlayers(file);
  expect(before).toContain('has the turn');
  expect(before).not.toContain('Lurker');

  file.do('ring.pass', { toId: lurker });
  expect(bytesForPlayers(file)).toBe(before);
  file.restart();
  expect(bytesForPlayers(file)).toBe(before);

  file.do('encounter.editFighter', { characterId: lurker, hidden: false });
  expect(bytesForPlayers(file)).toContain('**Lurker**: unharmed, has the turn');
});

test('a link from a shown note to a secret NPC leaves no trace until the NPC is shown', () => {
  const file = sampleFile();
  const spy = file.do('character.create', { name: 'Spy', type: 'npc' }).id;
  const id = file.do('page.create', { name: 'Letter' }).id;
  const write = (...parts) =>
    file.do('note.write', { id, audience: 'sheet', body: documentOf(paragraph(...parts)) });
  file.do('players.present', { id });
  write('Ask for ', '.');
  const without = bytesForPlayers(file);
  write('Ask for ', { id: spy }, '.');
  expect(bytesForPlayers(file)).toBe(without);

  file.do('players.show', { id: spy });
  expect(bytesForPlayers(file)).toContain('Ask for Spy.');
});

test('a secret timer passed in a skip leaves no word and no count', () => {
  const [quiet, ticking] = [false, true].map((hasTimer) => {
    const file = sampleFile({ sample: false });
    const vera = file.do('character.create', { name: 'Vera', healthMax: 6 }).id;
    const fromEntry = file.campaign.history.cursor;
    if (hasTimer) file.do('countdown.create', { name: 'Bomb', seconds: HOUR });
    if (file.do('clock.advance', { seconds: 3 * HOUR }).remaining > 0) file.do('clock.continue');
    file.do('character.damage', { id: vera, amount: 1 });
    return (
      bytesForPlayers(file) + file.do('post.journal', { format: 'markdown', fromEntry, players: true }).text
    );
  });
  expect(ticking).toBe(quiet);
});

/** One record of each secret sort, all linked from the handout, and the ways that a GM may change them. */
function secretChanges(file, { templates, money }) {
  const make = (name, input) => file.do(name, input).id;
  const lurker = fightWithLurker(file);
  const npc = make('character.create', { name: 'Spy', type: 'npc', healthMax: 9 });
  const place = make('place.create', { name: 'Lair', type: 'ship', ours: false });
  const page = make('page.create', { name: 'Plot' });
  const faction = make('faction.create', { name: 'Cabal' });
  const item = make('item.add', { holderId: npc, name: 'Cipher' });
  const countdown = make('countdown.create', { name: 'Bomb', seconds: HOUR });
  const planId = make('plan.create', {});
  const secrets = [lurker, npc, place, page, faction, item, planId];
  const handout = make('page.create', { name: 'Letter' });
  const body = documentOf(paragraph('See ', ...secrets.map((id) => ({ id }))));
  file.do('note.write', { id: handout, audience: 'sheet', body });
  file.do('players.present', { id: handout });
  const known = [
    handout,
    ...file.campaign
      .context()
      .store.where('character', 'type', 'player')
      .map(({ id }) => id),
  ];

  const request = (name, fields) => fc.record({ name: fc.constant(name), input: fc.record(fields) });
  const of = fc.constantFrom;
  const text = fc.string({ minLength: 1, unit: 'grapheme', maxLength: 12 });
  const small = fc.integer({ min: 1, max: 12 });
  const [person, holder] = [of(lurker, npc), of(lurker, npc, place)];
  return fc.oneof(
    request('character.edit', { id: person, name: text, healthMax: small }),
    request('character.damage', { id: person, amount: small }),
    request('character.retire', { id: of(npc), retired: fc.boolean() }),
    request('character.create', { name: text, type: of('npc') }),
    request('encounter.addFoes', {
      template: of(...Object.keys(templates.foes)),
      count: of(1, 3),
      hidden: of(true),
    }),
    request('encounter.join', { characterIds: of([npc]), side: of('enemy'), hidden: of(true) }),
    request('encounter.leave', { characterId: of(lurker) }),
    request('library.edit', { id: of(place, page, faction), name: text }),
    request('library.remove', { id: of(page, faction), removed: fc.boolean() }),
    request('library.tag', { id: of(npc, page, ...known), tags: fc.array(text, { maxLength: 2 }) }),
    request('note.write', { id: of(...secrets), audience: of('sheet', 'gm'), body: text }),
    request('note.write', { id: of(...known), audience: of('gm'), body: text }),
    request('item.add', { holderId: holder, name: text }),
    request('item.give', { id: of(item), toId: holder }),
    request('stock.find', { holderId: holder, good: of(money), quantity: small }),
    request('gauge.add', { placeId: of(place), name: text, value: small }),
    request('job.create', { name: text, seconds: of(HOUR), workerId: of(npc), whenBusy: of('queue') }),
    request('countdown.create', { name: text, seconds: of(HOUR) }),
    request('countdown.edit', { id: of(countdown), name: text, seconds: of(60, HOUR) }),
    request('countdown.remove', { id: of(countdown) }),
    request('plan.addLine', { planId: of(planId), type: of('scene', 'secret', 'encounter', 'loot'), text }),
    request('plan.start', { id: of(planId) }),
    request('generate.npc', {}),
    request('generate.wreck', {}),
  );
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('any change to secret records leaves every byte for the players the same', async () => {
    const file = sampleFile({ game });
    const changes = secretChanges(file, GAMES[game]);
    const [before, start] = [bytesForPlayers(file), file.campaign.history.cursor];
    const made = new Set();
    await fc.assert(
      fc.property(fc.array(changes, { minLength: 12, maxLength: 12 }), (requests) => {
        while (file.campaign.history.cursor > start) file.do('history.undo');
        for (const { name, input } of requests) {
          if (file.try(name, input).status === 'done') made.add(name);
          expect(bytesForPlayers(file)).toBe(before);
        }
      }),
      { numRuns, endOnFailure: true },
    );
    expect(made.size).toBeGreaterThan(15);
  });
});
