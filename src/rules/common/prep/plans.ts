import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, nameSchema, numbered, type Text } from '../../core/words';
import { editRecord } from '../model/edit';
import { inPlay } from '../model/lookup';
import type { Plan, PlanLine } from './records';

export function getPlan(ctx: Context, id: number): Plan {
  return inPlay(ctx.store.get('plan', id));
}

export function plansOf(ctx: Context): Plan[] {
  return ctx.store.all('plan').filter((plan) => !plan.archived);
}

export function linesOf(ctx: Context, planId: number): PlanLine[] {
  return ctx.store.where('planLine', 'planId', planId).toSorted((a, b) => a.position - b.position);
}

export function createPlan(ctx: Context, name?: Text): Plan {
  return ctx.store.create('plan', {
    name: name ?? numbered(content('content.night'), plansOf(ctx).length + 1),
    state: 'draft',
    startedAt: null,
    endedAt: null,
    archived: false,
  });
}

/** What was not used goes to the head of the next plan, which is made if there is none. */
function carryOver(ctx: Context, what: Plan): number | null {
  const unused = linesOf(ctx, what.id).filter(({ done }) => !done);
  if (unused.length === 0) return null;
  const drafts = plansOf(ctx).filter(({ state }) => state === 'draft');
  const next =
    drafts.find((draft) => ctx.store.byCreation('plan')(draft, what) > 0) ?? drafts[0] ?? createPlan(ctx);
  const there = linesOf(ctx, next.id);
  const head = (there[0]?.position ?? 0) - unused.length;
  const moving = unused.filter(
    ({ type, targetId }) => type !== 'link' || !there.some((line) => line.targetId === targetId),
  );
  moving.forEach(({ id }, index) =>
    ctx.store.update('planLine', id, { planId: next.id, position: head + index }),
  );
  ctx.log('event.campaign.plan.carried', { next, count: moving.length });
  return next.id;
}

function endNight(ctx: Context, { id }: Plan): number | null {
  const what = ctx.store.update('plan', id, { state: 'played', endedAt: ctx.now });
  ctx.log('event.campaign.plan.ended', { what });
  return carryOver(ctx, what);
}

const onePlan = z.strictObject({ id: idSchema });

export const planOperations = {
  'plan.create': command({
    about: 'Adds a plan for a game night. Result: `id`.',
    input: z.strictObject({ name: nameSchema.optional() }),
    run(ctx, { name }) {
      const what = createPlan(ctx, name);
      ctx.log('event.campaign.plan.added', { what });
      return { id: what.id };
    },
  }),
  'plan.edit': command({
    about: 'Renames a plan.',
    input: onePlan.extend({ name: nameSchema }),
    run: (ctx, { id, name }) => void editRecord(ctx, 'event.campaign.edited', 'plan', id, { name }),
  }),
  'plan.remove': command({
    about: 'Takes a plan off the list, or with `removed: false` brings it back.',
    input: onePlan.extend({ removed: z.boolean().default(true) }),
    run(ctx, { id, removed }) {
      if (ctx.store.get('plan', id).archived === removed) return;
      const what = ctx.store.update('plan', id, { archived: removed });
      ctx.log(removed ? 'event.campaign.plan.removed' : 'event.campaign.plan.added', { what });
    },
  }),
  'plan.start': command({
    about:
      'Starts the night of a plan, ending any that was left open. Its recap covers the journal from here on.',
    input: onePlan,
    run(ctx, { id }) {
      const before = getPlan(ctx, id);
      if (before.state !== 'draft') reject('error.plan.begun', { what: before });
      for (const open of plansOf(ctx).filter(({ state }) => state === 'playing')) endNight(ctx, open);
      ctx.log('event.campaign.plan.began', {
        what: ctx.store.update('plan', id, { state: 'playing', startedAt: ctx.now }),
      });
      ctx.title = ctx.events.at(-1)?.message;
    },
  }),
  'plan.end': command({
    about:
      'Ends the night of a plan. Lines that are not `done` move to the next plan. Result: its `nextId`, or `null` if none moved.',
    input: onePlan,
    run(ctx, { id }) {
      const what = getPlan(ctx, id);
      if (what.state !== 'playing') reject('error.plan.notPlaying', { what });
      return { nextId: endNight(ctx, what) };
    },
  }),
};
