// Staying hidden, slipping away and fleeing. Each takes a turn.
import { z } from 'zod';
import { asInTurn, encounterOfTurn, getEncounter, pinTurn, type Turn } from '../common/encounters/encounter';
import { reveal } from '../common/encounters/sighting';
import { canAct, combatantsOf, getCombatant, type Combatant } from '../common/model/combatants';
import type { Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { idSchema } from '../core/records';
import { message } from '../core/words';
import { makeMovement, movementField } from './movement';
import { checkShape, explained, poolOf } from './pool';
import { nearestRange, opponentsOf, shiftRanges } from './ranges';
import { battleOf, fighterStatsOf, otherSide, setBattle, setFighter, type Range } from './stats';
import { circumstances, effortSchema, rollTask, taskOf, type Effort, type Task } from './task';
import {
  actorOf,
  closeTurn,
  finishTurn,
  holderOf,
  nextTurn,
  openRound,
  requireAble,
  turnState,
  type Actor,
} from './turns';

export type Escape = 'stayHidden' | 'slipAway' | 'flee';

/** By the range to the nearest opponent. */
const DIFFICULTIES: Record<Escape, Record<Range, number>> = {
  stayHidden: { close: 1, medium: 1, far: 1 },
  slipAway: { close: 2, medium: 1, far: 0 },
  flee: { close: 3, medium: 2, far: 1 },
};

const deedInput = effortSchema.extend({ characterId: idSchema.optional() });

export function escapeTask(ctx: Context, actor: Combatant, escape: Escape, effort: Effort): Task {
  const { who } = actor;
  const pool = poolOf(ctx, who, escape === 'flee' ? 'action' : 'stealth', effort);
  const task = taskOf(
    pool,
    DIFFICULTIES[escape][nearestRange(ctx, actor)],
    circumstances(who, effort, effort.modifier),
  );
  return escape === 'slipAway' && task.difficulty <= 0 ? { ...task, verdict: 'automatic' } : task;
}

function attempt(ctx: Context, actor: Actor, escape: Escape, effort: Effort): boolean {
  const { who } = actor;
  checkShape(ctx, who, effort);
  if (escape !== 'stayHidden' && fighterStatsOf(actor.fighter).movementMade)
    ctx.forbid('movedAlready', message('starlight.forbid.movedAlready', { who }));
  ctx.title = message(`starlight.try.${escape}`, { who });
  const { pool, ...judgement } = escapeTask(ctx, actor, escape, effort);
  const task = { pool, ...asInTurn(ctx, actor.turn, 'task', () => judgement) };
  const { passed, working } = rollTask(ctx, escape, ctx.title, task);
  ctx.log(`event.fight.starlight.${escape}.${passed ? 'passed' : 'failed'}`, {
    who,
    working: explained(task.pool, working),
  });
  return passed;
}

function leave(ctx: Context, { fighter }: Combatant): void {
  ctx.store.update('fighter', fighter.id, { left: true, hidden: false });
}

/** Before the first attack, this hands the battle to the other side. */
function beFound(ctx: Context, encounter: Encounter, actor: Actor): void {
  reveal(ctx, actor.fighter);
  for (const { fighter } of opponentsOf(ctx, actor)) setFighter(ctx, fighter.id, { spotted: true });
  if (
    actor.turn.late ||
    battleOf(ctx.store.get('encounter', encounter.id)).battleStage === 'turns' ||
    opponentsOf(ctx, actor).length === 0
  )
    return finishTurn(ctx, encounter, actor);
  closeTurn(ctx, actor);
  setBattle(ctx, encounter.id, { battleStage: 'turns', firstSide: otherSide(actor.fighter.side) });
  for (const { fighter } of combatantsOf(ctx, encounter)) setFighter(ctx, fighter.id, { placeInOrder: null });
  openRound(ctx, encounter);
  nextTurn(ctx, encounter);
}

export function flee(ctx: Context, encounter: Encounter, actor: Actor, effort: Effort): boolean {
  const passed = attempt(ctx, actor, 'flee', effort);
  if (passed) leave(ctx, actor);
  else ctx.store.update('fighter', actor.fighter.id, { hidden: false });
  finishTurn(ctx, encounter, actor);
  return passed;
}

export function endTurn(ctx: Context, encounter: Encounter, actor: Actor, effort: Effort): void {
  const hiding = actor.fighter.hidden && canAct(actor) && opponentsOf(ctx, actor).length > 0;
  if (hiding && !attempt(ctx, actor, 'stayHidden', effort)) return beFound(ctx, encounter, actor);
  ctx.title ??= message('starlight.step.endTurn', { who: actor.who });
  if (actor.turn.late) return finishTurn(ctx, encounter, actor);
  if (fighterStatsOf(actor.fighter).spotted && canAct(actor))
    ctx.warn('event.fight.starlight.hesitates', { who: actor.who });
  closeTurn(ctx, actor);
  nextTurn(ctx, encounter);
}

/** Whoever had the turn, even if they cannot use it. */
function holderInTurn(ctx: Context, encounter: Encounter, turn: Turn): Actor | undefined {
  if (turn.late) return turn.turnId === null ? undefined : actorOf(ctx, encounter, undefined, turn);
  const holder = holderOf(ctx, encounter);
  return holder && { ...holder, turn };
}

export const escapeOperations = {
  'starlight.endTurn': command({
    about:
      'Ends the turn of `characterId`, or of whoever has it, with the `movement`, if any, and no attack; if nobody has it, begins the next. Someone hidden rolls to stay so. Prompt: `stayHidden`. Result: `round`, `turnId`.',
    input: deedInput.extend(movementField),
    run(ctx, { characterId, movement, ...effort }) {
      const encounter = encounterOfTurn(ctx);
      const turn = pinTurn(ctx, encounter);
      const actor =
        characterId === undefined
          ? holderInTurn(ctx, encounter, turn)
          : actorOf(ctx, encounter, characterId, turn);
      if (actor) endTurn(ctx, encounter, movement ? makeMovement(ctx, actor, movement) : actor, effort);
      else if (!turn.late) {
        requireAble(ctx, encounter);
        nextTurn(ctx, encounter);
      }
      return turnState(ctx, encounter);
    },
  }),
  'starlight.slipAway': command({
    about:
      'Someone hidden uses their turn to steal off, out of the fight or one band farther. Failing before the first attack gives the other side the first turns. Prompts: `notHidden` to overrule, `slipAway`, `howFar` (`leave` or `fallBack`). Result: `passed`.',
    input: deedInput,
    run(ctx, { characterId, ...effort }) {
      const encounter = encounterOfTurn(ctx);
      const actor = actorOf(ctx, encounter, characterId);
      const { who, fighter } = actor;
      if (!fighter.hidden) ctx.forbid('notHidden', message('starlight.forbid.notHidden', { who }));
      if (!attempt(ctx, actor, 'slipAway', effort)) {
        beFound(ctx, encounter, actor);
        return { passed: false };
      }
      const howFar = ctx.ask({
        key: 'howFar',
        reason: message('starlight.prompt.howFar', { who }),
        choices: (['leave', 'fallBack'] as const).map((id) => ({
          id,
          label: message(`starlight.howFar.${id}`),
        })),
      });
      if (howFar === 'leave') {
        leave(ctx, actor);
        ctx.log('event.fight.left', { what: encounter, who });
      } else {
        ctx.store.update('fighter', fighter.id, { hidden: true });
        shiftRanges(ctx, actor, opponentsOf(ctx, actor), 1);
        ctx.log('event.fight.starlight.slipAway.fellBack', { who });
      }
      finishTurn(ctx, encounter, actor);
      return { passed: true };
    },
  }),
  'starlight.flee': command({
    about:
      'Someone uses their turn to run from the fight, with Action against the nearest range. Prompt: `flee`. Result: `passed`.',
    input: deedInput,
    run(ctx, { characterId, ...effort }) {
      const encounter = encounterOfTurn(ctx);
      return { passed: flee(ctx, encounter, actorOf(ctx, encounter, characterId), effort) };
    },
  }),
  'starlight.letGo': command({
    about: 'Lets someone flee with no roll, whoever has the turn.',
    input: z.strictObject({ characterId: idSchema }),
    run(ctx, { characterId }) {
      const encounter = getEncounter(ctx);
      const actor = getCombatant(ctx, encounter, characterId);
      leave(ctx, actor);
      ctx.log('event.fight.starlight.flee.letGo', { who: actor.who });
      if (encounter.turnId === characterId) finishTurn(ctx, encounter, actor);
    },
  }),
};
