// Who may join a campaign. This lives in the app's data folder, so that no copy or export of the campaign opens a seat.
import { createHmac, hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { withFile } from '../system/file-errors';
import { dataFolder, draftOf, ensureFolder, renamePatiently } from '../system/folders';

const TOKEN_BYTES = 24;
/** Below those that systems hand out to outgoing connections. */
const PORTS = { least: 20_000, past: 30_000 };

const seatSchema = z.object({
  /** Stands for the seat wherever its token must not. */
  id: z.string(),
  /** `null` is the television's. */
  characterId: z.int().nullable(),
  /** `null` once it has been revoked. */
  token: z.string().nullable(),
});
const bookSchema = z.object({ address: z.string().optional(), port: z.int(), seats: z.array(seatSchema) });

type Book = z.output<typeof bookSchema>;
export type PhoneSeat = z.output<typeof seatSchema> & { token: string };

/** A seat's own name for something. It tells nothing of the thing, and means nothing to another seat. */
export function handleOf({ token }: PhoneSeat, thing: string | number): string {
  return createHmac('sha256', token).update(String(thing)).digest('base64url').slice(0, 22);
}

/** It is read anew each time, so that a seat revoked in the window is gone from `serve` too. */
export class SeatBook {
  private readonly file: string;

  constructor(campaignIdentity: string) {
    this.file = join(dataFolder(), 'phones', `${hash('sha256', campaignIdentity).slice(0, 24)}.json`);
  }

  read(): Book {
    const text = existsSync(this.file) ? readFileSync(this.file, 'utf8') : '';
    try {
      return bookSchema.parse(JSON.parse(text));
    } catch {
      // With no book, or a spoilt one, nobody has a seat.
      return this.write({ port: randomInt(PORTS.least, PORTS.past), seats: [] });
    }
  }

  seats(): PhoneSeat[] {
    return this.read().seats.flatMap(({ token, ...seat }) => (token === null ? [] : { ...seat, token }));
  }

  find(token: string): PhoneSeat | undefined {
    const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
    return this.seats().find((seat) => timingSafeEqual(digest(seat.token), digest(token)));
  }

  remember(place: Pick<Book, 'address' | 'port'>): void {
    this.write({ ...this.read(), ...place });
  }

  /** Gives each a new token, which ends any that they had. */
  invite(characterIds: (number | null)[]): void {
    this.replace(characterIds, () => randomBytes(TOKEN_BYTES).toString('base64url'));
  }

  revoke(characterId: number | null): void {
    this.replace([characterId], () => null);
  }

  private replace(characterIds: (number | null)[], token: () => string | null): void {
    if (characterIds.length === 0) return;
    const book = this.read();
    const others = book.seats.filter(({ characterId }) => !characterIds.includes(characterId));
    const fresh = characterIds.map((characterId) => ({
      id: randomBytes(9).toString('hex'),
      characterId,
      token: token(),
    }));
    this.write({ ...book, seats: [...others, ...fresh] });
  }

  private write(book: Book): Book {
    withFile(this.file, 'writing', () => {
      ensureFolder(dirname(this.file));
      const draft = draftOf(this.file);
      writeFileSync(draft, JSON.stringify(book, null, 2), { mode: 0o600 });
      renamePatiently(draft, this.file);
    });
    return book;
  }
}
