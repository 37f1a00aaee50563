import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { idSchema } from '#rules/core/records';
import { reject } from '#rules/core/rejection';
import { Forecast } from '../forecast/forecast';
import { builtFile } from '../windows/windows';
import type { Desk } from './desk';

const operation = declarer<Desk>('view');
const one = z.strictObject({ serial: z.int() });

const PROGRESS_EVERY_MS = 100;

/** There is one at a time. Its serial keeps a dialog that has closed from cancelling the next one's. */
let latest: { serial: number; forecast: Forecast } | undefined;
let started = 0;

export const forecastOperations = {
  startForecast: operation({
    about: 'Starts playing an encounter out in other threads, and says what is assumed.',
    input: z.strictObject({ encounterId: idSchema }),
    run(desk, { encounterId }) {
      void latest?.forecast.cancel();
      const script = builtFile('main', 'forecast-worker.js');
      const forecast = new Forecast(desk.current(), encounterId, { script });
      latest = { serial: ++started, forecast };
      const { statement, stake } = forecast.staged;
      return { serial: started, trials: forecast.trials, statement, stake };
    },
  }),
  followForecast: operation({
    about:
      'Waits a moment, and says how many fights have been `played`, with their `summary` and whether that `isFinal`.',
    input: one,
    async run(_desk, { serial }) {
      const { forecast } = latest?.serial === serial ? latest : reject('error.forecast.gone');
      const summary = await Promise.race([forecast.summary, delay(PROGRESS_EVERY_MS, null)]);
      return { played: forecast.played, summary: summary ?? forecast.soFar, isFinal: summary !== null };
    },
  }),
  cancelForecast: operation({
    about: 'Stops a forecast and forgets it.',
    input: one,
    async run(_desk, { serial }) {
      if (latest?.serial !== serial) return;
      const { forecast } = latest;
      latest = undefined;
      await forecast.cancel();
    },
  }),
};
