import { describe, expect, test } from 'vitest';
import { documentOf, paragraph } from '#rules/core/document';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { checkOf, servedFile } from '../../support/phones';

const { say } = translator('en');
const undoTitle = (file) => say(file.do('campaign.status').undo);

async function armed(options) {
  const table = await servedFile(options);
  const {
    file,
    phones: [phone],
  } = table;
  file.do('character.edit', { id: phone.id, player: 'Sam' });
  const { id: gunId } = file.do('item.add', {
    holderId: phone.id,
    name: 'Flare gun',
    role: 'weapon',
    ammo: 2,
    ammoMax: 3,
  });
  const { item } = (await phone.view()).sheet.gear.find(({ name }) => name === 'Flare gun');
  return { ...table, phone, gunId, item };
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('a view is words in the language asked for, with no id in it', async () => {
    const {
      phones: [phone],
    } = await servedFile({ game });
    const [english, russian] = [await phone.view(), await phone.view('?lang=ru')];
    expect([english.sheet.meters[0].label, russian.sheet.meters[0].label]).toEqual(['Health', 'Здоровье']);
    expect(JSON.stringify(english)).not.toMatch(/"(id|\w+Id)":\d|"(code|params|key)":/);
    expect(english.sheet.gear.length * english.vessels.length).toBeGreaterThan(0);
    const rules = await (await phone.fetch('/api/rules?lang=ru')).json();
    expect(rules.filter(({ title, text }) => !/[а-я]/i.test(title) || !/[а-я]/i.test(text))).toEqual([]);
  });

  test("a called check waits for its own player's phone, and the first answer wins", async () => {
    const {
      file,
      phone,
      phones: [, other],
    } = await armed({ game });
    await phone.listen();
    expect(file.try(...checkOf(game, phone.id)).status).toBe('needs');
    const [{ question, dice }] = (await phone.view()).questions;
    expect((await other.view()).questions).toEqual([]);
    expect((await other.send({ type: 'answer', question })).code).toBe(409);
    expect((await phone.send({ type: 'answer', question, faces: dice.map(() => 99) })).code).toBe(409);
    const faces = dice.map(() => 1);
    expect(await phone.send({ type: 'answer', question, faces })).toMatchObject({ status: 'done' });
    expect(file.do('journal.list').find(({ rolls }) => rolls.length > 0)).toMatchObject({
      players: ['Sam'],
      rolls: [{ faces, by: 'hand' }],
    });
    expect(undoTitle(file)).toContain('answered by Sam');

    // The same check again is another question.
    file.try(...checkOf(game, phone.id));
    expect(await phone.send({ type: 'answer', question })).toMatchObject({
      code: 409,
      text: expect.stringContaining('has been answered'),
    });
    const [again] = (await phone.view()).questions;
    file.do('prompt.answer', { answer: faces });
    expect((await phone.send({ type: 'answer', question: again.question })).code).toBe(409);
  });

  test("every check on the sheet can be rolled, beside the GM's own question", async () => {
    const {
      file,
      phone,
      phones: [, other],
    } = await armed({ game });
    file.do('preferences.set', { dice: 'ask' });
    const { prompt } = file.try(...checkOf(game, other.id));
    const { checks, options } = (await phone.view()).sheet;
    for (const { id } of checks) {
      expect(
        (await phone.send({ type: 'check', check: id, options: options.slice(0, 1).map((each) => each.id) }))
          .code,
      ).toBe(200);
      expect(file.do('prompt.list').length).toBeLessThanOrEqual(1);
    }
    await phone.send({ type: 'check', check: checks[0].id });
    await phone.answer({ faces: (await phone.view()).questions[0].dice.map(() => 1) });
    expect(file.do('campaign.status')).toMatchObject({ prompt, parked: 0 });
    file.do('prompt.cancel');
    expect(undoTitle(file)).toMatch(/^Sam: /);
  });

  test('ammunition, gear, money and free dice go under the name of the player', async () => {
    const {
      file,
      phone,
      phones: [, , other],
      gunId,
      item,
    } = await armed({ game });
    const tick = { key: 'tick', type: 'ammo', item, change: -1 };
    expect(await phone.send(tick)).toEqual(await phone.send(tick));
    await phone.send({ type: 'equip', item, equipped: true });
    expect(file.get(gunId)).toMatchObject({ ammo: 1, equipped: true });
    for (const change of [-2, 3]) expect((await phone.send({ type: 'ammo', item, change })).code).toBe(409);
    expect((await other.send({ type: 'ammo', item, change: -1 })).code).toBe(409);

    const { to } = (await phone.view()).sheet.receivers.find(
      ({ label }) => label === say(file.get(other.id).name),
    );
    await phone.send({ type: 'give', item, to });
    expect(file.get(gunId).holderId).toBe(other.id);
    expect((await phone.send({ type: 'equip', item, equipped: true })).code).toBe(409);
    const good = file.campaign.game.money;
    file.do('stock.set', { holderId: phone.id, good, quantity: 5 });
    expect((await phone.send({ type: 'pay', good, to, quantity: 6 })).code).toBe(409);
    await phone.send({ type: 'pay', good, to, quantity: 2 });
    expect((await phone.view()).sheet.goods.find((each) => each.good === good).free).toBe(3);
    await phone.send({ type: 'roll', text: '1d20 = 14' });
    expect([undoTitle(file), (await other.view()).feed[0]]).toEqual(['Sam: 1d20: 14', 'Sam: 1d20: 14']);
  });
});

test.each(['ring', 'starlight'])(
  'in %s each of a group rolls their own dice, and the app those of people with no phone',
  async (game) => {
    const { file, phones } = await servedFile({ game });
    const [first, second] = phones;
    for (const phone of [first, second]) await phone.listen();
    file.try(...checkOf(game, ...phones.map(({ id }) => id)));
    const asked = await Promise.all(
      [second, first].map(async (phone) => ({ phone, ...(await phone.view()).questions[0] })),
    );
    for (const { phone, question, dice } of asked)
      expect((await phone.send({ type: 'answer', question, faces: dice.map(() => 2) })).code).toBe(200);
    expect(file.do('campaign.status').prompt).toBeNull();
    const rolls = file
      .do('journal.list', { topic: 'check' })
      .flatMap((event) => event.rolls)
      .toReversed();
    expect(rolls).toHaveLength(phones.length);
    expect(new Set(rolls.slice(0, 2).flatMap(({ faces }) => faces))).toEqual(new Set([2]));
  },
);

test('air is told as the time that it lasts, with the moment to turn back', async () => {
  const { file, phone } = await armed();
  file.do('eva.suitUp', { characterIds: [phone.id] });
  file.do('clock.advance', { seconds: 300 });
  file.do('eva.move', { characterIds: [phone.id], zone: 'outside' });
  const air = async () => (await phone.view()).sheet.air;
  expect(await air()).toMatchObject({
    text: say({ span: 7 * 3600 }),
    ends: 'until 15:05',
    turnBack: 'Turn back by 14:52',
  });
  file.do('item.edit', { id: file.get(phone.id).suitId, leaking: true });
  expect(await air()).toMatchObject({ text: say({ span: 42 * 60 }), ends: 'until 08:47' });
});

test("a player sees their own debts, without a secret creditor, and not another's", async () => {
  const {
    file,
    phone,
    phones: [, other],
  } = await armed();
  const { id: creditorId } = file.do('character.create', { name: 'The Fence', type: 'npc' });
  file.do('debt.create', {
    debtorId: phone.id,
    creditorId,
    name: 'Bail',
    amount: 400,
    percent: 2.25,
    every: 86_400,
    instalment: 50,
  });
  expect((await phone.view()).sheet.debts).toEqual([
    {
      name: 'Bail',
      amount: 400,
      terms: [expect.stringMatching(/^2\.25% every/), expect.stringMatching(/^next 50 on Day\s13/)],
    },
  ]);
  file.do('players.show', { id: creditorId });
  expect((await phone.view()).sheet.debts[0].name).toEqual(['Bail', 'The Fence']);
  expect((await other.view()).sheet.debts).toEqual([]);
});

test('an attack that the GM began takes a Void Point and its dice from the phone', async () => {
  const { file, phone } = await armed();
  await phone.listen();
  file.do('encounter.start', { characterIds: [phone.id] });
  const [targetId] = file.do('encounter.addFoes', { template: 'hullLouse' }).ids;
  file.do('ring.pass', { toId: phone.id });
  file.try('ring.attack', { targetId });
  await phone.send({ type: 'boost', question: (await phone.view()).questions[0].question });
  await phone.answer({ faces: [2, 19] });
  await phone.answer();
  expect(file.get(targetId).health).toBeLessThan(file.get(targetId).healthMax);
  expect(file.get(phone.id).stats.voidPoints).toBe(0);
  expect((await phone.view()).scene.fight.order).toHaveLength(2);
});

test('a handout comes with its note for players, less any link to a secret', async () => {
  const { file, phone } = await armed();
  const [shown, secret] = ['Harbourmaster', 'The Fence'].map(
    (name) => file.do('character.create', { name, type: 'npc' }).id,
  );
  file.do('note.write', {
    id: shown,
    audience: 'sheet',
    body: documentOf(paragraph('Knows ', { id: phone.id }, { id: secret })),
  });
  file.do('note.write', { id: shown, audience: 'gm', body: 'A smuggler' });
  file.do('players.show', { id: shown });
  const view = await phone.view();
  expect(view.handouts[0]).toMatchObject({
    name: 'Harbourmaster',
    body: { content: [{ content: [{ text: 'Knows ' }, { text: view.sheet.name }] }] },
  });
  expect(JSON.stringify(view)).not.toMatch(/Fence|smuggler/);
});

test('a Void Point is spent from the phone, on a check that the GM called for', async () => {
  const { file, phone } = await armed();
  await phone.listen();
  file.do('character.edit', { id: phone.id, stats: { voidPoints: 2 } });
  file.try(...checkOf('ring', phone.id));
  await phone.send({ type: 'boost', question: (await phone.view()).questions[0].question });
  expect((await phone.view()).questions).toMatchObject([{ dice: [20, 20], boost: null }]);
  await phone.answer({ faces: [1, 20] });
  expect(file.get(phone.id).stats.voidPoints).toBe(1);
});

test("Fate is the player's choice, and what 0 Health means is the GM's", async () => {
  const { file, phone } = await armed({ game: 'deep-sleep' });
  await phone.listen();
  const { fate } = file.get(phone.id).stats;
  file.try(...checkOf('deep-sleep', phone.id));
  await phone.answer({ faces: [6, 6, 5] });
  expect(file.refusal('prompt.answer', { key: 'check', answer: 'roll' })).toContain('has been answered');
  const [{ choices, soFar }] = (await phone.view()).questions;
  expect(soFar[0]).toContain('failure');
  await phone.answer({ choice: choices.findIndex((label) => label.includes('Fate')) });
  await phone.answer({ faces: [1, 2, 1] });
  expect(file.get(phone.id).stats.fate).toBe(fate - 1);
  expect(file.try('character.damage', { id: phone.id, amount: 99 }).prompt.characterId).toBe(phone.id);
  expect((await phone.view()).questions).toEqual([]);
});

test('changes wait for a nod if the GM wishes, and are judged again when she gives it', async () => {
  const { file, phone, gunId, item } = await armed();
  file.do('inbox.setNod', { nod: true });
  for (const change of [-1, -2])
    expect((await phone.send({ type: 'ammo', item, change })).status).toBe('held');
  expect([file.get(gunId).ammo, file.do('inbox.list')]).toEqual([2, []]);
  const [one, two] = file.do('view.inbox').letters;
  file.do('inbox.accept', { id: one.id });
  expect([file.get(gunId).ammo, undoTitle(file)]).toEqual([1, expect.stringMatching(/^Sam: /)]);
  expect(file.refusal('inbox.accept', { id: two.id })).toContain('not that much ammunition');
  file.do('inbox.dismiss', { id: two.id });
  expect((await phone.view()).letters.map(({ state }) => state)).toEqual(['done', 'declined']);
});

test('nothing from a phone costs the GM her redo, and undo leaves the inbox and the notes alone', async () => {
  const { file, phone, gunId, item } = await armed();
  await phone.send({ type: 'check', check: 'body' });
  file.do('character.damage', { id: phone.id, amount: 1 });
  await phone.send({ type: 'notes', text: 'The cook lies' });
  await phone.send({ type: 'declare', text: 'I follow the cook' });
  file.do('history.undo');
  const replies = [
    await phone.send({ type: 'ammo', item, change: -1 }),
    await phone.send({ type: 'roll', text: 'd6' }),
    await phone.answer({ faces: [15] }),
    await phone.answer({ faces: [20] }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(['held', 'held', 'held', 'rejected']);
  expect([(await phone.view()).notes, file.do('inbox.list').length]).toEqual(['The cook lies', 1]);
  file.do('history.redo');
  for (const { id, type } of file.do('view.inbox').letters)
    if (type === 'change') file.do('inbox.accept', { id });
  expect([file.get(gunId).ammo, file.do('prompt.list')]).toEqual([1, []]);
});

test('a roll that the GM allows after an undo needs no second nod for its dice', async () => {
  const { file, phone } = await armed();
  file.do('character.damage', { id: phone.id, amount: 1 });
  file.do('history.undo');
  expect((await phone.send({ type: 'check', check: 'body' })).status).toBe('held');
  file.do('inbox.accept', { id: file.do('view.inbox').letters[0].id });
  expect([file.do('campaign.status').redo, (await phone.answer({ faces: [20] })).status]).toEqual([
    null,
    'done',
  ]);
});

test("during a rewind phones keep the last present, and a replay keeps the player's name", async () => {
  const { file, phone, television, item } = await armed();
  file.do('clock.advance', { seconds: 60 });
  const [{ entryId }] = file.do('journal.list');
  await phone.send({ type: 'ammo', item, change: -1 });
  const present = [await phone.view(), await television.view()];
  file.do('history.rewind', { entryId });
  file.do('character.damage', { id: phone.id, amount: 1 });
  expect([await phone.view(), await television.view()]).toEqual(present);
  expect((await phone.send({ type: 'ammo', item, change: -1 })).status).toBe('held');
  expect(file.refusal('inbox.accept', { id: file.do('view.inbox').letters[0].id })).toContain('set aside');
  file.do('history.replay');
  expect((await phone.view()).sheet.meters[0].value).toBe(present[0].sheet.meters[0].value - 1);
  expect(file.do('journal.list')[0].players).toEqual(['Sam']);
});
