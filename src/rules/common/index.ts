import { z } from 'zod';
import { clockOperations } from '../core/clock';
import { freeRollOperations } from '../core/free-roll';
import type { Game } from '../core/game';
import { coreKinds } from '../core/records';
import { airOperations } from './air/commands';
import { airTimers } from './air/timers';
import { verdictTimers } from './air/verdict';
import { campaignOperations } from './campaign';
import { react } from './consequences';
import { countdownOperations, countdownTimers } from './countdowns';
import { crewOperations } from './crew/commands';
import { restOperations, restTimers } from './crew/rest';
import { aftermathOperations } from './encounters/aftermath';
import { encounterOperations } from './encounters/commands';
import { foeOperations } from './encounters/foes';
import { preparedOperations } from './encounters/prepared';
import type { GameDefinition } from './game';
import { itemOperations } from './items/commands';
import { jobOperations } from './jobs/commands';
import { customJobOperations } from './jobs/custom';
import { jobTimers } from './jobs/progress';
import { libraryOperations } from './library/index';
import { libraryKinds } from './library/records';
import { playerOperations } from './players/commands';
import { playerKinds } from './players/records';
import { sheetViews } from './players/sheets';
import { teller } from './players/telling';
import { commonTellings } from './players/tellings';
import { lineOperations } from './prep/lines';
import { planOperations } from './prep/plans';
import { prepKinds } from './prep/records';
import { prepViews } from './prep/views';
import { recordOperations } from './record-queries';
import { commonKinds } from './records';
import { referenceOperations } from './reference';
import { gaugeOperations } from './ships/gauges';
import { moduleOperations } from './ships/modules';
import { placeOperations } from './ships/places';
import { stockOperations } from './stock/commands';
import { bridgeViews } from './views/bridge';
import { crewViews } from './views/crew';
import { encounterViews } from './views/encounters';
import { jobViews } from './views/jobs';
import { placeViews } from './views/places';

export const commonOperations = {
  ...campaignOperations,
  ...clockOperations,
  ...countdownOperations,
  ...freeRollOperations,
  ...crewOperations,
  ...itemOperations,
  ...airOperations,
  ...placeOperations,
  ...moduleOperations,
  ...gaugeOperations,
  ...stockOperations,
  ...jobOperations,
  ...customJobOperations,
  ...restOperations,
  ...encounterOperations,
  ...foeOperations,
  ...aftermathOperations,
  ...referenceOperations,
  ...libraryOperations,
  ...planOperations,
  ...lineOperations,
  ...preparedOperations,
  ...playerOperations,
  ...sheetViews,
  ...prepViews,
  ...encounterViews,
  ...recordOperations,
  ...bridgeViews,
  ...crewViews,
  ...jobViews,
  ...placeViews,
};

const NO_STATS = z.strictObject({});

/** Joins a game's own rules to those that every campaign has. */
export function defineGame(own: GameDefinition): Game {
  return {
    ...own,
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
    kinds: { ...coreKinds, ...commonKinds, ...libraryKinds, ...prepKinds, ...playerKinds, ...own.kinds },
    operations: { ...commonOperations, ...own.operations },
    timers: {
      ...jobTimers,
      ...airTimers,
      ...verdictTimers,
      ...countdownTimers,
      ...restTimers(own.rest),
      ...own.timers,
    },
    react,
    tell: teller({ ...commonTellings, ...own.tellings }),
  };
}
