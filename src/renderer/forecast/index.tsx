import { IconChartBar } from '@tabler/icons-react';
import type { Action } from '../controls/actions';
import { openDialog } from '../controls/Dialog';
import { ForecastDialog } from './ForecastDialog';

export function forecastAction(encounterId: number): Action {
  return {
    label: 'forecast.action',
    icon: IconChartBar,
    run: () => openDialog(<ForecastDialog encounterId={encounterId} />),
  };
}
