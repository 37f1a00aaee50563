import { z } from 'zod';
import { move } from '../common/air/suit';
import { recover } from '../common/crew/rest';
import { fightOf } from '../common/model/combatants';
import { concerns, type Concern } from '../common/model/concerns';
import { mergeStats } from '../common/model/edit';
import type { GameRules } from '../common/model/game';
import { crewOf, getCharacter, placesOf } from '../common/model/lookup';
import type { Character, Place } from '../common/model/records';
import { runningModules } from '../common/model/ship';
import { inZone } from '../common/model/spots';
import { rollFormula } from '../core/amount';
import type { Context } from '../core/context';
import { writeFormula } from '../core/formula';
import { parseFormula } from '../core/notation';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import type { Change } from '../core/store';
import { HOUR } from '../core/time';
import { message, nameSchema } from '../core/words';
import { PERKS } from './content/perks';
import { changeSchema, houseRules, moduleStatsOf, setStats, statsOf } from './stats';
import { isWounded, reportWound } from './wounds';

const MEDBAY_REST = 'medbay';

/** The place with a working medbay that someone can be taken to: where they are, or else one of the crew's. */
function medbayFor(ctx: Context, who: Character): Place | undefined {
  return [ctx.store.get('place', who.placeId), ...placesOf(ctx).filter(({ ours }) => ours)].find((place) =>
    runningModules(ctx, place).some((module) => moduleStatsOf(module).medbay),
  );
}

export function die(ctx: Context, who: Character): void {
  ctx.store.update('character', who.id, { status: 'dead' });
  ctx.stop('event.crew.died', { who });
}

function finishRest(ctx: Context, who: Character, kind: string): void {
  const lost = Math.max(0, who.healthMax - who.health);
  const formula = parseFormula(houseRules(ctx)[kind === MEDBAY_REST ? 'medbayHealing' : 'nightHealing']);
  const reason = message('starlight.prompt.healing', { who, formula: writeFormula(formula) });
  const { total, working } =
    lost > 0 ? rollFormula(ctx, `rest:${who.id}`, reason, formula) : { total: 0, working: 0 };
  recover(ctx, who, 'event.crew.starlight.rested', total, working);
}

export const rest: GameRules['rest'] = {
  seconds: 8 * HOUR,
  kinds: [
    { id: 'night', name: 'starlight.rest.night' },
    { id: MEDBAY_REST, name: 'starlight.rest.medbay' },
  ],
  finish: finishRest,
};

function endPenalties(ctx: Context, who: Character): void {
  const { perks } = statsOf(who);
  const ended = perks.filter(({ kind }) => kind === 'penalty');
  if (ended.length === 0 || who.health < who.healthMax) return;
  setStats(ctx, who.id, { perks: perks.filter((perk) => !ended.includes(perk)) });
  ctx.log('event.crew.starlight.recovered', { who, perks: ended.map(({ name }) => name) });
}

/** Draws what follows from health, however it was changed. */
export function watchHealth(ctx: Context, touched: Change[]): void {
  for (const change of touched) {
    if (change.kind !== 'character' || !change.after) continue;
    const { before, after } = change;
    if (before) reportWound(ctx, before, after);
    if (after.resting === MEDBAY_REST && before?.resting !== MEDBAY_REST && !medbayFor(ctx, after))
      ctx.warn('event.crew.starlight.noMedbay', { who: after });
    endPenalties(ctx, ctx.store.get('character', change.id));
  }
}

export function healthConcerns(ctx: Context): Concern[] {
  return crewOf(ctx).flatMap((who) =>
    concerns({ kind: 'character', id: who.id }, { who }, [
      [who.status === 'dead' && who.type === 'player', true, 'starlight.attention.dead'],
      [who.status !== 'dead' && isWounded(who), false, 'event.crew.starlight.wounded'],
    ]),
  );
}

export const healingOperations = {
  'starlight.revive': command({
    about:
      "Revives a dead player character in a working medbay, where they are or aboard a ship of the crew's, with 1 health and a penalty perk (`name`, `dice`) that ends at full health. Prompts to overrule: `notPlayer`, `noMedbay`.",
    input: z.strictObject({
      characterId: idSchema,
      name: nameSchema.optional(),
      dice: changeSchema.default(PERKS.revivalSickness.dice),
    }),
    run(ctx, { characterId, name, dice }) {
      const who = getCharacter(ctx, characterId);
      if (who.status !== 'dead') reject('error.starlight.notDead', { who });
      if (who.type !== 'player') ctx.forbid('notPlayer', message('starlight.forbid.notPlayer', { who }));
      const place = medbayFor(ctx, who);
      if (place) move(ctx, who, inZone(ctx, place.id, 'inside'));
      else ctx.forbid('noMedbay', message('event.crew.starlight.noMedbay', { who }));
      const penalty = { ...PERKS.revivalSickness, dice, ...(name ? { name, description: '' } : {}) };
      const stats = mergeStats(ctx, 'character', who.stats, { perks: [...statsOf(who).perks, penalty] });
      ctx.store.update('character', who.id, { status: 'active', health: 1, stats });
      ctx.title = message('event.crew.starlight.revived', { who, max: who.healthMax, perk: penalty.name });
      ctx.emit('info', ctx.title);
      if (fightOf(ctx, who.id)) ctx.warn('event.crew.starlight.revivedInFight', { who });
    },
  }),
};
