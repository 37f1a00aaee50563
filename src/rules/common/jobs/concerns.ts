import { content } from '../../core/words';
import { concerns, type Concern } from '../model/concerns';
import type { JobView } from './views';
import { ROUTINE_WAITS } from './waits';

export function jobConcerns(job: JobView): Concern[] {
  const { waiting, outOfAirAt } = job;
  return concerns({ kind: 'job', id: job.id }, { job: job.title, who: job.worker }, [
    [
      outOfAirAt !== null && waiting !== 'noAir',
      true,
      'attention.outlastsAir',
      { at: { moment: outOfAirAt ?? 0 } },
    ],
    [
      !ROUTINE_WAITS.has(waiting),
      false,
      'event.job.waiting',
      { why: content(`wait.${waiting ?? 'paused'}`) },
    ],
  ]);
}
