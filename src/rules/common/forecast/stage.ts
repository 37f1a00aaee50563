// Sets an encounter up to be played out. The context is thrown away afterwards.
import type { Context } from '../../core/context';
import { reject } from '../../core/rejection';
import { message, type Message } from '../../core/words';
import { needsAir } from '../air/need';
import { arrive, sealSuit, suitFor, suitUp } from '../air/suit';
import { encounterOperations } from '../encounters/commands';
import { getEncounter } from '../encounters/encounter';
import { launchEncounter } from '../encounters/prepared';
import { createItem } from '../items/item';
import { canAct, combatantsOf } from '../model/combatants';
import { nameOf } from '../model/lookup';
import { SIDES, type Character, type Encounter } from '../model/records';
import { isBreathableSpot, isSameSpot, located } from '../model/spots';
import type { Party } from '../model/tactic';
import { MOST_ROUNDS, stands } from './trial';

export interface Staged {
  /** All that the forecast assumes, for the GM to read. */
  statement: Message[];
  parties: Party[];
  stake: 'air' | 'hull';
}

function run(ctx: Context, encounterId: number): Encounter {
  const found = getEncounter(ctx, encounterId);
  if (found.state === 'prepared') launchEncounter(ctx, found);
  else encounterOperations['encounter.pause'].run(ctx, { encounterId, paused: false });
  ctx.settle();
  return getEncounter(ctx, encounterId);
}

/** Takes the crew's side to where the fight is, in sealed suits if they would need them there. */
function gatherCrew(ctx: Context, encounter: Encounter): Message[] {
  const spot = located(ctx, encounter);
  const airless = !isBreathableSpot(ctx, spot);
  const isThere = (who: Character): boolean =>
    encounter.roomId === null
      ? who.placeId === spot.placeId && who.zone === spot.zone
      : isSameSpot(who, spot);
  const noted: Record<'moved' | 'sealed' | 'lent', Character[]> = { moved: [], sealed: [], lent: [] };
  for (const each of combatantsOf(ctx, encounter)) {
    if (each.fighter.side !== 'crew' || !canAct(each)) continue;
    const present = (): Character => ctx.store.get('character', each.who.id);
    const who = present();
    if (airless && needsAir(ctx, who) && who.seal !== 'sealed') {
      const own = suitFor(ctx, who);
      suitUp(ctx, who, own ?? createItem(ctx, who.id, { template: ctx.game.air.foeSuit }));
      sealSuit(ctx, who.id);
      noted[own ? 'sealed' : 'lent'].push(who);
    }
    if (!isThere(who)) noted.moved.push(who);
    if (!isThere(present())) arrive(ctx, present(), spot);
  }
  ctx.settle();
  return (['moved', 'sealed', 'lent'] as const).flatMap((note) =>
    noted[note].length > 0 ? message(`forecast.${note}`, { people: noted[note] }) : [],
  );
}

/** Leaves the encounter running, whether it was prepared, paused or running already. */
export function stage(ctx: Context, encounterId: number): Staged {
  const encounter = run(ctx, encounterId);
  const { round } = encounter;
  const tactic = ctx.game.tactic(encounter);
  const gathering = round === 0 && !tactic.hull ? gatherCrew(ctx, encounter) : [];
  const parties = tactic.parties(ctx, encounter).map((each) => ({ ...each, who: nameOf(each.who) }));
  for (const side of SIDES) if (!stands(parties, side)) reject(`error.forecast.empty.${side}`);
  return {
    statement: [
      round === 0 ? message('forecast.asTheyStand') : message('forecast.fromNow', { round }),
      ...gathering,
      ...tactic.statement.map((key) => message(key)),
      message('forecast.cutOff', { count: MOST_ROUNDS }),
    ],
    parties,
    stake: tactic.hull ? 'hull' : 'air',
  };
}
