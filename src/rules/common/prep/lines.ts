import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { content, message, NAME_LIMIT, type Param, type Text } from '../../core/words';
import { createCountdown } from '../countdowns/countdowns';
import { createEncounter } from '../encounters/commands';
import { discardEncounter } from '../encounters/prepared';
import { stack } from '../items/hand-over';
import { createItem } from '../items/item';
import { given } from '../model/edit';
import { linkTo } from '../model/links';
import { getHolder, type Holder } from '../model/lookup';
import { statsSchema, type Stats } from '../model/records';
import { homeOf } from '../model/ship';
import { findTemplate } from '../model/templates';
import { warnIfOverloaded } from '../stock/load';
import { counted, getGood, moveGoods } from '../stock/stock';
import { getPlan, linesOf } from './plans';
import { prepKinds, type LineType, type PlanLine } from './records';

/** Records that are never deleted, and so can be pointed at for good. */
export const LINKABLE = ['character', 'place', 'faction', 'page', 'item', 'rollTable'] as const;

/** What a line is called. */
export function labelOf(ctx: Context, { text, targetId, good, quantity }: PlanLine): Param {
  if (good !== null) return counted(ctx, good, quantity);
  if (targetId !== null) return linkTo(ctx, targetId)?.name ?? text;
  return quantity > 1 ? message('item.several', { item: text, quantity }) : text;
}

type Fields = Partial<Pick<PlanLine, 'text' | 'targetId' | 'template' | 'good' | 'quantity' | 'seconds'>>;

function missing(field: string): never {
  return reject('error.input.missing', { field: { field } });
}

/** An item or a countdown takes its name from the line, and a name is shorter than a line may be. */
function asName(text: Text): Text {
  return typeof text === 'string' ? text.slice(0, NAME_LIMIT) : text;
}

/** Keeps the fields that a line of this type uses, and checks them. */
function fieldsFor(
  ctx: Context,
  type: LineType,
  { text = '', targetId, template, good, quantity, seconds }: Fields,
  stats?: Stats,
): Fields {
  const named = (): Text => (typeof text !== 'string' ? text : text.trim() || missing('name'));
  switch (type) {
    case 'link':
      return { targetId: ctx.store.getAny(LINKABLE, targetId ?? missing('record')).id };
    case 'encounter':
      return {
        targetId:
          targetId ??
          createEncounter(ctx, { name: text ? asName(named()) : undefined, stats, state: 'prepared' }).id,
      };
    case 'countdown':
      return { text: named(), seconds: seconds || missing('wait') };
    case 'loot':
      if (good) return { good: getGood(ctx, good).id, quantity };
      return template
        ? { template, quantity, text: text || findTemplate(ctx, 'items', template).name }
        : { text: named(), quantity };
    default:
      return { text: named() };
  }
}

export function addLine(
  ctx: Context,
  planId: number,
  type: LineType,
  fields: Fields,
  stats?: Stats,
): PlanLine {
  return ctx.store.create('planLine', {
    planId,
    type,
    position: (linesOf(ctx, planId).at(-1)?.position ?? 0) + 1,
    text: '',
    done: false,
    targetId: null,
    template: null,
    good: null,
    quantity: 1,
    seconds: 0,
    ...given(fieldsFor(ctx, type, type === 'encounter' ? { text: fields.text } : fields, stats)),
  });
}

function handOut(ctx: Context, { text, template, good, quantity }: PlanLine, holder: Holder): void {
  if (good !== null) {
    moveGoods(ctx, { good, quantity, toId: holder.id, reason: 'found' });
    ctx.log('event.stock.found', { holder, goods: counted(ctx, good, quantity) });
  } else {
    const item = createItem(ctx, holder.id, {
      name: asName(text),
      template: template ?? undefined,
      quantity,
    });
    ctx.log('event.item.added', { holder, what: stack(item) });
  }
  warnIfOverloaded(ctx, holder.id);
}

function putToUse(ctx: Context, line: PlanLine, toId: number | undefined): void {
  const what = labelOf(ctx, line);
  if (line.type === 'encounter') reject('error.plan.isEncounter', { what });
  if (line.done) ctx.forbid(`again:${line.id}`, message('forbid.usedLine', { what }));
  ctx.store.update('planLine', line.id, { done: true });
  if (line.type === 'loot') {
    handOut(ctx, line, getHolder(ctx, toId ?? homeOf(ctx).id));
  } else if (line.type === 'countdown') {
    const countdown = createCountdown(ctx, { name: asName(line.text), seconds: line.seconds });
    ctx.log('event.clock.countdownSet', { what: countdown, due: { moment: countdown.due } });
  } else {
    ctx.log(`event.campaign.plan.used.${line.type}`, { plan: ctx.store.get('plan', line.planId), what });
  }
}

/** Planning is undone like anything else, but would only clutter the journal. */
function nameStep(ctx: Context, change: 'added' | 'changed' | 'removed', line: PlanLine): void {
  const plan = ctx.store.get('plan', line.planId);
  ctx.title = message(`step.line.${change}`, { plan, type: content(`prep.type.${line.type}`) });
}

const { type, text, targetId, template, good, quantity, seconds, done } = prepKinds.planLine.shape;

export const lineOperations = {
  'plan.addLine': command({
    about:
      'Adds a line to a plan. A `link` takes a `targetId`; a `countdown`, `text` and `seconds`; `loot`, a `good`, an item `template` or just `text`. An `encounter` is prepared with that name and `stats`, and is filled by the `encounter` commands. Result: `id`, `targetId`.',
    input: z
      .strictObject({ text, targetId, template, good, quantity, seconds, stats: statsSchema })
      .partial()
      .extend({ planId: idSchema, type }),
    run(ctx, { planId, type: lineType, stats, ...fields }) {
      const twin =
        lineType === 'link' && linesOf(ctx, planId).find((each) => each.targetId === fields.targetId);
      const line = twin || addLine(ctx, getPlan(ctx, planId).id, lineType, fields, stats);
      nameStep(ctx, 'added', line);
      return { id: line.id, targetId: line.targetId };
    },
  }),
  'plan.editLine': command({
    about:
      'Changes a line of a plan, ticks it off with nothing else happening, or moves it by `shift` places among those of its type.',
    input: z
      .strictObject({ text, quantity, seconds, done, shift: z.int() })
      .partial()
      .extend({ id: idSchema }),
    run(ctx, { id, shift = 0, done: isDone, ...patch }) {
      const line = ctx.store.get('planLine', id);
      const checked =
        Object.keys(patch).length > 0 ? fieldsFor(ctx, line.type, { ...line, ...given(patch) }) : {};
      nameStep(ctx, 'changed', ctx.store.update('planLine', id, { ...checked, done: isDone }));
      const peers = linesOf(ctx, line.planId).filter((each) => each.type === line.type);
      const from = peers.findIndex((each) => each.id === id);
      const order = peers.toSpliced(from, 1).toSpliced(Math.max(0, from + shift), 0, line);
      order.forEach((each, index) =>
        ctx.store.update('planLine', each.id, { position: peers[index]?.position }),
      );
    },
  }),
  'plan.removeLine': command({
    about: 'Takes a line out of a plan. An encounter that was never started goes with it.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const line = ctx.store.get('planLine', id);
      const encounter = ctx.store.find('encounter', line.targetId);
      if (encounter) discardEncounter(ctx, encounter);
      ctx.store.remove('planLine', id);
      nameStep(ctx, 'removed', line);
    },
  }),
  'plan.use': command({
    about:
      "Uses lines of a plan: plays a scene, reveals a secret, arms a countdown, or hands loot to `toId` (by default the crew's ship). An encounter is started by `encounter.launch`.",
    input: z.strictObject({ ids: z.array(idSchema).min(1).max(1000), toId: idSchema.optional() }),
    run(ctx, { ids, toId }) {
      for (const id of new Set(ids)) putToUse(ctx, ctx.store.get('planLine', id), toId);
    },
  }),
};
