import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { MEGABYTE } from '#rules/common/exchange/limits';
import { reject } from '#rules/core/rejection';
import { withFile } from '../system/file-errors';

/** Reads a file or a pipe, but never more than `limit` megabytes of it. */
export function readInput(
  path: string,
  limit: number,
  tooBig: 'error.limit.import' | 'error.limit.export',
): Buffer {
  return withFile(path, 'reading', () => {
    const descriptor = openSync(path, 'r');
    try {
      const { size } = fstatSync(descriptor);
      const chunks: Buffer[] = [];
      for (let total = 0; Math.max(size, total) <= limit * MEGABYTE;) {
        const chunk = Buffer.allocUnsafe(Math.max(size - total, 2 ** 16));
        const length = readSync(descriptor, chunk);
        if (length === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, length));
        total += length;
      }
      return reject(tooBig, { limit });
    } finally {
      closeSync(descriptor);
    }
  });
}
