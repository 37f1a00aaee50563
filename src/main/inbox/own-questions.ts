// The open questions, as one player may answer them.
import type { Character } from '#rules/common/model/records';
import { ownShare, type OwnShare } from '#rules/common/players/own-questions';
import { Context } from '#rules/core/context';
import { operationNamed } from '#rules/core/parked-timer';
import type { Param } from '#rules/core/words';
import { Campaign } from '../campaign/campaign';
import { parkedIn, readPending, type Pending } from '../campaign/questions';
import { parkedRows } from '../storage/parked';

export interface OwnQuestion {
  /** Names this very question, of this very action. It holds ids, so it is not for the player to see. */
  name: string;
  /** Of a parked one. */
  id: number | undefined;
  pending: Pending;
  share: OwnShare;
  boost: { label: Param; input: unknown } | undefined;
}

export type OpenQuestion = Pending & { id?: number };

/** A correction's questions are the GM's alone. */
export function openQuestions(campaign: Campaign): OpenQuestion[] {
  const waiting = readPending(campaign);
  return [...(waiting ? [waiting] : []), ...parkedRows(campaign.sql).map(parkedIn)].filter(({ name }) =>
    operationNamed(campaign.game, name),
  );
}

export function questionsFor(ctx: Context, who: Character, open: OpenQuestion[]): OwnQuestion[] {
  return open.flatMap(({ id, ...pending }) => {
    const { prompt, serial } = pending;
    const share = ownShare(ctx, who, prompt);
    if (!share) return [];
    // In a group, their roll is the same one while the others' are asked for before it.
    const own =
      prompt.type === 'dice' ? prompt.others?.find(({ characterId }) => characterId === who.id) : undefined;
    const name = JSON.stringify([
      serial,
      (own ?? prompt).key,
      share.type === 'dice' ? share.dice : share.choices.map((each) => each.id),
    ]);
    const boost = share.type === 'dice' ? ctx.game.seats.boost?.(who, pending, prompt.key) : undefined;
    return { name, id, pending, share, boost };
  });
}
