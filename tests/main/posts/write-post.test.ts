import { describe, expect, test } from 'vitest';
import { playerIds } from '#rules/common/players/deeds';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { sampleFile } from '../../support/campaign';
import { checkOf } from '../../support/phones';

function forum(game = 'ring') {
  const file = sampleFile({ game });
  const [id, otherId] = playerIds(file.campaign.context());
  file.do('character.edit', { id, name: 'Vera', player: 'Sam' });
  file.do('preferences.set', { dice: 'ask' });
  file.do('post.markSent');
  const write = (style = {}) => file.do('post.write', { format: 'bbcode', ...style });
  const part = (name, style?) => write(style).lines.flatMap((line) => (line.part === name ? line.text : []));
  return { file, id, otherId, write, part };
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('a question is posted before its dice, a pasted roll answers it, and the next post tells it once', () => {
    const { file, id, otherId, part } = forum(game);
    const { dice } = file.try(...checkOf(game, id)).prompt;
    file.do('prompt.park');
    expect(part('waiting')).toEqual([expect.stringMatching(/^Vera \(Sam\), roll \d*d\d+/)]);
    const roll = `${dice.length}d${dice[0]}: (${dice.map(() => 1).join(' + ')})`;
    expect(file.do('inbox.paste', { characterId: otherId, text: roll }).answered).toBe(0);
    expect(file.do('inbox.paste', { characterId: id, text: `I brace the door.\r\n${roll}` }).answered).toBe(
      1,
    );
    expect(file.do('inbox.list').map(({ characterId, text }) => [characterId, text])).toEqual([
      [otherId, roll],
      [id, 'I brace the door.'],
    ]);
    expect(part('waiting')).toEqual([]);
    expect(part('story').filter((text) => text.includes(roll.replace(/^1d/, 'd')))).toEqual([
      expect.stringMatching(/^Vera/),
    ]);
    file.do('post.markSent');
    expect(part('story')).toEqual([]);
  });

  test('the status has wounds and money', () => {
    const { file, id, part } = forum(game);
    file.do('character.edit', { id, health: 1, healthMax: 8 });
    file.do('stock.set', { holderId: id, good: file.campaign.game.money, quantity: 77 });
    expect(part('status')[0]).toMatch(
      game === 'starlight' ? /^Vera: Health\s1\/8 · Wounded.*77/ : /^Vera: Health\s1\/8.*77/,
    );
  });
});

test('the status names what is broken aboard', () => {
  const { file, part } = forum();
  const [ship] = file.do('view.places').filter(({ ours, type }) => ours && type === 'ship');
  file.do('module.edit', { id: ship.modules[0].id, condition: 0 });
  expect(part('status').join()).toContain(`${translator('en').say(ship.modules[0].name)} (broken)`);
});

test('a roll that does not fit leaves the question, and says why', () => {
  const { file, id } = forum();
  file.try(...checkOf('ring', id));
  file.do('prompt.park');
  const { events, result } = file.try('inbox.paste', { characterId: id, text: '2d6: (4 + 2) = 6' });
  expect([result.answered, events[0].message.code, file.do('prompt.list').length]).toEqual([
    0,
    'event.campaign.rollUnfit',
    1,
  ]);
  expect(
    file.do('inbox.paste', { characterId: id, text: '@Sam 🎲\n**Result**: 1d20 (14)\n**Total**: 14' })
      .answered,
  ).toBe(1);
});

test("what is played after undoing past a post is in the next, and so is a told line of the GM's", () => {
  const { file, id, part } = forum();
  file.do('character.damage', { id, amount: 1 });
  file.do('journal.write', { text: 'Before', told: true });
  file.do('post.markSent');
  file.do('journal.write', { text: 'The lights fail', told: true });
  file.do('journal.write', { text: 'It was the cook' });
  expect(part('story')).toEqual(['The lights fail']);
  file.do('history.undo');
  file.do('dice.roll', { text: '1d6 = 3' });
  expect(part('story')).toEqual(['The lights fail', '1d6: 3']);
});

test('an edit is told if it has figures, and not if it is paperwork', () => {
  const { file, id, part } = forum();
  file.do('character.edit', { id, player: 'Kim' });
  file.do('character.edit', { id, health: 2 });
  expect(part('story')).toEqual([expect.stringContaining('6 → 2')]);
});

test('what happens between writing a post and marking it as sent is in the next', () => {
  const { file, write, part } = forum();
  file.do('dice.roll', { text: '1d6 = 1' });
  const { until } = write();
  file.do('dice.roll', { text: '1d6 = 2' });
  file.do('post.markSent', { until });
  expect(part('story')).toEqual(['1d6: 2']);
});

test('a post can be of one scene', () => {
  const { file, part } = forum();
  const { id: planId } = file.do('plan.create', { name: 'Night' });
  file.do('plan.start', { id: planId });
  for (const [name, face] of [
    ['Dock', 1],
    ['Hold', 2],
  ]) {
    file.do('plan.use', { ids: [file.do('plan.addLine', { planId, type: 'scene', text: name }).id] });
    file.do('dice.roll', { text: `1d6 = ${face}` });
  }
  const stories = file
    .do('view.postScenes')
    .map(({ entryId }) => part('story', { sceneEntry: entryId }).filter((text) => text.startsWith('1d6')));
  expect(stories).toEqual([['1d6: 2'], ['1d6: 1']]);
});

test("the GM's wording, and spoilers over rolls or over one player's part", () => {
  const { file, id, otherId, write } = forum();
  file.do(...checkOf('ring', otherId), { check: [20] });
  file.do('character.damage', { id, amount: 1 });
  const [roll, harm] = write().lines;
  const edits = { [roll.key]: 'Rolled [b]', [harm.key]: 'Hurt' };
  expect(write({ edits, spoilRolls: true }).parts[0]).toContain(
    '[spoiler][list]\n[*]Rolled [\u200bb]\n[/list][/spoiler]\n[list]\n[*]Hurt\n[/list]',
  );
  expect(write({ edits, format: 'markdown', spoilerId: id }).parts[0]).toContain(
    '- Rolled \\[b\\]\n- ||Hurt||\n',
  );
  expect(write({ edits: { [roll.key]: '', [harm.key]: '' } }).parts[0]).toMatch(/^\[b\]Where things stand/);
});

test('for Discord it is cut at 2,000 characters, with every word, whole spoilers and nobody called', () => {
  const { file, id, write } = forum();
  file.do('character.edit', { id, name: '@everyone ||' });
  for (let each = 0; each < 60; each++) file.do(...checkOf('ring', id), { check: [20] });
  const [{ key }] = write().lines.filter(({ isRoll }) => isRoll);
  const { parts } = write({
    format: 'markdown',
    spoilRolls: true,
    opening: `@here ${'word '.repeat(900)}`,
    closing: '😀'.repeat(1500),
    edits: { [key]: '*'.repeat(3000) },
  });
  expect(
    parts.filter((text) => text.length > 2000 || !text.isWellFormed() || /@(everyone|here)/.test(text)),
  ).toEqual([]);
  expect(parts.filter((text) => text.replaceAll('\\|', '').split('||').length % 2 === 0)).toEqual([]);
  const all = parts.join('\n');
  expect([/word/g, /😀/g, /\\\*/g, /succeeds/g].map((each) => all.match(each).length)).toEqual([
    900, 1500, 3000, 59,
  ]);
});

test('rolls on separate lines answer one question together', () => {
  const { file, id } = forum('deep-sleep');
  file.try(...checkOf('deep-sleep', id));
  const { result } = file.try('inbox.paste', { characterId: id, text: '2d6: (1 + 2) = 3\n1d6 = 1' });
  expect(result).toEqual({ answered: 1, id: null });
  expect(file.do('journal.list')[0].rolls[0].faces).toEqual([1, 2, 1]);
});

test("a ship's roll is the dice of the player at its station", () => {
  const { file } = forum('deep-sleep');
  const ship = file.do('view.places').find(({ ours, type }) => ours && type === 'ship');
  const { prompt } = file.try('deep-sleep.shipCheck', { placeId: ship.id, characteristic: 'firepower' });
  expect(file.get(prompt.characterId).stats.crewRole).toBe('gunner');
});
