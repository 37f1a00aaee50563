import { IconListNumbers, IconPrinter } from '@tabler/icons-react';
import { keep } from '../../api/kept';
import type { Action } from '../../ui/actions';
import { go, WORK_ORDER } from '../routes/route';

export const PLANNING = 'planning repairs';

export const PLAN_REPAIRS: Action = {
  label: 'repairs.plan',
  icon: IconListNumbers,
  run() {
    keep(PLANNING, true);
    go('jobs');
  },
};

export const PRINT_WORK_ORDER: Action = {
  label: 'sheets.set.work',
  icon: IconPrinter,
  run: () => go('sheets', WORK_ORDER),
};
