import { z } from 'zod';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { AUDIENCES } from '../../core/store';
import { nameSchema } from '../../core/words';
import { airLeft } from '../air/tank';
import { fightOf } from '../model/combatants';
import { underNewMaximum } from '../model/condition';
import { editRecord, mergeStats } from '../model/edit';
import { liveJobs } from '../model/job';
import { getCharacter, itemsOf } from '../model/lookup';
import { commonKinds, positiveSchema } from '../model/records';
import { homeOf } from '../model/ship';
import { inZone } from '../model/spots';
import { setTags, tagsOf } from '../model/tags';
import { warnAbout, warningOfChanges } from '../model/warnings';
import { detachCountdowns } from '../ships/gauges';
import { loadOf, warnIfOverloaded } from '../stock/load';
import { copyItem } from '../stock/stacks';
import { holding, moveGoods } from '../stock/stock';
import { createCharacter, UNSUITED } from './character';
import { damage, heal } from './health';

const editable = commonKinds.character
  .pick({
    name: true,
    player: true,
    portrait: true,
    status: true,
    health: true,
    healthMax: true,
    eats: true,
    stats: true,
  })
  // A foe outside a fight would be listed nowhere.
  .extend({ type: z.enum(['player', 'npc']) })
  .partial()
  .strict();

const harm = z.strictObject({ id: idSchema, amount: positiveSchema });

export const crewOperations = {
  'character.create': command({
    about:
      "Adds a character, by default aboard the crew's first ship. `stats` is the game's stat block. Result: `id`.",
    input: editable.extend({ name: nameSchema, placeId: idSchema.optional() }),
    run(ctx, fields) {
      const who = createCharacter(ctx, fields);
      ctx.log('event.crew.joined', { who });
      warnAbout(ctx, who.id);
      return { id: who.id };
    },
  }),
  'character.edit': command({
    about: 'Changes any fields of a character; `stats` may hold just the ones that change.',
    input: editable.extend({ id: idSchema }),
    run(ctx, { id, ...patch }) {
      const before = ctx.store.get('character', id);
      const stats = mergeStats(ctx, 'character', before.stats, patch.stats);
      const health =
        patch.health ??
        (patch.healthMax === undefined
          ? before.health
          : underNewMaximum(before.health, before.healthMax, patch.healthMax));
      warningOfChanges(ctx, id, () =>
        editRecord(ctx, 'event.crew.edited', 'character', id, { ...patch, health, stats }),
      );
      if (health === 0 && before.health > 0 && (patch.status ?? before.status) === 'active')
        ctx.warn('event.crew.setToZero', { who: before });
      if (!loadOf(ctx, before).overloaded) warnIfOverloaded(ctx, id);
    },
  }),
  'character.duplicate': command({
    about:
      'Copies a character with their items, money and notes, but not their spare parts or work. Result: `id`.',
    input: z.strictObject({ id: idSchema, name: nameSchema.optional() }),
    run(ctx, { id, name }) {
      const { id: _id, ...original } = ctx.store.get('character', id);
      const placeId = homeOf(ctx).id;
      const who = createCharacter(ctx, {
        ...original,
        ...UNSUITED,
        name: name ?? original.name,
        placeId,
        archived: false,
        away: false,
        status: 'active',
        health: Math.max(1, original.health),
        type: original.type === 'foe' ? 'npc' : original.type,
      });
      for (const item of itemsOf(ctx, id)) {
        const air = item.air === null ? null : airLeft(item, ctx.now);
        copyItem(ctx, item, { holderId: who.id, air, equipped: item.equipped && item.role !== 'suit' });
      }
      const { money } = ctx.game;
      moveGoods(ctx, {
        good: money,
        quantity: holding(ctx, id, money).quantity,
        toId: who.id,
        reason: 'found',
      });
      setTags(ctx, who.id, tagsOf(ctx, id));
      for (const audience of AUDIENCES)
        ctx.store.writeNote({ recordId: who.id, audience, body: ctx.store.note(id, audience) });
      ctx.log('event.crew.joined', { who });
      return { id: who.id };
    },
  }),
  'character.retire': command({
    about: 'Takes a character out of play, keeping the record, or with `retired: false` brings them back.',
    input: z.strictObject({ id: idSchema, retired: z.boolean().default(true) }),
    run(ctx, { id, retired }) {
      const who = ctx.store.get('character', id);
      if (who.archived === retired) return;
      ctx.log(retired ? 'event.crew.retired' : 'event.crew.returned', { who });
      ctx.store.update(
        'character',
        id,
        retired ? { archived: true } : { archived: false, ...inZone(ctx, homeOf(ctx).id, 'inside') },
      );
      detachCountdowns(ctx, [id]);
      for (const job of liveJobs(ctx))
        if (job.workerId === id) ctx.store.update('job', job.id, { workerId: null });
    },
  }),
  'character.away': command({
    about:
      'Marks someone as away tonight, which keeps them out of fights, defaults and the Bridge, or with `away: false` brings them back.',
    input: z.strictObject({ id: idSchema, away: z.boolean().default(true) }),
    run(ctx, { id, away }) {
      const who = getCharacter(ctx, id);
      if (who.away === away) return;
      ctx.store.update('character', id, { away });
      ctx.log(away ? 'event.crew.away' : 'event.crew.back', { who });
      if (away && fightOf(ctx, id)) ctx.warn('event.crew.awayInFight', { who });
      if (away && who.seal === 'sealed') ctx.warn('event.crew.awayInSuit', { who });
    },
  }),

  'character.damage': command({
    about: "Deals damage. A sealed suit loses a stage of air, and at 0 the game's own rule takes over.",
    input: harm,
    run(ctx, { id, amount }) {
      const who = getCharacter(ctx, id);
      ctx.game.crew.struck?.(ctx, who);
      damage(ctx, who, amount);
    },
  }),
  'character.revive': command({
    about: 'Reverses a death, or wakes someone who is down, with at least 1 point of health.',
    input: z.strictObject({ id: idSchema }),
    run(ctx, { id }) {
      const who = getCharacter(ctx, id);
      if (who.status === 'active') return;
      ctx.store.update('character', id, { status: 'active', health: Math.max(1, who.health) });
      ctx.log(who.status === 'dead' ? 'event.crew.revived' : 'event.crew.woke', { who });
    },
  }),
  'character.heal': command({
    about: 'Restores health, up to the maximum.',
    input: harm,
    run: (ctx, { id, amount }) => heal(ctx, getCharacter(ctx, id), amount),
  }),
};
