import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { reject } from '../../core/rejection';
import { NO_CONDITION, pairCondition } from '../model/condition';
import { editRecord, given, mergeStats } from '../model/edit';
import { getPlace, inPlay } from '../model/lookup';
import { commonKinds, type Module } from '../model/records';
import { moduleState, warnIfOverdrawn } from '../model/ship';
import { askedSpot, outsideOf } from '../model/spots';
import type { ModuleTemplate } from '../model/starter-content';
import { findTemplate, starterKey } from '../model/templates';
import { warnAbout, warningOfChanges, warningsAbout } from '../model/warnings';
import { getGood } from '../stock/stock';

const editable = commonKinds.module
  .omit({ id: true, placeId: true, installed: true, switchedOn: true, template: true, archived: true })
  .partial()
  .strict();

function completed(ctx: Context, before: Omit<Module, 'id'>, patch: Partial<Module>): Omit<Module, 'id'> {
  if (patch.part) getGood(ctx, patch.part);
  if (patch.roomId)
    askedSpot(ctx, { roomId: patch.roomId, placeId: before.placeId }, outsideOf(before.placeId));
  const stats = mergeStats(ctx, 'module', before.stats, patch.stats);
  return { ...before, ...given(patch), ...pairCondition(before, patch), stats };
}

export function createModule(
  ctx: Context,
  placeId: number,
  fields: Partial<ModuleTemplate> & { template?: string },
): Module {
  const template = fields.template === undefined ? undefined : findTemplate(ctx, 'modules', fields.template);
  const blank: Omit<Module, 'id'> = {
    name: fields.name ?? template?.name ?? reject('error.input.missing', { field: { field: 'name' } }),
    description: '',
    placeId,
    roomId: null,
    role: 'other',
    installed: true,
    switchedOn: true,
    powerDraw: 0,
    powerOutput: 0,
    ...NO_CONDITION,
    template: null,
    archived: false,
    stats: {},
  };
  return ctx.store.create(
    'module',
    completed(ctx, completed(ctx, blank, template ?? {}), {
      ...fields,
      template: starterKey(fields.template),
    }),
  );
}

export function getModule(ctx: Context, id: number): Module {
  return inPlay(ctx.store.get('module', id));
}

export const moduleOperations = {
  'module.add': command({
    about:
      'Gives a place a new module, from a `template` or from its fields, installed unless told otherwise. Result: `id`.',
    input: editable.extend({
      placeId: idSchema,
      template: z.string().optional(),
      installed: z.boolean().default(true),
    }),
    run(ctx, { placeId, ...fields }) {
      const place = getPlace(ctx, placeId);
      const known = warningsAbout(ctx, placeId);
      const what = createModule(ctx, placeId, fields);
      ctx.log(what.installed ? 'event.ship.installed' : 'event.ship.stowed', { place, what });
      warnAbout(ctx, what.id);
      warnAbout(ctx, placeId, known);
      warnIfOverdrawn(ctx, placeId);
      return { id: what.id };
    },
  }),
  'module.edit': command({
    about: 'Changes any fields of a module.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      const before = getModule(ctx, id);
      const { placeId } = warningOfChanges(ctx, id, () =>
        editRecord(ctx, 'event.ship.edited', 'module', id, completed(ctx, before, patch)),
      );
      if (patch.powerDraw !== undefined || patch.powerOutput !== undefined) warnIfOverdrawn(ctx, placeId);
    },
  }),
  'module.install': command({
    about:
      'Installs a module where it is or at `placeId`; with `installed: false`, takes it out and leaves it in the hold.',
    input: z.strictObject({
      id: idSchema,
      installed: z.boolean().default(true),
      placeId: idSchema.optional(),
    }),
    run(ctx, { id, installed, placeId }) {
      const what = getModule(ctx, id);
      const place = getPlace(ctx, placeId ?? what.placeId);
      const known = warningsAbout(ctx, place.id);
      if (
        ctx.store.update('module', id, {
          installed,
          placeId,
          roomId: place.id === what.placeId ? what.roomId : null,
        }) === what
      )
        return;
      ctx.log(installed ? 'event.ship.installed' : 'event.ship.stowed', { place, what });
      warnAbout(ctx, place.id, known);
      for (const affected of new Set([what.placeId, place.id])) warnIfOverdrawn(ctx, affected);
    },
  }),
  'module.switch': command({
    about: 'Switches a module on or off.',
    input: z.strictObject({ id: idSchema, on: z.boolean() }),
    run(ctx, { id, on }) {
      if (getModule(ctx, id).switchedOn === on) return;
      const what = ctx.store.update('module', id, { switchedOn: on });
      const place = ctx.store.get('place', what.placeId);
      ctx.log(on ? 'event.ship.switchedOn' : 'event.ship.switchedOff', { place, what });
      if (on && moduleState(ctx, what, place) !== 'running')
        ctx.warn('event.ship.staysDark', { place, what });
      if (on)
        for (const warning of ctx.game.ships.switchWarnings?.(ctx, what) ?? []) ctx.emit('warning', warning);
      warnIfOverdrawn(ctx, place.id);
    },
  }),
  'module.remove': command({
    about: 'Takes a module out of play.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const what = ctx.store.update('module', getModule(ctx, id).id, { archived: true });
      ctx.log('event.item.removed', { holder: ctx.store.get('place', what.placeId), what });
      warnIfOverdrawn(ctx, what.placeId);
    },
  }),
};
