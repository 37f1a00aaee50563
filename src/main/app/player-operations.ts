// What the window asks of the desktop for the players: their screen, and posts for a forum.
import { clipboard } from 'electron';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import type { Desk } from './desk';

const operation = declarer<Desk>('view');

export const playerOperations = {
  playerScreen: operation({
    about: "Opens or closes the players' screen, or blanks it.",
    input: z
      .strictObject({ open: z.boolean(), blank: z.union([z.boolean(), z.literal('toggle')]) })
      .partial(),
    async run({ players, phones, window }, { open, blank = players.blank }) {
      players.blank = blank === 'toggle' ? !players.blank : blank;
      if (open) await players.open(window);
      else if (open === false) players.close();
      players.update();
      phones?.table.update();
    },
  }),
  copyText: operation({
    about: 'Puts text on the clipboard.',
    input: z.strictObject({ text: z.string() }),
    run: async (_desk, { text }) => await clipboard.writeText(text),
  }),
};
