import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { kindsOf } from '#rules/common/campaign/record-queries';
import { copyRecord } from '#rules/common/exchange/copy';
import { campaignOf } from '#rules/common/model/lookup';
import { Context } from '#rules/core/context';
import { documentSchema, picturesOf } from '#rules/core/document';
import { declarer } from '#rules/core/operation';
import { idSchema, type AnyRecord } from '#rules/core/records';
import { parseInput, reject } from '#rules/core/rejection';
import { AUDIENCES, emptySource, type Source, type Store } from '#rules/core/store';
import { proseSchema, type Text } from '#rules/core/words';
import type { Campaign } from '../campaign/campaign';
import { fileCommand, playFileCommand } from '../campaign/dispatch';
import { openCampaign } from '../campaign/opening';
import { resultOf } from '../campaign/outcome';
import { addPicture, readPicture } from '../storage/pictures';
import { withFile } from '../system/file-errors';

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) => statSync(path, { bigint: true }));
  return one?.dev === other?.dev && one?.ino === other?.ino;
}

function picturesWritten(store: Store): string[] {
  return [
    ...store.changes().flatMap(({ after }) => (after && 'portrait' in after && after.portrait) || []),
    ...store.writtenNotes().flatMap(({ body }) => picturesOf(body)),
  ];
}

/** The records that a copy is made from, so that its entry needs no other file. */
const parcelSchema = z.strictObject({
  id: idSchema,
  records: z.array(z.strictObject({ kind: z.string(), record: z.looseObject({ id: idSchema }) })),
  notes: z.array(
    z.strictObject({
      recordId: idSchema,
      audience: z.enum(AUDIENCES),
      body: z.union([documentSchema, proseSchema]),
    }),
  ),
});
type Parcel = z.output<typeof parcelSchema>;

/** Tries the copy out, and keeps all that it read. */
function pack(source: Campaign, target: Campaign, id: number): { parcel: Parcel; pictures: string[] } {
  const { records } = source;
  const read = new Set([id]);
  const notes: Parcel['notes'] = [];
  const noted = <Found extends { id: number }>(found: Found[]): Found[] => {
    for (const record of found) read.add(record.id);
    return found;
  };
  const watched: Source = {
    nextId: () => records.nextId(),
    wordings: (text) => records.wordings(text),
    kindOf: (each) => (read.add(each), records.kindOf(each)),
    find: (kind, each) => (read.add(each), records.find(kind, each)),
    all: (kind) => noted(records.all(kind)),
    where: (kind, field, value) => noted(records.where(kind, field, value)),
    note(recordId, audience) {
      const body = records.note(recordId, audience);
      notes.push({ recordId, audience, body });
      return body;
    },
  };
  const fork = target.context();
  copyRecord(new Context(source.game, watched), fork, id);
  const packed = [...read].flatMap((each) => {
    const kind = records.kindOf(each);
    const record = kind && records.find(kind, each);
    return record ? { kind, record } : [];
  });
  return { parcel: { id, records: packed, notes }, pictures: picturesWritten(fork.store) };
}

export const copyCommands = {
  'record.receive': fileCommand({
    about:
      'What `record.copy` does in the other campaign: copies `id` out of these `records` and `notes`. Result: `id`.',
    input: parcelSchema,
    run(ctx, { id, records, notes }) {
      const from = new Context(ctx.game, { ...emptySource, wordings: (text) => ctx.store.wordings(text) });
      for (const { kind: name, record } of records) {
        const kind =
          kindsOf(ctx).find((each) => each === name) ??
          reject('error.input.notOneOf', { field: 'kind', options: kindsOf(ctx) });
        // It is its kind's own schema that reads it.
        from.store.put(kind, record.id, parseInput(ctx.game.kinds[kind] ?? z.never(), record) as AnyRecord);
      }
      for (const note of notes) from.store.writeNote(note);
      return { id: copyRecord(from, ctx, id).id };
    },
  }),
};

/** It is an ordinary step of the other campaign, and is undone there. */
function copyInto(target: Campaign, source: Campaign, id: number): { id: number; campaign: Text } {
  if (target.gameId !== source.gameId)
    reject('error.copy.otherGame', { path: target.path, game: { key: `game.${target.gameId}` } });
  return target.write(() => {
    const { parcel, pictures } = pack(source, target, id);
    for (const picture of pictures.flatMap((hash) => readPicture(source.sql, hash) ?? []))
      addPicture(target.sql, Buffer.from(picture.bytes));
    const received = resultOf(
      playFileCommand(target, copyCommands['record.receive'], { name: 'record.receive', input: parcel }),
    );
    return { ...z.object({ id: idSchema }).parse(received), campaign: campaignOf(target.context()).name };
  });
}

export const copyServices = {
  'record.copy': declarer<Campaign>('command')({
    about:
      'Copies a character, place, item, module, page, faction, roll table or template to the campaign of the same game at `path`, where it can be undone. Result: its `id` there, and the name of that `campaign`.',
    input: z.strictObject({ id: idSchema, path: z.string().min(1) }),
    run(source, { id, path }) {
      if (withFile(path, 'reading', () => isSameFile(path, source.path))) reject('error.copy.sameCampaign');
      const target = openCampaign(resolve(path));
      try {
        return withFile(target.path, 'writing', () => copyInto(target, source, id));
      } finally {
        target.close();
      }
    },
  }),
};
