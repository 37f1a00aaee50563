import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { copyRecord } from '#rules/common/library/copy';
import { campaignOf } from '#rules/common/lookup';
import { picturesOf } from '#rules/core/document';
import { command, declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject, Rejection } from '#rules/core/rejection';
import type { Store } from '#rules/core/store';
import type { Text } from '#rules/core/words';
import { withFile } from '../file-errors';
import { addPicture, readPicture } from '../storage/pictures';
import type { Campaign } from './campaign';
import { openCampaign } from './opening';
import { play } from './play';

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

/** It is an ordinary step of the other campaign, and is undone there. */
function copyInto(target: Campaign, source: Campaign, id: number): { id: number; campaign: Text } {
  if (target.gameId !== source.gameId)
    reject('error.copy.otherGame', { path: target.path, game: { key: `game.${target.gameId}` } });
  let copyId = 0;
  const receiving = command({
    about: 'Takes a record from another campaign.',
    input: z.unknown(),
    run(ctx) {
      copyId = copyRecord(source.context(), ctx, id).id;
      for (const picture of picturesWritten(ctx.store).flatMap((hash) => readPicture(source.sql, hash) ?? []))
        addPicture(target.sql, Buffer.from(picture.bytes));
    },
  });
  return target.write(() => {
    const outcome = play(target, receiving, { name: 'record.copy', input: { id } });
    if (outcome.status === 'rejected') throw new Rejection(outcome.reason);
    return { id: copyId, campaign: campaignOf(target.context()).name };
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
