import { useEffect, useState } from 'react';
import type { DeskResult } from '#preload/bridge';
import type { Message } from '#rules/core/words';

export interface Forecasting extends DeskResult<'followForecast'> {
  brief: DeskResult<'startForecast'> | null;
  problem: Message | null;
}

/** Runs a forecast for as long as the component is mounted. */
export function useForecast(encounterId: number): Forecasting {
  const [state, setState] = useState<Forecasting>({
    brief: null,
    played: 0,
    summary: null,
    isFinal: false,
    problem: null,
  });

  useEffect(() => {
    const show = (patch: Partial<Forecasting>): void => setState((before) => ({ ...before, ...patch }));
    const starting = window.hullwatch.desk('startForecast', { encounterId });

    // It ends with the last summary, or with the rejection that follows a cancel.
    async function follow(serial: number): Promise<void> {
      const outcome = await window.hullwatch.desk('followForecast', { serial });
      if (outcome.status === 'rejected') show({ problem: outcome.reason });
      if (outcome.status !== 'done') return;
      show(outcome.result);
      if (!outcome.result.isFinal) await follow(serial);
    }

    async function begin(): Promise<void> {
      const outcome = await starting;
      if (outcome.status === 'rejected') show({ problem: outcome.reason });
      if (outcome.status !== 'done') return;
      show({ brief: outcome.result });
      await follow(outcome.result.serial);
    }

    async function end(): Promise<void> {
      const outcome = await starting;
      if (outcome.status === 'done')
        await window.hullwatch.desk('cancelForecast', { serial: outcome.result.serial });
    }

    void begin();
    return () => void end();
  }, [encounterId]);

  return state;
}
