import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Named } from '#rules/core/words';
import { send } from '../../api/commands';
import { InlineText } from '../../ui/Inline';
import { ActionMenu, type Action, type Actions } from '../../ui/actions';
import { useWords } from '../../ui/words';

type Archivable = Named & { archived: boolean };

export function removeAction({ id, archived }: Archivable): Action {
  return {
    label: archived ? 'party.return' : 'action.remove',
    icon: archived ? IconArchiveOff : IconArchive,
    run: () => send('library.remove', { id, removed: !archived }),
  };
}

interface PageHeadProps {
  record: Archivable;
  onRename: (name: string) => Promise<Outcome>;
  menu: Actions;
  children?: ReactNode;
}

/** The name, buttons and menu of a record in the Library. */
export function PageHead({ record, onRename, menu, children }: PageHeadProps): ReactNode {
  const { t, say } = useWords();
  return (
    <div className="row">
      <h1 className="title row grow">
        <InlineText label={t('field.name')} value={record.name} onSave={onRename} />
        {record.archived && <span className="tag">{t('library.removed')}</span>}
      </h1>
      {children}
      <ActionMenu of={say(record.name)} actions={menu} />
    </div>
  );
}
