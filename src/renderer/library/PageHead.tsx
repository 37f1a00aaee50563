import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Named } from '#rules/core/words';
import { send } from '../api/commands';
import { useWords } from '../api/words';
import { ActionMenu } from '../controls/actions';
import { InlineText } from '../controls/Inline';

interface PageHeadProps {
  record: Named & { archived: boolean };
  onRename: (name: string) => Promise<Outcome>;
  children?: ReactNode;
}

/** The name, buttons and menu of one of the Library's own records. */
export function PageHead({ record, onRename, children }: PageHeadProps): ReactNode {
  const { t, say } = useWords();
  const { id, name, archived } = record;
  return (
    <div className="row">
      <h1 className="title row grow">
        <InlineText label={t('field.name')} value={name} onSave={onRename} />
        {archived && <span className="tag">{t('library.removed')}</span>}
      </h1>
      {children}
      <ActionMenu
        of={say(name)}
        actions={[
          {
            label: archived ? 'party.return' : 'action.remove',
            icon: archived ? IconArchiveOff : IconArchive,
            run: () => send('library.remove', { id, removed: !archived }),
          },
        ]}
      />
    </div>
  );
}
