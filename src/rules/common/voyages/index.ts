import { z } from 'zod';
import type { Context } from '../../core/context';
import { view } from '../../core/operation';
import type { Change } from '../../core/store';
import { message } from '../../core/words';
import { carriesPlayers } from '../chart/systems';
import { concerns } from '../model/concerns';
import type { Due } from '../model/dues';
import type { Feature, Telling, Unsettled } from '../model/feature';
import { crewOf } from '../model/lookup';
import type { RuleEntry } from '../model/starter-content';
import { ifOwn, subjectOf, tellEach } from '../model/telling';
import { legsOf } from '../model/voyage';
import { voyageOperations } from './commands';
import { endVoyage, holdVoyage, nearerEndOf, TRAVEL_TIMER, voyageTimers } from './flight';
import { ownVoyage } from './itinerary';
import { breakTies } from './parting';
import { voyageViews } from './views';

/** The GM has put a traveller somewhere by hand, or taken it out of play. */
function settleTraveller(ctx: Context, id: number): void {
  const place = ctx.store.get('place', id);
  const voyage = ctx.store.find('voyage', place.voyageId);
  if (!voyage) return;
  const [leg] = legsOf(ctx, voyage);
  const isWaiting = voyage.hold !== null && voyage.progress === 0 && leg?.fromId === place.systemId;
  if (!place.archived && (place.systemId === null || isWaiting)) return;
  if (voyage.placeId !== id) return void ctx.store.update('place', id, { voyageId: null });
  ctx.log('event.ship.voyage.calledOff', { place });
  endVoyage(ctx, voyage, place.systemId ?? nearerEndOf(ctx, voyage));
}

function settleTravelTable(ctx: Context, id: number | null, isAnew: boolean): void {
  const voyage = ctx.store.find('voyage', id);
  if (!voyage) return;
  const { travelTableId, travelSeconds } = ctx.store.get('place', voyage.placeId);
  const due = (!isAnew && ctx.timers.dueOf(TRAVEL_TIMER, voyage.id)) || ctx.now + travelSeconds;
  ctx.timers.set(TRAVEL_TIMER, voyage.id, travelTableId === null || voyage.hold ? null : due);
}

function hasMoved({ kind, before, after }: Change): boolean {
  return (
    kind === 'place' &&
    before !== null &&
    after !== null &&
    (before.systemId !== after.systemId || before.voyageId !== after.voyageId)
  );
}

function settleVoyages(ctx: Context, { changes }: Unsettled): void {
  for (const change of changes) {
    const { kind, id, before, after } = change;
    if (kind === 'voyage') settleTravelTable(ctx, id, false);
    if (kind !== 'place' || !before || !after) continue;
    if (after.voyageId !== null) {
      settleTraveller(ctx, id);
      const voyage = ownVoyage(ctx, ctx.store.get('place', id));
      if (voyage && !voyage.hold && after.destroyed && !before.destroyed) holdVoyage(ctx, voyage, 'halted');
      settleTravelTable(ctx, voyage?.id ?? null, before.travelSeconds !== after.travelSeconds);
    }
    if (hasMoved(change)) breakTies(ctx, id);
  }
}

function entry(id: string, events: string[]): RuleEntry {
  return { key: `rule.${id}`, events: events.map((code) => `event.${code}`) };
}

export const VOYAGE_RULINGS = [
  entry('voyages', ['ship.voyage.']),
  entry('provisions', ['crew.larder.']),
  entry('distance', ['job.leftBehind']),
];

const ifTheyTravel: Telling = ({ ctx, said }) => {
  const place = ctx.store.find('place', subjectOf(said.params['place']));
  return place && carriesPlayers(ctx, place) ? 'whole' : null;
};

export const voyageFeature = {
  operations: {
    ...voyageOperations,
    'view.voyages': view({ about: 'Every voyage under way.', input: z.strictObject({}), run: voyageViews }),
  },
  timers: voyageTimers,
  // The way back to air may have left, or come.
  watch: (ctx, change) =>
    hasMoved(change) ? crewOf(ctx).flatMap(({ id, suitId }) => (suitId === null ? [] : id)) : [],
  settle: settleVoyages,
  concerns: (ctx, { until }) =>
    voyageViews(ctx).flatMap(({ ship: place, theirs, charted, to, hold, dryAt }) =>
      concerns({ kind: charted ? 'voyage' : 'place', id: place.id }, { place, to }, [
        [theirs && hold, hold === 'dry', `attention.voyage.${hold ?? 'halted'}`],
        [
          theirs && !hold && (dryAt ?? Infinity) <= until,
          false,
          'attention.fuelShort',
          { at: { moment: dryAt ?? 0 } },
        ],
      ]),
    ),
  dues: (ctx) =>
    voyageViews(ctx).flatMap(({ ship, to, hold, arrives }): Due | [] =>
      hold
        ? []
        : {
            at: arrives,
            what: message('voyage.arrival', { place: ship, to }),
            subject: { kind: 'place', id: ship.id },
            payment: false,
          },
    ),
  tellings: {
    ...tellEach(ifTheyTravel, [
      'event.ship.voyage.began',
      'event.ship.voyage.diverted',
      'event.ship.voyage.passed',
      'event.ship.voyage.arrived',
      'event.ship.voyage.halted',
      'event.ship.voyage.resumed',
      'event.ship.voyage.calledOff',
      'event.ship.voyage.flung',
    ]),
    ...tellEach(ifOwn('place'), [
      'event.ship.voyage.fuel',
      'event.ship.voyage.dry',
      'event.ship.voyage.dryIn',
    ]),
  },
  milestones: [
    'event.ship.voyage.began',
    'event.ship.voyage.diverted',
    'event.ship.voyage.arrived',
    'event.ship.voyage.dry',
    'event.ship.voyage.flung',
  ],
} satisfies Feature;
