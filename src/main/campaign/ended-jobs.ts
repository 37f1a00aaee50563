import { z } from 'zod';
import { jobView } from '#rules/common/jobs/views';
import { declarer } from '#rules/core/operation';
import { recordTables } from '../storage/sql';
import type { Campaign } from './campaign';

const SHOWN = 12;

/** Ended jobs pile up for years, so SQLite picks the latest and the rest are never decoded. */
export const endedJobServices = {
  'view.endedJobs': declarer<Campaign>('view')({
    about: 'The latest jobs that were done or cancelled, newest first.',
    input: z.strictObject({}),
    run(campaign) {
      const latest = recordTables
        .selectFrom('job')
        .selectAll()
        .where('ended_at', 'is not', null)
        .orderBy('ended_at', 'desc')
        .orderBy('id', 'desc')
        .limit(SHOWN);
      const ctx = campaign.context();
      return campaign.records.decode('job', campaign.sql.all(latest)).map((job) => jobView(ctx, job));
    },
  }),
};
