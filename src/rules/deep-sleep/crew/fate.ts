import { z } from 'zod';
import { createCountdown, moveCountdown } from '../../common/countdowns/countdowns';
import { crewOf, getCharacter, isConscious } from '../../common/model/lookup';
import { CAMPAIGN_ID, type Character } from '../../common/model/records';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { idSchema } from '../../core/records';
import { LONGEST_SPAN } from '../../core/time';
import { content, message, NAME_LIMIT, nameSchema } from '../../core/words';
import { houseRules, MISSION_FATE, setHouseRules, setStats, statsOf } from '../stats';
import type { Reroll } from '../under-roll';
import { refreshTraits } from './traits';

export const FATE_AWARDS = ['badTrait', 'hardChoice', 'sacrifice'] as const;

/** Only players have Fate. */
export function fateOf(who: Character): number {
  return who.type === 'player' ? statsOf(who).fate : 0;
}

/** Returns what is left. */
export function spendFate(ctx: Context, id: number): number {
  const who = getCharacter(ctx, id);
  if (fateOf(who) === 0) ctx.forbid('noFate', message('sleep.forbid.noFate', { who }));
  return fateOf(setStats(ctx, id, { fate: Math.max(0, statsOf(who).fate - 1) }));
}

export function fateRerolls(ctx: Context, people: Character[]): Reroll[] {
  return people
    .filter((who) => isConscious(who) && fateOf(who) > 0)
    .map((who) => ({
      id: `fate:${who.id}`,
      afterthought: true,
      label: message('sleep.reroll.fate', { who, fate: fateOf(who) }),
      pay: () => ctx.log('event.check.sleep.fateReroll', { who, fate: spendFate(ctx, who.id) }),
    }));
}

const spender = z.strictObject({ characterId: idSchema });

export const fateOperations = {
  'deep-sleep.startMission': command({
    about:
      "Begins the next mission, and a new scene. Each player's Fate is set to 3, or with the house rule grows by 3. Result: `mission`.",
    input: z.strictObject({}),
    run(ctx) {
      const { mission: previous, missionFate } = houseRules(ctx);
      const mission = previous + 1;
      const people = crewOf(ctx).filter((who) => who.type === 'player' && who.status !== 'dead');
      setHouseRules(ctx, CAMPAIGN_ID, { mission });
      for (const who of people)
        setStats(ctx, who.id, { fate: MISSION_FATE + (missionFate === 'add' ? fateOf(who) : 0) });
      refreshTraits(ctx);
      ctx.log(`event.campaign.sleep.mission.${missionFate}`, { mission, fate: MISSION_FATE });
      return { mission };
    },
  }),
  'deep-sleep.awardFate': command({
    about: 'Gives a point of Fate, for one of the three reasons.',
    input: spender.extend({ reason: z.enum(FATE_AWARDS) }),
    run(ctx, { characterId, reason }) {
      const { fate } = statsOf(getCharacter(ctx, characterId));
      const who = setStats(ctx, characterId, { fate: fate + 1 });
      ctx.log('event.crew.sleep.fateAwarded', {
        who,
        reason: content(`sleep.award.${reason}`),
        fate: fate + 1,
      });
      if (who.type !== 'player') ctx.warn('event.crew.sleep.fateOfNpc', { who });
    },
  }),
  'deep-sleep.intervene': command({
    about: 'Spends a point of Fate to bring a contact, a find or a memory into the scene.',
    input: spender.extend({
      remark: z
        .string()
        .trim()
        .max(5 * NAME_LIMIT)
        .default(''),
    }),
    run(ctx, { characterId, remark }) {
      const params = { who: getCharacter(ctx, characterId), remark, fate: spendFate(ctx, characterId) };
      ctx.log(remark ? 'event.crew.sleep.fateIntervenesWith' : 'event.crew.sleep.fateIntervenes', params);
    },
  }),
  'deep-sleep.delay': command({
    about:
      'Spends a point of Fate to put a catastrophe off by `seconds`: it extends `countdownId`, or starts a countdown. Result: `id` of the countdown.',
    input: spender.extend({
      seconds: z.int().min(1).max(LONGEST_SPAN),
      countdownId: idSchema.optional(),
      name: nameSchema.optional(),
    }),
    run(ctx, { characterId, seconds, countdownId, name = content('sleep.catastrophe') }) {
      const fate = spendFate(ctx, characterId);
      const what =
        countdownId === undefined
          ? createCountdown(ctx, { name, seconds })
          : moveCountdown(ctx, countdownId, ctx.store.get('countdown', countdownId).due + seconds);
      ctx.log('event.crew.sleep.fateDelays', {
        who: getCharacter(ctx, characterId),
        what,
        due: { moment: what.due },
        fate,
      });
      return { id: what.id };
    },
  }),
};
