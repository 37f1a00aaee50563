import { copyFileSync, renameSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { homeOf, UnsavedNotes } from '#main/campaign/unsaved-notes';
import { documentOf, paragraph } from '#rules/core/document';
import { OpenFile, sampleFile } from '../../support/campaign';

const body = documentOf(paragraph('The airlock code is 4471'));

function typing() {
  const desk = { file: sampleFile() };
  const start = () =>
    new UnsavedNotes(
      () => desk.file.campaign,
      () => undefined,
    );
  const note = { home: homeOf(desk.file.campaign), id: desk.file.find('Vera'), audience: 'gm', body };
  const stored = () => desk.file.do('note.read', { id: note.id, audience: 'gm' }).body;
  const refuseWrites = (on) => desk.file.campaign.sql.db.pragma(`query_only = ${on}`);
  return { desk, start, note, stored, refuseWrites };
}

test('a note that the file would not take is kept with the cause, and tried again by itself', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { start, note, stored, refuseWrites } = typing();
  const notes = start();
  refuseWrites(true);
  expect(notes.save(note)).toBe(false);
  vi.advanceTimersByTime(10_000);
  expect(notes.waiting()).toMatchObject([{ body, reason: { code: 'error.file.unwritable' } }]);
  refuseWrites(false);
  vi.advanceTimersByTime(60_000);
  expect([stored(), notes.waiting(), start().waiting()]).toEqual([body, [], []]);
});

test('it survives a restart and a move, and lands in no other campaign, not even a copy', () => {
  const { desk, start, note, stored } = typing();
  const { path } = desk.file;
  desk.file.campaign.close();
  copyFileSync(path, `${path}.copy`);
  for (const other of [sampleFile(), new OpenFile(`${path}.copy`)]) {
    desk.file = other;
    const notes = start();
    notes.save(note);
    notes.retry();
    expect([stored(), notes.waiting()]).toEqual([expect.not.objectContaining(body), []]);
  }
  renameSync(path, `${path}.moved`);
  desk.file = new OpenFile(`${path}.moved`);
  start().retry();
  expect(stored()).toEqual(body);
});

test('text past the limit waits until it is shortened', () => {
  const { start, note, stored } = typing();
  const long = documentOf(paragraph('x'.repeat(2_000_000)));
  start().save({ ...note, body: long });
  const notes = start();
  notes.retry();
  expect(notes.waiting()).toMatchObject([{ body: long }]);
  notes.save(note);
  expect([stored(), start().waiting()]).toEqual([body, []]);
});
