// What the JSON files that Hullwatch writes have in common.
import { z } from 'zod';
import { reject } from '#rules/core/rejection';
import { addPicture, readPicture } from '../storage/pictures';
import type { Sql, Tables } from '../storage/sql';

export const CAMPAIGN_FORMAT = { format: 'hullwatch', version: 1 } as const;

export const labelSchema = z.object({ format: z.string(), version: z.int().min(1), game: z.string() });

export const picturesSchema = z.array(z.object({ hash: z.string(), base64: z.string() })).default([]);
export type PackedPicture = z.output<typeof picturesSchema>[number];

export function packPicture({ hash, type, bytes }: Tables['picture']): PackedPicture & { type: string } {
  return { hash, type, base64: Buffer.from(bytes).toString('base64') };
}

export function packPictures(sql: Sql, hashes: string[]): PackedPicture[] {
  return [...new Set(hashes)].flatMap((hash) => readPicture(sql, hash) ?? []).map(packPicture);
}

export function storePictures(sql: Sql, pictures: PackedPicture[]): void {
  for (const { hash, base64 } of pictures)
    if (addPicture(sql, Buffer.from(base64, 'base64')) !== hash) reject('error.import.pictureChanged');
}
