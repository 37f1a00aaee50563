import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { exportCsv } from '#main/exchange/csv';
import { writeMarkup } from '#main/posts/markup';
import { bullets, heading, paragraph } from '#rules/core/document';
import { GAME_IDS } from '#rules/game-ids';
import { sampleFile } from '../../support/campaign';
import { hullwatch } from '../../support/runtime';

const marked = (text, type) => ({ type: 'paragraph', content: [{ type: 'text', text, marks: [{ type }] }] });

test('a document keeps its headings, lists and marks', () => {
  const blocks = [heading('Crew'), bullets([['Vera'], ['Ёж']]), marked('loud ', 'bold')];
  expect(writeMarkup(blocks, 'markdown')).toBe('## Crew\n\n- Vera\n- Ёж\n\n**loud**\n');
  expect(writeMarkup(blocks, 'bbcode')).toBe(
    '[b][u]Crew[/u][/b]\n\n[list]\n[*]Vera\n[*]Ёж\n[/list]\n\n[b]loud[/b]\n',
  );
});

test.each([
  ['**Bo** _b_ `c`', '\\*\\*Bo\\*\\* \\_b\\_ \\`c\\`'],
  ['![x](y) <img src=z> &lt;', '!\\[x\\](y) \\<img src=z\\> \\&lt;'],
  ['# One\n- two\n3. three\n    four\n===', '\\# One  \n\\- two  \n3\\. three  \nfour  \n\\==='],
])('%j stays text in Markdown', (typed, written) => {
  expect(writeMarkup([paragraph(typed)], 'markdown')).toBe(`${written}\n`);
});

test('any marks on any text read back as that text, with no marker left over', async () => {
  const run = fc.record({
    type: fc.constant('text'),
    text: fc.constantFrom('word', ' ', 'a b ', ' c', 'Note:', '(x)', '«ёж»', '*', '\u00a0'),
    marks: fc.subarray([{ type: 'bold' }, { type: 'italic' }, { type: 'underline' }]),
  });
  const textOf = (node) => node.value ?? node.children.map(textOf).join('');
  await fc.assert(
    fc.property(fc.array(run, { maxLength: 5 }), (content) => {
      const read = textOf(fromMarkdown(writeMarkup([{ type: 'paragraph', content }], 'markdown')));
      expect(read).toBe(
        content
          .map(({ text }) => text)
          .join('')
          .trim(),
      );
    }),
    { numRuns: 1000 },
  );
});

test('an address stays whole, a mention calls nobody, and striking out needs no tag', () => {
  const blocks = [paragraph('See https://example.org/a_b?c=1&d=2#e, @everyone or bo@example.org')];
  expect(writeMarkup(blocks, 'markdown')).toBe(
    'See <https://example.org/a_b?c=1&d=2#e>, @\u200beveryone or bo@example.org\n',
  );
  expect(writeMarkup([marked('no', 'strike')], 'bbcode')).toBe('n\u0336o\u0336\n');
});

test('a tag in a name stays text in BBCode', () => {
  const file = sampleFile({ sample: false });
  file.do('character.create', { name: '[/b][url=x]Bo[/url]' });
  const { text } = file.do('post.status', { format: 'bbcode' });
  expect(text).toContain('[b][\u200b/b][\u200burl=x]Bo[\u200b/url][/b]');
});

test('a roll is copied with its dice, and a stretch of the journal under its moments', () => {
  const file = sampleFile({ sample: false });
  file.do('dice.roll', { text: '2d6: (4 + 2)' });
  const first = file.campaign.history.cursor;
  expect(file.do('post.journal', { format: 'markdown' }).text).toBe('2d6: 4 + 2 = 6\n');
  file.do('clock.advance', { seconds: 600 });
  file.do('character.create', { name: 'Vera' });
  expect(file.do('post.journal', { format: 'markdown', fromEntry: first }).text).toBe(
    '### Day 1 08:00\n\n- 2d6: 4 + 2 = 6\n\n### Day 1 08:10\n\n- The clock moves 10\u00a0min, to Day 1 08:10\n- Vera joins the campaign\n',
  );
});

describe.each(GAME_IDS)('the export of %s', (game) => {
  test('is the whole campaign for the GM, and with --players only what was shown', () => {
    const file = sampleFile({ game });
    const [shown, secret] = ['Letter', 'Plot'].map((name) => file.do('page.create', { name }).id);
    file.do('note.write', { id: shown, audience: 'sheet', body: 'Come at once' });
    file.do('note.write', { id: shown, audience: 'gm', body: 'A forgery' });
    file.do('note.write', { id: secret, audience: 'sheet', body: 'Not yet' });
    file.do('players.show', { id: shown });

    const probes = ['Come at once', 'A forgery', 'Not yet', 'Ambush in the hold'];
    const found = (...flags) => {
      const { stdout } = hullwatch(['export', file.path, ...flags]);
      return probes.filter((words) => stdout.includes(words));
    };
    expect(found('--format', 'markdown')).toEqual(probes);
    expect(found('--format', 'bbcode', '--players')).toEqual(['Come at once']);
  });
});

test('--players is refused for JSON, which would hold everything', () => {
  expect(hullwatch(['export', sampleFile().path, '--players'])).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('--format markdown|bbcode'),
  });
});

test('posts and the ledger are dated by the calendar, and tell of a voyage', () => {
  const file = sampleFile();
  file.do('calendar.set', { calendar: 'numbered', today: '123-1105' });
  const [{ id: placeId }] = file.do('view.places');
  file.do('voyage.start', { placeId, toId: file.do('view.systems').at(-1).id }, { behind: 'aboard' });
  expect(file.do('post.status', { format: 'bbcode' }).text).toMatch(
    /123-1105 08:00.*Bound for an unknown system, 1\d\d-1105/s,
  );
  expect(exportCsv(file.campaign, 'ledger')).toContain('123-1105');
});
