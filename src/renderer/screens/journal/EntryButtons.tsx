import { IconArrowBackUp, IconClock, IconHistory, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { send, undo } from '../../api/commands';
import { openCorrection } from '../../parts/journal/open-correction';
import { openDialog } from '../../ui/Dialog';
import { ActionMenu, IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { RewindDialog } from './RewindDialog';

/** What can be done to an entry, beside its latest line. */
export function EntryButtons({
  event: { entryId, message: said, advance },
}: {
  event: Result<'view.journal'>[number];
}): ReactNode {
  const { t, say } = useWords();
  return (
    <>
      <IconButton label={t('correct.entry')} icon={IconPencil} run={() => void openCorrection(entryId)} />
      <IconButton
        label={t('journal.undoFrom')}
        icon={IconArrowBackUp}
        run={() => void undo({ fromEntry: entryId })}
      />
      <ActionMenu
        of={say(said)}
        actions={[
          {
            label: 'correct.remove',
            icon: IconTrash,
            run: () => void openCorrection(entryId, { remove: true }),
          },
          { label: 'rewind.entry', icon: IconHistory, run: () => send('history.rewind', { entryId }) },
          advance && {
            label: 'rewind.inside',
            icon: IconClock,
            run: () => openDialog(<RewindDialog entryId={entryId} {...advance} />),
          },
        ]}
      />
    </>
  );
}
