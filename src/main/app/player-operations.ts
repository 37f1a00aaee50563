// What the window asks of the desktop for the players: their screen, and posts for a forum.
import { clipboard } from 'electron';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { writeOutput } from '../output-file';
import { MARKUPS } from '../posts/markup';
import { exportMarkup } from '../posts/services';
import type { Desk } from './desk';
import { askWhereToSave, campaignName } from './file-dialogs';

const operation = declarer<Desk>('view');

const EXTENSIONS = { markdown: 'md', bbcode: 'txt' };

export const playerOperations = {
  playerScreen: operation({
    about: "Opens or closes the players' screen, or blanks it.",
    input: z
      .strictObject({ open: z.boolean(), blank: z.union([z.boolean(), z.literal('toggle')]) })
      .partial(),
    async run({ players, window }, { open, blank = players.blank }) {
      players.blank = blank === 'toggle' ? !players.blank : blank;
      if (open) await players.open(window);
      else if (open === false) players.close();
      players.update();
    },
  }),
  copyText: operation({
    about: 'Puts text on the clipboard.',
    input: z.strictObject({ text: z.string() }),
    run: async (_desk, { text }) => await clipboard.writeText(text),
  }),
  exportMarkup: operation({
    about:
      'Asks where, and saves the campaign there for a forum: all of it, or what the players have been shown.',
    input: z.strictObject({ format: z.enum(MARKUPS), players: z.boolean() }),
    async run(desk, { format, players }) {
      const name = players ? `${campaignName(desk)} — ${desk.words.t('screen.players')}` : campaignName(desk);
      const path = await askWhereToSave(desk, name, EXTENSIONS[format]);
      if (path !== null) writeOutput(path, exportMarkup(desk.current(), format, players));
      return path;
    },
  }),
};
