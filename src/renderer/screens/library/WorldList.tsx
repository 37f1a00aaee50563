import { IconFileText, IconFlag } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { WORLD_KINDS, type WorldKind } from '#rules/common/library/records';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { go, type Route } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { Portrait } from '../../ui/Portrait';
import { Toggle, toggled } from '../../ui/Toggle';
import type { Action } from '../../ui/actions';
import { TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { EntryPage } from './EntryPage';
import { RecordList } from './RecordList';

function NewEntryDialog({ kind }: { kind: 'page' | 'faction' }): ReactNode {
  const { t } = useWords();
  const [name, setName] = useState('');
  return (
    <FormDialog
      title={t(`library.new.${kind}`)}
      submitLabel={t('action.create')}
      onSubmit={() => attempt(`${kind}.create`, { name })}
      onDone={({ id }) => go('library', id)}
    >
      <TextField first label={t('field.name')} value={name} onChange={setName} />
    </FormDialog>
  );
}

export const NEW_ENTRIES: Action[] = [
  { label: 'library.new.page', icon: IconFileText, run: () => openDialog(<NewEntryDialog kind="page" />) },
  { label: 'library.new.faction', icon: IconFlag, run: () => openDialog(<NewEntryDialog kind="faction" />) },
];

export function WorldList({ id }: Pick<Route, 'id'>): ReactNode {
  const { t, say, language } = useWords();
  const entries = useView('view.world', {});
  const [kind, setKind] = useState<WorldKind>();
  const [tags, setTags] = useState<string[]>([]);
  const wanted = { kind: useDeferredValue(kind), tags: useDeferredValue(tags) };
  const shown = entries.filter(
    (entry) =>
      entry.kind === (wanted.kind ?? entry.kind) &&
      wanted.tags.every((tag) => entry.tags.some((own) => say(own) === tag)),
  );
  // Only tags that would leave something listed are offered.
  const offered = [...new Set([...tags, ...shown.flatMap((entry) => entry.tags.map(say))])].toSorted((a, b) =>
    a.localeCompare(b, language),
  );
  return (
    <>
      <div className="row wrap world-filter" role="group" aria-label={t('library.show')}>
        {WORLD_KINDS.map((each) => (
          <Toggle
            key={each}
            label={t(`library.kinds.${each}`)}
            value={each === kind}
            onChange={(on) => setKind(on ? each : undefined)}
          />
        ))}
        {offered.length > 0 && <span className="dim">{t('field.tags')}</span>}
        {offered.map((tag) => (
          <Toggle
            key={tag}
            label={tag}
            value={tags.includes(tag)}
            onChange={(on) => setTags(toggled(tags, tag, on))}
          />
        ))}
      </div>
      <RecordList
        title={t('library.shelf.world')}
        records={shown}
        id={id}
        actions={NEW_ENTRIES}
        empty={t('library.world.empty')}
        icon={(entry) => <Portrait of={entry} size={32} />}
        detail={(entry) => [say({ field: entry.kind }), ...entry.tags.map(say)].join(' · ')}
        page={(current) => <EntryPage key={current} id={current} />}
      />
    </>
  );
}
