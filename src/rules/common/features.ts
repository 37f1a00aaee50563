import type { Context } from '../core/context';
import { airFeature } from './air/index';
import { calendarFeature } from './calendar';
import { campaignFeature } from './campaign/index';
import { chartFeature } from './chart';
import { countdownFeature } from './countdowns/index';
import { crewFeature } from './crew/index';
import { debtFeature } from './debts';
import { deckFeature } from './decks';
import { encounterFeature } from './encounters/index';
import { itemFeature } from './items/index';
import { jobFeature } from './jobs/index';
import { libraryFeature } from './library/index';
import { playerFeature } from './players/index';
import { prepFeature } from './prep/index';
import { provisionFeature } from './provisions';
import { repairFeature } from './repairs';
import { roomFeature } from './rooms';
import { shipFeature } from './ships/index';
import { stockFeature } from './stock/index';
import { tradeFeature } from './trade';
import { voyageFeature } from './voyages';
import { walkingFeature } from './walking';

/** From the bottom up. They settle in this order, and each may import those before it. */
export const FEATURES = [
  stockFeature,
  airFeature,
  itemFeature,
  shipFeature,
  roomFeature,
  countdownFeature,
  crewFeature,
  walkingFeature,
  jobFeature,
  tradeFeature,
  debtFeature,
  repairFeature,
  encounterFeature,
  libraryFeature,
  deckFeature,
  provisionFeature,
  chartFeature,
  voyageFeature,
  calendarFeature,
  playerFeature,
  prepFeature,
  campaignFeature,
] as const;

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Common = (typeof FEATURES)[number];

export type FeatureOperations = AllOf<Common['operations']>;
/** All that the players' screen gets. It holds no ids: they would count what is secret. */
export type Scene = AllOf<ReturnType<Extract<Common, { scene: unknown }>['scene']>>;

/** Joins the parts that features give. The checker cannot follow a loop, so the caller names the whole. */
export function joined<Whole>(parts: (object | undefined)[]): Whole {
  return Object.assign({}, ...parts) as Whole;
}

export function sceneOf(ctx: Context): Scene {
  return joined(ctx.game.features.map((feature) => feature.scene?.(ctx)));
}
