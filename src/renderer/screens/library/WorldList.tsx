import { IconFileText, IconFlag } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { WORLD_KINDS, type WorldKind } from '#rules/common/library/records';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { importAction } from '../../parts/exchange/actions';
import { go, type Route } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { Portrait } from '../../ui/Portrait';
import { Toggle, toggled } from '../../ui/Toggle';
import type { Action } from '../../ui/actions';
import { ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { EntryPage } from './EntryPage';
import { RecordList } from './RecordList';

/** An imported folder may bring hundreds. The commonest get a button, and the rest a list. */
const MOST_TAGS_IN_LINE = 6;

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
  const uses = Map.groupBy([...tags, ...shown.flatMap((entry) => entry.tags.map(say))], (tag) => tag);
  const rank = (tag: string): number =>
    tags.includes(tag) ? Number.MAX_SAFE_INTEGER : (uses.get(tag)?.length ?? 0);
  const byUse = [...uses.keys()].toSorted((a, b) => rank(b) - rank(a));
  const { compare } = new Intl.Collator(language);
  const inLine =
    byUse.length > MOST_TAGS_IN_LINE + 4 ? Math.max(MOST_TAGS_IN_LINE, tags.length) : byUse.length;
  const [offered, others] = [byUse.slice(0, inLine).toSorted(compare), byUse.slice(inLine).toSorted(compare)];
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
        {others.length > 0 && (
          <ChoiceField
            bare
            label={t('library.moreTags', { count: others.length })}
            options={[
              { value: '', label: t('library.moreTags', { count: others.length }) },
              ...optionsOf(others, String),
            ]}
            value=""
            onChange={(tag) => setTags([...tags, tag])}
          />
        )}
      </div>
      <RecordList
        title={t('library.shelf.world')}
        records={shown}
        id={id}
        actions={[...NEW_ENTRIES, importAction()]}
        empty={t('library.world.empty')}
        icon={(entry) => <Portrait of={entry} size={32} />}
        detail={(entry) => [say({ field: entry.kind }), ...entry.tags.map(say)].join(' · ')}
        page={(current) => <EntryPage key={current} id={current} />}
      />
    </>
  );
}
