import { once } from 'node:events';
import { z } from 'zod';
import { print } from './output';
import { playerIds } from '#rules/common/players/deeds';
import { LOOPBACK } from '../phones/adapters';
import { SeatBook } from '../phones/seats';
import { PhoneServer } from '../phones/server';
import { logError } from '../system/log';
import { readArguments } from './arguments';
import { withHost } from './with-host';

/** `run` is the only writer that a server with no window has, so its commits are looked for promptly. */
const LOOK_MS = { afterTouch: 5, regularly: 500 };

const serveFlags = z.object({
  host: z.string().min(1).default(LOOPBACK),
  port: z.string().transform(Number).pipe(z.int().min(0).max(65_535)).optional(),
});

export async function serveCommand(args: string[]): Promise<void> {
  const { file, flags } = readArguments(args, serveFlags);
  await withHost(file, async (host) => {
    const book = new SeatBook(host.campaign.identity);
    const server = await PhoneServer.start(host, {
      address: flags.host,
      port: flags.port ?? book.read().port,
    });
    const announced = new Set<number>();

    /** A character who joins the party later gets a line too. */
    function announce(): Promise<void> {
      const fresh = playerIds(host.campaign.context()).filter((id) => !announced.has(id));
      book.invite(fresh.filter((id) => !book.seats().some(({ characterId }) => characterId === id)));
      const lines = fresh.flatMap((id) => {
        announced.add(id);
        const seat = book.seats().find(({ characterId }) => characterId === id);
        return seat ? `${JSON.stringify({ characterId: id, url: server.linkTo(seat) })}\n` : [];
      });
      return lines.length > 0 ? print(lines.join('')) : Promise.resolve();
    }

    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const looking = setInterval(() => {
      host.look();
      host.whenFree(announce).catch(logError);
    }, LOOK_MS.regularly);
    try {
      host.watchFile(LOOK_MS.afterTouch);
      await announce();
      await stopped;
    } finally {
      clearInterval(looking);
      server.stop();
    }
  });
}
