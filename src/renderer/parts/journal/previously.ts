import { IconHistory } from '@tabler/icons-react';
import { keep } from '../../api/kept';
import type { Action } from '../../ui/actions';
import { go } from '../routes/route';

/** What is kept of whether "Previously" is on the Bridge. */
export const PREVIOUSLY_SHOWN = 'previously';

export const PREVIOUSLY: Action = {
  label: 'previously.show',
  icon: IconHistory,
  run() {
    keep(PREVIOUSLY_SHOWN, true);
    go('bridge');
  },
};
