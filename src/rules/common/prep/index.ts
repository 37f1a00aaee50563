import type { Feature } from '../model/feature';
import { lineOperations } from './lines';
import { planOperations } from './plans';
import { prepKinds } from './records';
import { prepViews } from './views';

export const prepFeature = {
  kinds: prepKinds,
  operations: { ...planOperations, ...lineOperations, ...prepViews },
  milestones: [
    'event.crew.entered',
    'event.crew.died',
    'event.crew.dropped',
    'event.crew.revived',
    'event.air.passesOut',
    'event.job.finished',
    'event.clock.countdown',
  ],
} satisfies Feature;
