// A plain way to play a turn, for a crowd of enemies and for playing a battle out from code.
import { z } from 'zod';
import { canAct, combatantsOf, getEncounter, type Combatant } from '../common/encounters/encounter';
import type { Encounter } from '../common/records';
import { peopleOf, type Tactic } from '../common/trials/tactic';
import type { Context } from '../core/context';
import { command } from '../core/operation';
import { attack } from './attack';
import { endTurn, escapeTask, flee } from './escape';
import { makeMovement } from './movement';
import { opponentsOf, rangeBetween } from './ranges';
import { battleOf, fighterStatsOf, RANGES } from './stats';
import { planStrike } from './strike';
import { surpriseOperations } from './surprise';
import { chanceOf, PLAIN_EFFORT } from './task';
import { holderOf, nextTurn, requireAble, takeTurn, turnState, victorOf } from './turns';
import { wantsToFlee } from './wounds';

/** The nearest opponent, and of those the weakest. One who is hidden comes last. */
function targetFor(ctx: Context, actor: Combatant): Combatant | undefined {
  const distance = (other: Combatant): number => RANGES.indexOf(rangeBetween(ctx, actor, other));
  const inSight = (other: Combatant): number => Number(!other.fighter.hidden);
  return opponentsOf(ctx, actor)
    .map((other) => ({ other, bands: distance(other) }))
    .toSorted(
      (a, b) =>
        inSight(b.other) - inSight(a.other) || a.bands - b.bands || a.other.who.health - b.other.who.health,
    )[0]?.other;
}

/** Takes position if that gives a shot, and otherwise closes in. A wounded NPC runs, if there is any chance. */
function playTurn(ctx: Context, encounter: Encounter, actor: Combatant): void {
  if (
    !fighterStatsOf(actor.fighter).movementMade &&
    wantsToFlee(actor) &&
    chanceOf(escapeTask(ctx, actor, 'flee', PLAIN_EFFORT)).value > 0
  ) {
    flee(ctx, encounter, actor, PLAIN_EFFORT);
    return;
  }
  const target = targetFor(ctx, actor);
  const { movementMade, lostMovement } = fighterStatsOf(actor.fighter);
  const mayMove = !movementMade && !lostMovement;
  for (const movement of mayMove ? (['position', 'approach'] as const) : [null]) {
    const aim = { movement, ...PLAIN_EFFORT };
    const strike = target && planStrike(ctx, actor, target, aim);
    if (strike?.objections.length !== 0 || strike.task.verdict !== 'roll') continue;
    attack(ctx, encounter, actor, strike.target, aim, strike);
    return;
  }
  if (mayMove && target && !target.fighter.hidden) makeMovement(ctx, actor, 'approach', target);
  endTurn(ctx, encounter, actor, PLAIN_EFFORT);
}

function playNextTurn(ctx: Context, encounter: Encounter): void {
  const holder = holderOf(ctx, encounter);
  const isReady = holder && canAct(holder) && !holder.fighter.acted;
  if (!isReady) nextTurn(ctx, encounter);
  if (isReady || holderOf(ctx, encounter)) playTurn(ctx, encounter, takeTurn(ctx, encounter, undefined));
}

/** Those whom the GM has hidden have the surprise already. */
function needsSurprise(ctx: Context, encounter: Encounter): boolean {
  return (
    battleOf(encounter).battleStage === 'surprise' &&
    encounter.round === 0 &&
    !combatantsOf(ctx, encounter).some(({ fighter }) => fighter.hidden)
  );
}

export const tactic: Tactic = {
  statement: [
    'forecast.starlight.surprise',
    'forecast.starlight.attacks',
    'forecast.starlight.wounds',
    'forecast.starlight.perks',
    'forecast.noAir',
  ],
  parties: peopleOf,
  step(ctx, encounter) {
    if (needsSurprise(ctx, encounter)) surpriseOperations['starlight.surprise'].run(ctx, {});
    else playNextTurn(ctx, encounter);
  },
};

export const tacticOperations = {
  'starlight.defaultTurn': command({
    about:
      'Plays the present turn of the running encounter, or the next if nobody has it, in a plain way that needs no decision: a wounded NPC flees; anyone else attacks the nearest and weakest opponent from position, or closes in. Result: `round`, `turnId`, and the `victor` once only one side can fight.',
    input: z.strictObject({}),
    run(ctx) {
      const encounter = getEncounter(ctx);
      requireAble(ctx, encounter);
      playNextTurn(ctx, encounter);
      return { ...turnState(ctx, encounter), victor: victorOf(ctx, encounter) };
    },
  }),
};
