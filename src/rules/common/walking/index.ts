import { Context } from '../../core/context';
import type { Kind } from '../../core/records';
import { concerns, type Concern } from '../model/concerns';
import type { Feature, Watch } from '../model/feature';
import { isConscious } from '../model/lookup';
import { describeSpot, isSameSpot, keyOfSpot } from '../model/spots';
import { ifOwn, ofOwnPeople, tellEach } from '../model/telling';
import { walkOperations } from './commands';
import { settleWalk, stepTimers } from './steps';
import { looksAfterOwnAir, noteFilling, settleTurnBack, turnBackAt, turnBackTimers } from './turn-back';
import { walkOf } from './walk';

/** A write to one of these may open or close someone's way back. */
const SHAPES_THE_WAY = new Set<Kind>([
  'campaign',
  'compartment',
  'disclosure',
  'door',
  'gauge',
  'module',
  'place',
  'room',
]);

function settleBurden(ctx: Context, id: number): void {
  const person = ctx.store.find('character', id);
  const carriers = person?.carryingId ? [person] : [];
  for (const who of [...carriers, ...ctx.store.where('character', 'carryingId', id)]) {
    const body = ctx.store.find('character', who.carryingId);
    if (body && (body.archived || !isConscious(who) || !isSameSpot(who, body)))
      ctx.store.update('character', who.id, { carryingId: null });
  }
}

function walkConcerns(ctx: Context, { people, until }: Watch): Concern[] {
  const living = people.filter(({ byRoom, status }) => byRoom && status !== 'dead');
  return [...Map.groupBy(living, keyOfSpot).values()].flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const halted = group.filter((who) => walkOf(ctx, who)?.stage === 'halted');
    const cutOff = group.filter((who) => who.cutOff);
    const moments = new Map(
      group.map((who) => [who, looksAfterOwnAir(ctx, who) ? Infinity : (turnBackAt(ctx, who) ?? Infinity)]),
    );
    const at = Math.min(...moments.values());
    const soonest = group.filter((who) => moments.get(who) === at);
    return concerns(
      first.roomId === null ? { kind: 'character', id: first.id } : { kind: 'room', id: first.roomId },
      {},
      [
        [
          halted.length > 0,
          false,
          'attention.walkHalted',
          { people: halted, spot: describeSpot(ctx, first) },
        ],
        [cutOff.length > 0, true, 'event.air.cutOff', { who: cutOff }],
        [at <= ctx.now, true, 'attention.turnBackNow', { people: soonest }],
        [
          at > ctx.now && at <= until,
          false,
          'attention.turnBackAt',
          { people: soonest, at: { moment: Math.min(at, until) } },
        ],
      ],
    );
  });
}

export const walkingFeature = {
  operations: walkOperations,
  timers: { ...stepTimers, ...turnBackTimers },
  settle(ctx, { changes, people }) {
    const walks = new Set<number | null | undefined>();
    const concerned = new Set(people);
    for (const change of changes) {
      noteFilling(ctx, change);
      if (change.kind === 'walk') walks.add(change.id);
      if (change.kind === 'character') walks.add(change.before?.walkId);
      if (change.kind === 'room' && change.after?.archived)
        for (const { id } of ctx.store.where('walk', 'roomId', change.id)) walks.add(id);
    }
    for (const id of people) {
      settleBurden(ctx, id);
      for (const who of [
        ctx.store.find('character', id),
        ...ctx.store.where('character', 'carryingId', id),
      ]) {
        walks.add(who?.walkId);
        if (who?.carryingId) concerned.add(who.carryingId);
      }
    }
    for (const id of walks) if (id) settleWalk(ctx, id);
    if (changes.some(({ kind }) => SHAPES_THE_WAY.has(kind) || kind === 'walk'))
      for (const { id } of ctx.store.where('character', 'seal', 'sealed')) concerned.add(id);
    for (const id of concerned) settleTurnBack(ctx, id);
  },
  concerns: walkConcerns,
  tellings: {
    ...tellEach(ofOwnPeople, ['event.crew.walk.arrived', 'event.air.turnBack']),
    ...tellEach(ifOwn('who'), ['event.air.cutOff', 'event.crew.walk.carries', 'event.crew.walk.putDown']),
  },
} satisfies Feature;
