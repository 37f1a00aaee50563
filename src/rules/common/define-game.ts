import { z } from 'zod';
import type { Context } from '../core/context';
import type { Game } from '../core/game';
import { query } from '../core/operation';
import { coreKinds } from '../core/records';
import type { Change } from '../core/store';
import { DECK_RULINGS } from './decks/rulings';
import { FEATURES, joined, sceneOf, type FeatureOperations } from './features';
import { address } from './model/addressing';
import { templateKinds } from './model/blueprints';
import { chartKinds } from './model/chart-records';
import { deckKinds } from './model/deck-records';
import { disclosureKinds } from './model/disclosure';
import type { Feature } from './model/feature';
import type { GameDefinition } from './model/game';
import { campaignOf } from './model/lookup';
import { commonKinds } from './model/records';
import { isOffstage } from './model/secrecy';
import { tagKinds } from './model/tags';
import { teller } from './model/telling';
import { VOYAGE_RULINGS } from './voyages';

export const commonOperations = {
  ...joined<FeatureOperations>(FEATURES.map(({ operations }) => operations)),
  'players.scene': query({
    about:
      "All that the players' screen shows: `now`, `crew`, `ships`, `jobs`, `countdowns`, `fight`, `prices`, `decks`, `chart` and `handout`.",
    input: z.strictObject({}),
    run: sceneOf,
  }),
};

const NO_STATS = z.strictObject({});

function react(ctx: Context, changes: Change[]): void {
  const { features } = ctx.game;
  const people = new Set<number>();
  for (const change of changes)
    for (const feature of features)
      for (const id of feature.watch?.(ctx, change) ?? []) if (typeof id === 'number') people.add(id);
  for (const feature of features) feature.settle?.(ctx, { changes, people });
}

/** Joins a game's own rules to those that every campaign has. */
export function defineGame(own: GameDefinition): Game {
  const features: Feature[] = [...FEATURES, own];
  return {
    ...own,
    features,
    reference: [...own.reference, ...DECK_RULINGS, ...VOYAGE_RULINGS],
    stats: {
      campaign: NO_STATS,
      character: NO_STATS,
      item: NO_STATS,
      module: NO_STATS,
      place: NO_STATS,
      encounter: NO_STATS,
      fighter: NO_STATS,
      ...own.stats,
    },
    kinds: joined([
      coreKinds,
      commonKinds,
      tagKinds,
      templateKinds,
      disclosureKinds,
      deckKinds,
      chartKinds,
      ...features.map(({ kinds }) => kinds),
    ]),
    operations: { ...commonOperations, ...own.operations },
    timers: joined(features.map(({ timers }) => (typeof timers === 'function' ? timers(own) : timers))),
    roundSeconds: (ctx) => own.encounters.roundSeconds(ctx),
    react,
    address,
    calendar: campaignOf,
    isOffstage,
    tell: teller(joined(features.map(({ tellings }) => tellings))),
  };
}
