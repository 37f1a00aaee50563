import { IconFlag, IconGhost, IconPlayerPlay } from '@tabler/icons-react';
import { act } from '../../api/commands';
import { openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { go } from '../routes/route';
import type { EncounterView, GameUi } from '../slots/game-ui';
import { EndDialog } from './EndDialog';
import { FoesDialog } from './joining';

export async function launch(encounterId: number): Promise<void> {
  const { status } = await act('encounter.launch', { encounterId });
  if (status === 'done') go('encounter', encounterId);
}

export function launchAction(id: number): Action {
  return { label: 'action.start', icon: IconPlayerPlay, run: () => void launch(id) };
}

export function reinforceAction(game: GameUi, encounter: EncounterView): Action {
  return (
    game.reinforce?.(encounter) ?? {
      label: 'encounter.addFoes',
      icon: IconGhost,
      run: () => openDialog(<FoesDialog encounter={encounter} />),
    }
  );
}

export function endAction(encounter: EncounterView): Action | false {
  return (
    encounter.state !== 'prepared' && {
      label: 'encounter.end',
      icon: IconFlag,
      run: () => openDialog(<EndDialog encounter={encounter} />),
    }
  );
}
