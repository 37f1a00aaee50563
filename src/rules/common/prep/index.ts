import type { Due } from '../model/dues';
import type { Feature } from '../model/feature';
import { labelOf, lineOperations } from './lines';
import { planOperations } from './plans';
import { prepKinds } from './records';
import { prepViews } from './views';

export const prepFeature = {
  kinds: prepKinds,
  operations: { ...planOperations, ...lineOperations, ...prepViews },
  label: (ctx, id) =>
    ctx.store.kindOf(id) === 'planLine' ? labelOf(ctx, ctx.store.get('planLine', id)) : undefined,
  dues: (ctx) =>
    ctx.store
      .all('plan')
      .flatMap(({ id, name, startedAt, archived }): Due | [] =>
        startedAt === null || archived
          ? []
          : { at: startedAt, what: name, subject: { kind: 'plan', id }, payment: false, routine: true },
      ),
  milestones: [
    'event.crew.entered',
    'event.crew.died',
    'event.crew.dropped',
    'event.crew.revived',
    'event.air.passesOut',
    'event.job.finished',
    'event.item.searched',
    'event.ship.breach.made',
    'event.ship.breach.sealed',
    'event.ship.dock.made',
    'event.ship.dock.left',
    'event.ship.door.cut',
    'event.ship.door.found',
    'event.clock.countdown',
  ],
} satisfies Feature;
