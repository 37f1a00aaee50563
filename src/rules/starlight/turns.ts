// Whose turn it is. A turn ends with its attack, flight or hiding, and the next in the order begins by itself.
import { asInTurn, beginNextRound, countsForRound, pinTurn, type Turn } from '../common/encounters/encounter';
import { canAct, combatantsOf, getCombatant, type Combatant } from '../common/model/combatants';
import { SIDES, type Encounter, type Fighter } from '../common/model/records';
import type { Context } from '../core/context';
import { reject } from '../core/rejection';
import { message } from '../core/words';
import { battleOf, fighterStatsOf, setBattle, setFighter, STAGES, type Side, type Stage } from './stats';

/** Someone taking a turn. One that is `late` was asked for before the battle moved on, and leaves the order alone. */
export interface Actor extends Combatant {
  turn: Turn;
}

function present(ctx: Context, { id }: Encounter): Encounter {
  return ctx.store.get('encounter', id);
}

/** The winner of surprise, unless the GM has said otherwise. With no roll, enemies who all lie hidden have won it. */
export function firstSideOf(ctx: Context, encounter: Encounter): Side {
  const { firstSide } = battleOf(present(ctx, encounter));
  if (firstSide) return firstSide;
  const enemies = combatantsOf(ctx, encounter).filter(
    (each) => each.fighter.side === 'enemy' && canAct(each),
  );
  const ambush = enemies.length > 0 && enemies.every(({ fighter }) => fighter.hidden);
  return ambush ? 'enemy' : 'crew';
}

function inOrder(ctx: Context, encounter: Encounter, combatants: Combatant[]): Combatant[] {
  const first = firstSideOf(ctx, encounter);
  const place = ({ fighter }: Combatant): number =>
    fighterStatsOf(fighter).placeInOrder ?? Number.MAX_SAFE_INTEGER - Number(fighter.side === first);
  return combatants.toSorted((a, b) => place(a) - place(b));
}

/** One whole side and then the other, except where the GM has put people in an order of their own. */
export function turnOrder(ctx: Context, encounter: Encounter): Combatant[] {
  return inOrder(ctx, encounter, combatantsOf(ctx, encounter).filter(canAct));
}

export function turnState(ctx: Context, { id }: Encounter): Pick<Encounter, 'round' | 'turnId'> {
  const { round, turnId } = ctx.store.get('encounter', id);
  return { round, turnId };
}

export function requireAble(ctx: Context, encounter: Encounter): void {
  if (!combatantsOf(ctx, encounter).some(canAct)) reject('error.fight.nobodyAble');
}

/** Those yet to act this round. Nobody waits for someone whose opponents are all hidden from them. */
export function stillToAct(ctx: Context, encounter: Encounter): Combatant[] {
  const able = combatantsOf(ctx, encounter).filter(canAct);
  const lurking = able.filter(({ fighter }) => fighter.hidden);
  const isUnaware = ({ side, hidden }: Fighter): boolean =>
    !hidden &&
    lurking.some(({ fighter }) => fighter.side !== side) &&
    able.every(({ fighter }) => fighter.side === side || fighter.hidden);
  return inOrder(
    ctx,
    encounter,
    able.filter(({ fighter }) => !fighter.acted && !isUnaware(fighter)),
  );
}

/** The only side that can still fight, once the other has had fighters and lost them. */
export function victorOf(ctx: Context, encounter: Encounter): Side | null {
  const all = combatantsOf(ctx, encounter);
  const beaten = (side: Side): boolean => {
    const own = all.filter(({ fighter }) => fighter.side === side);
    return own.length > 0 && !own.some(canAct);
  };
  const standing = SIDES.filter((side) => !beaten(side));
  return standing.length === 1 ? (standing[0] ?? null) : null;
}

export function holderOf(ctx: Context, encounter: Encounter): Combatant | undefined {
  const { turnId } = present(ctx, encounter);
  const who = ctx.store.find('character', turnId);
  const fighter = ctx.store
    .where('fighter', 'encounterId', encounter.id)
    .find(({ characterId, left }) => characterId === turnId && !left);
  return who && fighter && !who.archived ? { who, fighter } : undefined;
}

/** Moves the battle on to a stage, if it is not there or past it already. */
export function reachStage(ctx: Context, encounter: Encounter, battleStage: Stage): void {
  if (STAGES.indexOf(battleOf(present(ctx, encounter)).battleStage) < STAGES.indexOf(battleStage))
    setBattle(ctx, encounter.id, { battleStage });
}

export function openRound(ctx: Context, encounter: Encounter): void {
  reachStage(ctx, encounter, 'hiding');
  setBattle(ctx, encounter.id, { firstSide: firstSideOf(ctx, encounter) });
  // The GM may have ended a turn by hand, after its movement.
  for (const { fighter } of combatantsOf(ctx, encounter))
    if (fighterStatsOf(fighter).movementMade) setFighter(ctx, fighter.id, { movementMade: null });
  beginNextRound(ctx, present(ctx, encounter));
}

export function handTo(ctx: Context, encounter: Encounter, { who, fighter }: Combatant): void {
  ctx.store.update('fighter', fighter.id, { acted: false });
  if (present(ctx, encounter).turnId === who.id) return;
  ctx.log('event.fight.turn', { what: ctx.store.update('encounter', encounter.id, { turnId: who.id }), who });
}

/** Evasion lasts until now, and a movement that was lost has now been gone without. */
export function closeTurn(ctx: Context, { fighter: { id, encounterId } }: Combatant): void {
  const { movementMade, lostMovement, lostByHand } = fighterStatsOf(ctx.store.get('fighter', id));
  setFighter(ctx, id, {
    movementMade: null,
    evading: movementMade === 'evade',
    lostMovement: lostMovement && movementMade !== null,
    lostByHand: lostByHand && movementMade !== null,
    spotted: false,
  });
  ctx.store.update('fighter', id, { acted: true });
  ctx.store.update('encounter', encounterId, { turnId: null });
}

export function nextTurn(ctx: Context, encounter: Encounter): void {
  let [next] = stillToAct(ctx, encounter);
  if (present(ctx, encounter).round === 0 || !next) {
    openRound(ctx, encounter);
    [next] = stillToAct(ctx, encounter);
  }
  if (next) handTo(ctx, encounter, next);
  else ctx.store.update('encounter', encounter.id, { turnId: null });
}

/** Ends someone's turn and begins the next, unless the battle has been decided. */
export function finishTurn(ctx: Context, encounter: Encounter, actor: Combatant | Actor): void {
  ctx.settle();
  if ('turn' in actor && actor.turn.late) {
    if (countsForRound(ctx, encounter, actor.turn, actor.who.id))
      ctx.store.update('fighter', actor.fighter.id, { acted: true });
    return;
  }
  closeTurn(ctx, actor);
  const victor = victorOf(ctx, encounter);
  if (victor) ctx.log(`event.fight.starlight.won.${victor}`);
  else nextTurn(ctx, encounter);
}

/** The turn of `characterId`, or of whoever had it when the action was asked for. */
export function actorOf(
  ctx: Context,
  encounter: Encounter,
  characterId: number | undefined,
  turn = pinTurn(ctx, encounter),
): Actor {
  const id = characterId ?? turn.turnId ?? reject('error.fight.noTurn');
  const { who, fighter } = turn.late ? getCombatant(ctx, encounter, id) : takeTurn(ctx, encounter, id);
  const { movementMade, lostMovement } = fighterStatsOf(fighter);
  const moves = asInTurn(ctx, turn, 'moves', () => ({ movementMade, lostMovement }));
  return { who, turn, fighter: turn.late ? { ...fighter, stats: { ...fighter.stats, ...moves } } : fighter };
}

/** Anyone who has not acted may go now, and whoever had the turn keeps their place if they have not moved. */
export function takeTurn(ctx: Context, encounter: Encounter, id: number): Combatant {
  const actor = getCombatant(ctx, encounter, id);
  const { who, fighter } = actor;
  if (!canAct(actor)) ctx.forbid('unable', message('forbid.unable', { who }));
  const holder = holderOf(ctx, encounter);
  if (holder && holder.who.id !== id && fighterStatsOf(holder.fighter).movementMade) closeTurn(ctx, holder);

  if (present(ctx, encounter).round === 0 || (fighter.acted && stillToAct(ctx, encounter).length === 0))
    openRound(ctx, encounter);
  else if (fighter.acted) ctx.forbid('secondTurn', message('forbid.secondTurn', { who }));
  reachStage(ctx, encounter, 'hiding');
  handTo(ctx, encounter, actor);
  return getCombatant(ctx, encounter, id);
}
