// What the window asks of the desktop for the players' phones. The server's code is loaded only from here, on demand.
import { z } from 'zod';
import { playerIds } from '#rules/common/players/deeds';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { Desk } from './desk';

const operation = declarer<Desk>('view');
const nothing = z.strictObject({});

export const phoneOperations = {
  phones: operation({
    about:
      'Where the server could listen, and if it is on, its seats with their links. The television is the seat of no character.',
    input: nothing,
    async run(desk) {
      const [{ adapters }, { SeatBook }, { encode }] = await Promise.all([
        import('../phones/adapters'),
        import('../phones/seats'),
        import('uqr'),
      ]);
      const { phones } = desk;
      const book = new SeatBook(desk.current().identity);
      const { address, port } = book.read();
      const seats = book.seats().flatMap((seat) => {
        if (!phones) return [];
        const url = phones.linkTo(seat);
        return {
          characterId: seat.characterId,
          url,
          code: encode(url, { border: 3 }).data,
          connected: phones.table.connected(seat),
        };
      });
      return { adapters: adapters(), address, port, origin: phones?.origin ?? null, seats };
    },
  }),
  startPhones: operation({
    about: 'Turns the server on, and gives a seat to each player character who never had one.',
    input: z.strictObject({ address: z.string(), port: z.int().min(1024).max(65_535) }),
    async run(desk, place) {
      const host = desk.currentHost();
      const { PhoneServer } = await import('../phones/server');
      desk.stopPhones();
      const server = await PhoneServer.start(host, place, {
        isBlank: () => desk.players.blank,
        onPresence: () => desk.signal('desk'),
        onNews(news) {
          desk.phoneNews.push(news);
          desk.signal('phones');
        },
      });
      if (desk.host !== host || desk.phones) return server.stop();
      desk.phones = server;
      const { book } = server.table;
      const known = book.read().seats.map(({ characterId }) => characterId);
      book.remember(place);
      book.invite([...playerIds(host.campaign.context()), null].filter((id) => !known.includes(id)));
    },
  }),
  stopPhones: operation({
    about: 'Turns the server off. The links work again when it is back on.',
    input: nothing,
    run: (desk) => desk.stopPhones(),
  }),
  revokeSeat: operation({
    about: "Ends a character's link, or the television's. With `anew`, it makes another.",
    input: z.strictObject({ characterId: idSchema.nullable(), anew: z.boolean() }),
    run: ({ phones }, { characterId, anew }) => phones?.table.revoke(characterId, anew),
  }),
  phoneNews: operation({
    about: 'What players have done since it was last asked.',
    input: nothing,
    run: ({ phoneNews }) => phoneNews.splice(0),
  }),
};
