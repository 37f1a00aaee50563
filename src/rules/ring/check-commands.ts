import { z } from 'zod';
import { noteUsage } from '../common/encounters/encounter';
import { fightOf } from '../common/model/combatants';
import { getCharacter, isConscious, itemsOf } from '../common/model/lookup';
import { isOnEmergencyPower, moduleState } from '../common/model/ship';
import { haggleAt } from '../common/trade/port';
import type { Context } from '../core/context';
import { PASS_OR_FAIL, type Figures } from '../core/figures';
import { command, query } from '../core/operation';
import { idSchema } from '../core/records';
import { message, type Message } from '../core/words';
import {
  attemptOf,
  checkChance,
  describeAttempt,
  handfulsOf,
  opposedChance,
  payForAttempts,
  rollChecks,
  totalOf,
  type Attempt,
} from './check';
import { noteDoubles } from './corruption';
import { d20sFor, edgeFields, withReasons } from './edge';
import { ABILITIES, itemStatsOf } from './stats';
import { afterFailure } from './void';
import { bearerOfWear, rollWear } from './wear';

const roller = z.strictObject({ characterId: idSchema, ability: z.enum(ABILITIES), ...edgeFields });
type Roller = z.output<typeof roller>;

const checkInput = z.strictObject({ rollers: z.array(roller).min(1).max(100), usedId: idSchema.optional() });
const opposedInput = z.strictObject({ initiator: roller, opponent: roller, usedId: idSchema.optional() });

function prepare(ctx: Context, { characterId, ability, ...ruling }: Roller): Attempt {
  return attemptOf(ctx, getCharacter(ctx, characterId), ability, ruling);
}

function warningsFor(ctx: Context, { who, ability }: Attempt): Message[] {
  const flying =
    ability === 'dexterity' &&
    itemsOf(ctx, who.id).some((item) => item.equipped && itemStatsOf(item).thrusters);
  return flying ? [message('event.check.ring.thrusters', { who })] : [];
}

function beforeRolling(ctx: Context, attempts: Attempt[], usedId: number | undefined): void {
  for (const { who } of attempts)
    if (!isConscious(who)) ctx.forbid(`unable:${who.id}`, message('forbid.unable', { who }));
  const what = usedId === undefined ? undefined : bearerOfWear(ctx, usedId);
  if (what?.condition === 0) ctx.forbid('broken', message('ring.forbid.broken', { what }));
}

/** A ship without main power runs nothing but life support. */
function warnIfDark(ctx: Context, usedId: number): void {
  const module = ctx.store.find('module', usedId);
  const place = ctx.store.find('place', module?.placeId ?? usedId);
  if (!place || bearerOfWear(ctx, usedId).condition === 0) return;
  if (module && moduleState(ctx, module, place) !== 'running')
    ctx.warn('event.ship.staysDark', { place, what: module });
  else if (!module && (isOnEmergencyPower(ctx, place) || place.destroyed))
    ctx.warn('event.ship.emergency', { place });
}

/** In a fight, wear waits for its end. */
function afterRolling(ctx: Context, attempts: Attempt[], usedId: number | undefined): void {
  for (const warning of attempts.flatMap((attempt) => warningsFor(ctx, attempt)))
    ctx.emit('warning', warning);
  if (usedId !== undefined) warnIfDark(ctx, usedId);
  if (usedId === undefined || bearerOfWear(ctx, usedId).condition === 0) return;
  const fight = attempts.map(({ who }) => fightOf(ctx, who.id)).find((each) => each?.state === 'running');
  if (!fight) return rollWear(ctx, [usedId]);
  noteUsage(ctx, fight, usedId);
  ctx.log('event.job.ring.wearLater', { what: bearerOfWear(ctx, usedId) });
}

function check(
  ctx: Context,
  { rollers, usedId }: z.output<typeof checkInput>,
): { passedIds: number[]; checks: (Figures & { characterId: number })[] } {
  const checks: (Figures & { characterId: number })[] = [];
  const attempts = rollers.map((each) => prepare(ctx, each));
  const passedIds: number[] = [];
  beforeRolling(ctx, attempts, usedId);
  ctx.title = message('ring.prompt.check', { attempts: attempts.map(describeAttempt) });
  rollChecks(
    ctx,
    'check',
    ctx.title,
    attempts,
    ({ attempt: { who, spendsVoid }, passed, figures, working }) => {
      checks.push({ characterId: who.id, ...figures });
      ctx.log(passed ? 'event.check.ring.passed' : 'event.check.ring.failed', { who, working });
      if (passed) passedIds.push(who.id);
      else afterFailure(ctx, who, spendsVoid);
    },
  );
  if (attempts.length > 1)
    ctx.log('event.check.ring.group', { passed: passedIds.length, all: attempts.length });
  afterRolling(ctx, attempts, usedId);
  return { passedIds, checks };
}

function oppose(
  ctx: Context,
  input: z.output<typeof opposedInput>,
): { winnerId: number; totals: number[] | null } {
  const [initiator, opponent] = [prepare(ctx, input.initiator), prepare(ctx, input.opponent)];
  const attempts = [initiator, opponent];
  beforeRolling(ctx, attempts, input.usedId);
  payForAttempts(ctx, attempts);
  const roll = ctx.judge({
    key: 'opposed',
    reason: message('ring.prompt.opposed', {
      initiator: describeAttempt(initiator),
      opponent: describeAttempt(opponent),
    }),
    dice: attempts.flatMap(({ edge }) => d20sFor(edge)),
    handfuls: () => handfulsOf(attempts),
    odds: () => ({ of: message('odds.success'), chance: opposedChance(initiator, opponent) }),
    outcomes: PASS_OR_FAIL,
  });
  const [first, second] = [totalOf(ctx, roll, attempts, initiator), totalOf(ctx, roll, attempts, opponent)];
  const [winner, loser] = (roll.outcome ? roll.outcome === 'success' : first.total >= second.total)
    ? [initiator, opponent]
    : [opponent, initiator];
  const working = message('ring.opposed.working', {
    first: withReasons(message('sum.equals', { working: first.working, total: first.total }), initiator.edge),
    second: withReasons(
      message('sum.equals', { working: second.working, total: second.total }),
      opponent.edge,
    ),
  });
  ctx.log('event.check.ring.opposed', {
    initiator: initiator.who,
    opponent: opponent.who,
    winner: winner.who,
    working: roll.outcome ? message('sum.declared') : working,
  });
  noteDoubles(ctx, initiator.who, first.faces);
  noteDoubles(ctx, opponent.who, second.faces);
  afterFailure(ctx, loser.who, loser.spendsVoid);
  afterRolling(ctx, attempts, input.usedId);
  return { winnerId: winner.who.id, totals: roll.outcome ? null : [first.total, second.total] };
}

export const checkOperations = {
  'ring.check': command({
    about:
      'A check for one person or each of a group: d20 + ability against 12. Then a wear roll for `usedId`, or in a fight a note of it for the end. Prompts: `check`, then `risk:ID` after a spent point fails. Result: `passedIds`, and `checks`: for each roller the `characterId`, `target`, `total` and `outcome`.',
    input: checkInput,
    run: check,
  }),
  'ring.haggle': command({
    about:
      "Haggles at a port with a check, by default of Savvy. Success moves the prices of its next basket by the port's `haggleWorth`. Prompts as for `ring.check`. Result: `passed`, `haggle`.",
    input: roller.extend({
      portId: idSchema,
      ability: roller.shape.ability.default('savvy'),
      usedId: idSchema.optional(),
    }),
    run: (ctx, { portId, usedId, ...haggler }) =>
      haggleAt(
        ctx,
        portId,
        haggler.characterId,
        () => check(ctx, { rollers: [haggler], usedId }).passedIds.length > 0,
      ),
  }),

  'ring.opposed': command({
    about:
      'An opposed roll; the initiator wins ties. Prompt: `opposed`. Result: `winnerId`, and the two `totals`.',
    input: opposedInput,
    run: oppose,
  }),
  'ring.checkOdds': query({
    about:
      'For each roller: the `hindrances` gathered, the `net` edge, `warnings` and the exact `chance`. If `opposed`, there are two, and the chance of the first is that of winning.',
    input: checkInput.pick({ rollers: true }).extend({ opposed: z.boolean().default(false) }),
    run(ctx, { rollers, opposed }) {
      const attempts = rollers.map((each) => prepare(ctx, each));
      const [, opponent] = opposed ? attempts : [];
      return attempts.map((attempt) => ({
        characterId: attempt.who.id,
        bonus: attempt.bonus,
        hindrances: attempt.hindrances,
        net: attempt.edge.net,
        warnings: warningsFor(ctx, attempt),
        chance: !opponent
          ? checkChance(attempt)
          : attempt === opponent
            ? null
            : opposedChance(attempt, opponent),
      }));
    },
  }),
};
