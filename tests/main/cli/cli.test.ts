import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sampleFile, testFolder } from '../../support/campaign';
import { electron, hullwatch, root, runLines } from '../../support/runtime';

test('new, run and export work with no display', () => {
  const file = join(testFolder(), 'Мои игры.hullwatch');
  expect(
    hullwatch(['new', file, '--game', 'ring', '--lang', 'ru', '--day', '3', '--time', '14:20']),
  ).toMatchObject({ status: 0, stderr: '' });
  const { status, replies } = runLines(file, [
    { name: 'clock.advance', input: { seconds: 600 } },
    { name: 'character.create', input: { name: 'Ёж' } },
    { name: 'search', input: { text: 'еж' } },
    { name: 'dice.roll', input: { text: '3d1+2' } },
    { name: 'history.undo' },
    { name: 'history.redo', input: {} },
  ]);
  expect(status).toBe(0);
  expect(replies).toMatchObject([
    { status: 'done', events: [{ text: expect.stringContaining('День 3 14:30') }] },
    { status: 'done' },
    { result: [{ title: 'Ёж' }] },
    { result: { total: 5 } },
    { status: 'done' },
    { status: 'done' },
  ]);
  expect(JSON.parse(hullwatch(['export', file]).stdout)).toMatchObject({
    format: 'hullwatch',
    version: 1,
    records: {
      campaign: [{ name: 'Мои игры' }],
      character: [{ name: 'Ёж' }],
      place: [{ name: { en: 'Home base', ru: 'База' } }],
    },
    journal: { version: expect.any(Number) },
  });
});

test('run answers each bad line with its cause, changes nothing, and goes on', () => {
  const file = sampleFile();
  const before = file.present();
  const { status, replies } = runLines(file.path, [
    '{"name": ',
    '[1]',
    'null',
    { name: 'toString' },
    { name: 'clock.advance' },
    { name: 'clock.advance', input: { seconds: '2h' } },
    { name: 'clock.advance', input: { seconds: -1 } },
    { name: 'clock.advance', input: { secnds: 1 } },
    { name: 'record.list', input: { kind: 'clock' } },
  ]);
  expect(status).toBe(0);
  expect(replies.map(({ status: each, text }) => text ?? each)).toEqual([
    expect.stringMatching(/^The line is not JSON/),
    'input: must be of type object.',
    'input: must be of type object.',
    'There is no command or query named “toString”.',
    'seconds: is required.',
    'seconds: must be a whole number.',
    'seconds: must be at least 0.',
    'Unknown field: secnds.',
    'done',
  ]);
  expect(file.present()).toEqual(before);
});

test('a bad command line fails with one clear line', () => {
  const { path } = sampleFile();
  const text = join(path, '..', 'notes.txt');
  writeFileSync(text, 'not a campaign');
  const nowhere = join(path, '..', 'no', 'such');
  const cases = [
    [['run', text], `${text} is not a Hullwatch campaign. It was left untouched.`],
    [['export'], 'Name the campaign file. See hullwatch --help.'],
    [['export', path, '--pretty'], 'Unknown option --pretty. See hullwatch --help.'],
    [['new', `${path}2`, '--game', 'chess'], '--game: must be one of ring'],
    [['new', nowhere, '--game', 'ring'], `Cannot write ${nowhere}: its folder does not exist.`],
    [['sheets', path, '--out', nowhere], `Cannot write ${nowhere}: its folder does not exist.`],
    [['sheets', path, '--out', path], `${path} is a campaign, so it was not overwritten.`],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = hullwatch(args);
    expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
      status: 1,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    });
  }
  expect(existsSync(`${path}2`)).toBe(false);
});

test('a killed process loses no command that it acknowledged', () => {
  const { stdout, stderr } = spawnSync(electron, [join(root, 'scripts/kills.js'), '3'], { encoding: 'utf8' });
  expect({ stdout, stderr }).toEqual({ stdout: expect.stringMatching(/^3 kills.* none lost/), stderr: '' });
});
