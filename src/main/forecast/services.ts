import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { sourceOf } from '#rules/core/snapshot';
import { summarise } from '#rules/common/forecast/summary';
import { playTrial, TRIALS } from '#rules/common/forecast/trial';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { seededDie } from '#rules/core/rehearsal';
import { Campaign } from '../campaign/campaign';
import { campaignWords } from '../campaign/words';
import { report } from '../system/progress';
import { prepare } from './prepare';

const MOST_TRIALS = 10 * TRIALS;

export const forecastServices = {
  'encounter.forecast': declarer<Campaign>('query')({
    about:
      'Plays an encounter out `trials` times on a copy: a [forecast](forecast.md). The same `seed` gives the same result. Result: `seed`, `trials`; the `count` of each of the `endings`; `fates`; the `mean` and `bars` of `rounds`, `deaths`, `fallen` and `lost`, which is of the `stake`; and what was `assumed`.',
    input: z.strictObject({
      encounterId: idSchema,
      trials: z.int().min(1).max(MOST_TRIALS).default(TRIALS),
      seed: z
        .int()
        .min(0)
        .max(2 ** 31)
        .optional(),
    }),
    run(campaign, { encounterId, trials, seed = randomInt(2 ** 31) }) {
      const { staged, snapshot } = prepare(campaign.context(), encounterId);

      const source = sourceOf(snapshot);
      const played = Array.from({ length: trials }, (_, number) => {
        report('replaying', number, trials);
        return playTrial(campaign.game, source, seededDie(seed, number));
      });
      const assumed = staged.statement.map(campaignWords(campaign).say);
      return { seed, ...summarise(staged, played), stake: staged.stake, assumed };
    },
  }),
};
