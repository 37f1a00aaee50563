import { IconChartBar } from '@tabler/icons-react';
import { openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ForecastDialog } from './ForecastDialog';

export function forecastAction(encounterId: number): Action {
  return {
    label: 'forecast.action',
    icon: IconChartBar,
    run: () => openDialog(<ForecastDialog encounterId={encounterId} />),
  };
}
