// The GM's side of the inbox.
import { z } from 'zod';
import { crewOf } from '#rules/common/model/lookup';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import type { Param } from '#rules/core/words';
import { Campaign } from '../campaign/campaign';
import { conducted } from '../campaign/conducted';
import type { Outcome } from '../campaign/outcome';
import { dropRedo } from '../campaign/play';
import { reseal } from '../storage/checksums';
import { openLetters, readCorrespondence, writeCorrespondence, type LetterRow } from '../storage/letters';
import { fromJson } from '../storage/sql';
import { getSeated, LONGEST_LETTER, playChange, postLetter, type Change } from './changes';
import { pasteMove } from './pasted-moves';

const command = declarer<Campaign>('command');
const nothing = z.strictObject({});
const words = z.strictObject({ characterId: idSchema, text: z.string().trim().min(1).max(LONGEST_LETTER) });

function getOpen({ sql }: Campaign, id: number): LetterRow {
  return openLetters(sql).find((row) => row.id === id) ?? reject('error.inbox.noSuch', { id: String(id) });
}

export const inboxServices = {
  'inbox.list': declarer<Campaign>('query')({
    about:
      'The declared moves that have not been dealt with, oldest first, each with `id`, `characterId`, `text` and the moment `at` which it came.',
    input: nothing,
    run: ({ sql }) =>
      openLetters(sql).flatMap(({ id, type, character_id: characterId, said, at }) =>
        type === 'move' ? { id, characterId, text: fromJson<string>(said), at } : [],
      ),
  }),
  'view.inbox': declarer<Campaign>('view')({
    about: 'The moves and the changes that wait, with whose they are, and the `players` who could send more.',
    input: nothing,
    run(campaign) {
      const { sql, history } = campaign;
      const ctx = campaign.context();
      return {
        nod: readCorrespondence(sql).nod === 1,
        undone: history.redoLength(),
        isRewound: history.aside !== null,
        players: crewOf(ctx).flatMap(({ id, name, player, type }) =>
          type === 'player' ? { id, name, player } : [],
        ),
        letters: openLetters(sql).map(({ id, type, character_id: characterId, said, at }) => {
          const who = ctx.store.find('character', characterId);
          return {
            id,
            type,
            at,
            who: who ? { id: who.id, name: who.name, player: who.player } : null,
            said: fromJson<Param>(said),
          };
        }),
      };
    },
  }),
  'inbox.dismiss': command({
    about: 'Takes a move out of the inbox as dealt with, or declines a change. Outside undo.',
    input: z.strictObject({ id: idSchema }),
    run(campaign, { id }) {
      const row = getOpen(campaign, id);
      reseal(campaign.sql, 'letter', row, { state: row.type === 'move' ? 'done' : 'declined' });
    },
  }),
  'inbox.whisper': command({
    about: "Sends words to one player's phone. Outside undo.",
    input: words,
    run: (campaign, { characterId, text }) =>
      void postLetter(campaign, getSeated(campaign.context(), characterId), 'whisper', text),
  }),
  'inbox.setNod': command({
    about: "With `nod`, players' changes wait in the inbox; without, they apply at once. Outside undo.",
    input: z.strictObject({ nod: z.boolean() }),
    run: ({ sql }, { nod }) => writeCorrespondence(sql, { nod: Number(nod) }),
  }),
};

export const inboxCommands = {
  'inbox.accept': conducted('command', {
    about:
      "Plays a change that waits in the inbox, under its player's name. A question that it leads to is parked.",
    input: z.strictObject({ id: idSchema }),
    run(campaign, { id }): Outcome<null> {
      const row = getOpen(campaign, id);
      if (campaign.history.aside) reject('error.inbox.rewound');
      const change = fromJson<Change>(row.change ?? reject('error.inbox.isMove'));
      const outcome = playChange(campaign, getSeated(campaign.context(), row.character_id), change);
      reseal(campaign.sql, 'letter', row, { state: 'done' });
      if (outcome.status === 'done') return { ...outcome, result: null };
      // Or the dice that it asks for would wait for a second nod.
      const events = dropRedo(campaign);
      campaign.history.giveUpRedo();
      return { status: 'done', result: null, events };
    },
  }),
  'inbox.paste': conducted('command', {
    about:
      "Takes a character's post from a forum. Each roll in it answers a question of theirs that it fits, and its words go to the inbox. Result: how many were `answered`, and the move's `id` or `null`.",
    input: words,
    run: (campaign, { characterId, text }) => pasteMove(campaign, characterId, text),
  }),
};
