import { IconArrowRight, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { NoteField, Notes, prefetchNotes } from '../../parts/notes/Notes';
import { Tags } from '../../parts/notes/Tags';
import { Backlinks } from '../../parts/notes/links';
import { PortraitPicker } from '../../parts/pictures/PortraitPicker';
import { ShowToggles } from '../../parts/players/showing';
import { removePictureAction, reuseActions } from '../../parts/reuse/record-actions';
import { openRecord } from '../../parts/routes/record-screens';
import { go } from '../../parts/routes/route';
import { Panel } from '../../ui/Panel';
import { pictureUrl } from '../../ui/Portrait';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { PageHead, removeAction } from './PageHead';

/** A page or faction, the prose of a person or place, or a record of a kind that has no screen of its own. */
export function EntryPage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  prefetchNotes(id);
  const entry = useView('view.entry', { id });
  if (!entry) return null;
  const { kind, portrait } = entry;
  if (!entry.tags) {
    return (
      <div className="column">
        <h1 className="title">{say(entry.name)}</h1>
        <Notes id={id} />
      </div>
    );
  }
  const hasSheet = kind === 'character' || kind === 'place';
  return (
    <div className="column">
      <div className="row top" style={{ gap: 8 }}>
        <PortraitPicker
          of={entry}
          kind={kind === 'character' ? 'portrait' : 'full'}
          onChange={(hash) => send('library.edit', { id, portrait: hash })}
        />
        <div className="grow column tight">
          <PageHead
            record={entry}
            onRename={(name) => attempt('library.edit', { id, name })}
            menu={[
              ...reuseActions(entry, hasSheet),
              { label: 'sheets.print', icon: IconPrinter, run: () => go('sheets', id) },
              removePictureAction(entry),
              !hasSheet && removeAction(entry),
            ]}
          >
            <ActionButtons
              actions={[
                hasSheet && {
                  label: `library.open.${kind}`,
                  icon: IconArrowRight,
                  run: () => openRecord(entry),
                },
              ]}
            />
          </PageHead>
          <Tags id={id} />
        </div>
      </div>
      <div className="entry">
        <Panel title={t('notes.title')} actions={<ShowToggles id={id} />}>
          <div className="column">
            <NoteField id={id} audience="sheet" label={t(hasSheet ? 'notes.sheet' : 'notes.players')} />
            <NoteField id={id} audience="gm" label={t('notes.gm')} />
            <Backlinks id={id} />
          </div>
        </Panel>
        {portrait && <img src={pictureUrl(portrait)} alt={say(entry.name)} />}
      </div>
    </div>
  );
}
