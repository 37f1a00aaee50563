import { afterEach, expect, test, vi } from 'vitest';
import { bullets, documentOf, fromPlainText, heading, paragraph, plainText } from '#rules/core/document';
import { translator } from '#words/translator';
import { sampleFile } from '../../support/campaign';
import { greyPng } from '../../support/picture';

afterEach(() => vi.useRealTimers());

function withNote() {
  const file = sampleFile();
  const at = { ...file.do('character.create', { name: 'Spy' }), audience: 'gm' };
  const revisions = () => file.do('note.revisions', at).map(({ body }) => body);
  return { file, at, revisions };
}

test('a document reads as plain text, line by line', () => {
  const note = documentOf(heading({ key: 'screen.ship' }), bullets([['Ask ', { id: 7 }], ['Run']]));
  expect(plainText(note, translator('ru').say, (id) => `#${id}`)).toBe('Корабль\nAsk #7\nRun');
  expect(plainText(fromPlainText('a\r\n\n<b>'), String)).toBe('a\n\n<b>');
});

test('a link survives a rename, and its backlink comes and goes with the note and its record', () => {
  const { file, at } = withNote();
  const vera = file.find('Vera');
  const backlinks = () => file.do('note.backlinks', { id: vera }).map(({ id }) => id);
  const others = backlinks();
  file.do('note.write', { ...at, body: documentOf(paragraph('Follows ', { id: vera })) });
  file.do('character.edit', { id: vera, name: 'Nadia' });
  expect(file.do('search', { text: 'follows' })[0]).toMatchObject({ title: 'Spy', excerpt: 'Follows Nadia' });
  expect(backlinks()).toEqual([...others, at.id]);

  file.do('history.undo');
  file.do('history.undo');
  expect(backlinks()).toEqual(others);
  file.do('history.redo');
  expect(backlinks()).toEqual([...others, at.id]);
  file.do('note.write', { ...at, body: 'Alone' });
  expect(backlinks()).toEqual(others);
});

test('main refuses what a note cannot hold, and drops attributes that are not ours', () => {
  const { file, at } = withNote();
  const refusal = (...content) => file.refusal('note.write', { ...at, body: { type: 'doc', content } });
  const marked = (marks) => ({ type: 'paragraph', content: [{ type: 'text', text: 'x', marks }] });
  const deep = Array.from({ length: 5000 }).reduce(
    (inner) => ({ type: 'blockquote', content: [inner] }),
    paragraph(),
  );

  expect(refusal({ type: 'script', text: 'alert(1)' })).toMatch('cannot be used');
  expect(refusal(marked([{ type: 'link', attrs: { href: 'javascript:alert(1)' } }]))).toMatch(
    'must be one of',
  );
  expect(refusal({ type: 'image', attrs: { hash: '../secret' } })).toMatch('cannot be used');
  expect(refusal({ type: 'image', attrs: { hash: '0'.repeat(64) } })).toMatch('no such picture');
  expect(refusal(paragraph('x'.repeat(100_001)))).toMatch('too long');
  expect(refusal(deep)).toMatch('cannot be used');
  expect(file.do('note.read', at).body).toBe('');

  refusal({ ...marked([{ type: 'bold', attrs: { style: 'x' } }]), attrs: { onclick: 'x' } });
  expect(file.do('note.read', at).body).toEqual(documentOf(marked([{ type: 'bold' }])));
});

test('typing leaves a revision every five minutes and before a large cut; any other write always does', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { file, at, revisions } = withNote();
  const type = (body) => file.do('note.write', { ...at, body, typing: true });
  const long = 'word '.repeat(100);
  for (const body of ['A', 'A spy', 'A spy!']) type(body);
  expect(revisions()).toEqual([]);
  vi.advanceTimersByTime(6 * 60_000);
  for (const body of ['A spy?', long, 'x']) type(body);
  file.do('note.write', { ...at, body: 'Scripted' });
  type('Scripted.');
  expect(revisions()).toEqual(['Scripted', 'x', long, 'A spy!']);

  for (let count = 0; count < 55; count++) file.do('note.write', { ...at, body: `v${count}` });
  expect(revisions()).toHaveLength(50);
  expect(revisions()[0]).toBe('v53');
});

test('the export holds the pictures of present notes', () => {
  const { file, at } = withNote();
  const { hash } = file.do('picture.add', { base64: greyPng(4, 9).toString('base64') });
  file.do('note.write', { ...at, body: documentOf({ type: 'image', attrs: { hash } }) });
  expect(file.present().pictures).toMatchObject([{ hash }]);
  file.do('note.write', { ...at, body: documentOf(paragraph()) });
  expect(file.do('note.read', at).body).toBe('');
  expect(file.present().pictures).toEqual([]);
});
