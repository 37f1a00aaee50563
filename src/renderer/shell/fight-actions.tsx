import { IconFlag, IconGhost, IconPlayerPlay } from '@tabler/icons-react';
import { useLiveResult } from '../api/queries';
import type { Actions } from '../controls/actions';
import { openDialog } from '../controls/Dialog';
import { EndDialog } from '../encounter/EndDialog';
import { FoesDialog } from '../encounter/joining';
import { launch } from '../encounter/launch';
import { useGameUi } from '../games';
import { useRoute } from './route';

/** For Ctrl+K: what can be done with the encounter on the screen, or else with the one under way. */
export function useFightActions(wanted: boolean): Actions {
  const { reinforce } = useGameUi();
  const route = useRoute();
  const shownId = route.screen === 'encounter' ? route.id : undefined;
  const encounters = useLiveResult('view.encounters', wanted ? { preparedId: shownId } : null) ?? [];
  const current = encounters.find(({ id }) => id === shownId) ?? encounters[0];
  const encounter = useLiveResult('view.encounter', current ? { id: current.id } : null);
  if (!current || encounter?.id !== current.id) return [];
  return [
    reinforce?.(encounter) ?? {
      label: 'encounter.addFoes',
      icon: IconGhost,
      run: () => openDialog(<FoesDialog encounter={encounter} />),
    },
    encounter.state === 'prepared'
      ? { label: 'action.start', icon: IconPlayerPlay, run: () => void launch(encounter.id) }
      : {
          label: 'encounter.end',
          icon: IconFlag,
          run: () => openDialog(<EndDialog encounter={encounter} />),
        },
  ];
}
