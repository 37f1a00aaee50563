import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';

const NEWLINE = 0x0a;

/** The lines of a stream. One that passes the limit gives `null` at once, and the rest of it is thrown away. */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  const limit = LIMITS.requestMegabytes * MEGABYTE;
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length;) {
      const found = chunk.indexOf(NEWLINE, start);
      const end = found < 0 ? chunk.length : found;
      const wasWithin = length <= limit;
      length += end - start;
      if (length <= limit) pieces.push(chunk.subarray(start, end));
      else if (wasWithin) {
        pieces = [];
        yield null;
      }
      if (found >= 0) {
        yield Buffer.concat(pieces).toString();
        [pieces, length] = [[], 0];
      }
      start = end + 1;
    }
  }
  yield Buffer.concat(pieces).toString();
}
