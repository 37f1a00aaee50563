import { Spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { IconBook, IconClock, IconDice5, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { parseSpan } from '#rules/core/time';
import type { Named } from '#rules/core/words';
import { matchesAll } from '#words/matching';
import { send } from '../api/commands';
import { useLiveResult, useView } from '../api/queries';
import { useWords } from '../api/words';
import { findRules } from '../reference/ReferenceDialog';
import { openReference } from '../reference/RuleLink';
import { usePaletteCommands } from './palette-commands';
import { go } from './route';

const MOST = { lines: 12, hits: 5, rules: 2 };

type Line = Omit<SpotlightActionData, 'id'>;

function show({ id, kind, holderId }: Result<'search'>[number], people: Named[]): void {
  const isPerson = people.some((person) => person.id === (holderId ?? id));
  if (isPerson) go('party', holderId ?? id);
  else if (kind === 'item') go('stock', holderId ?? undefined);
  else if (kind === 'place' || holderId !== null) go('ship', holderId ?? id);
  else if (kind === 'encounter') go('encounter', id);
  else go(kind === 'job' ? 'jobs' : kind === 'campaign' ? 'settings' : 'bridge');
}

/** Ctrl+K: finds any record or rule, runs any command, and takes a length of time or dice as they are typed. */
export function Palette(): ReactNode {
  const { t, say } = useWords();
  const { reference } = useView('view.catalogue', {});
  const [query, setQuery] = useState('');
  const typed = query.trim() !== '';
  const hits = useLiveResult('search', typed ? { text: query } : null) ?? [];
  const crew = useLiveResult('view.crew', typed ? {} : null) ?? [];
  const places = useLiveResult('view.places', typed ? {} : null) ?? [];
  const commands = usePaletteCommands(typed, crew, places).filter(({ label }) => matchesAll(label, query));
  const seconds = parseSpan(query);

  const lines: Line[] = [
    ...(seconds
      ? [
          {
            label: t('step.advance', { span: { span: seconds } }),
            leftSection: <IconClock />,
            onClick: () => send('clock.advance', { seconds }),
          },
        ]
      : []),
    ...(/^\s*\d*[dдк]\d/i.test(query)
      ? [
          {
            label: `${t('dice.roll')} ${query}`,
            leftSection: <IconDice5 />,
            onClick: () => send('dice.roll', { text: query }),
          },
        ]
      : []),
    ...hits
      .filter(({ title }) => matchesAll(title, query))
      .slice(0, MOST.hits)
      .map(hitLine),
    ...commands.map(({ label, icon: Glyph, run }) => ({
      label,
      leftSection: Glyph && <Glyph />,
      onClick: run,
    })),
    ...hits
      .filter(({ title }) => !matchesAll(title, query))
      .slice(0, MOST.hits)
      .map(hitLine),
    ...(typed ? findRules(reference, query) : []).slice(0, MOST.rules).map(({ key }) => ({
      label: t('reference.open', { rule: { key } }),
      leftSection: <IconBook />,
      onClick: () => openReference(key),
    })),
  ];

  function hitLine(hit: (typeof hits)[number]): Line {
    const holder = [...crew, ...places].find(({ id }) => id === hit.holderId);
    return {
      label: hit.title,
      leftSection: <IconSearch />,
      rightSection: <span className="small">{say(holder ?? { field: hit.kind })}</span>,
      onClick: () => show(hit, crew),
    };
  }

  return (
    <Spotlight
      actions={lines.slice(0, MOST.lines).map((action, index) => ({ ...action, id: `line-${index}` }))}
      filter={(_query, actions) => actions}
      query={query}
      onQueryChange={setQuery}
      shortcut={null}
      transitionProps={{ duration: 0 }}
      nothingFound={t('palette.nothing')}
      searchProps={{
        size: 'md',
        'aria-label': t('menu.search'),
        placeholder: t('palette.hint'),
        leftSection: <IconSearch />,
      }}
    />
  );
}
