import { Spotlight, useSpotlight, type SpotlightActionData } from '@mantine/spotlight';
import { IconBook, IconClock, IconDice5, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { isRoll } from '#rules/core/pasted-roll';
import { isAdvance, parseSpan } from '#rules/core/typed-time';
import { matchesAll } from '#words/matching';
import { send } from '../api/commands';
import { useLiveResult, useStatus } from '../api/queries';
import { whereIs } from '../parts/notes/links';
import { openReference } from '../parts/reference/RuleLink';
import { openRecord } from '../parts/routes/record-screens';
import { useWords } from '../ui/words';
import { usePaletteCommands } from './palette-commands';
import { paletteStore } from './palette-store';

const MOST = { lines: 12, hits: 5, rules: 3 };

type Hit = Result<'search'>[number];
type Line = Omit<SpotlightActionData, 'id'>;

/** Ctrl+K: finds any record or rule, runs any command, and takes a length of time or dice as they are typed. */
export function Palette(): ReactNode {
  return useSpotlight(paletteStore).opened && <OpenPalette />;
}

function OpenPalette(): ReactNode {
  const words = useWords();
  const { t } = words;
  const [query, setQuery] = useState('');
  const typed = query.trim() !== '';
  const hits = useLiveResult('search', typed ? { text: query } : null) ?? [];
  const commands = usePaletteCommands(query).filter(({ label }) => matchesAll(label, query));
  const records = hits.filter(({ kind }) => kind !== 'rule');
  const rules = hits.filter(({ kind }) => kind === 'rule');
  const rest = [
    ...rules.filter(({ excerpt }) => excerpt === null),
    ...records
      .filter(({ excerpt }, index) => excerpt !== null || index >= MOST.hits)
      .slice(0, MOST.lines - MOST.rules),
    ...rules.filter(({ excerpt }) => excerpt !== null),
  ];
  const seconds = parseSpan(query);
  const { now } = useStatus();
  // A word such as «день» is more likely looked for than meant as a day.
  const advances =
    isAdvance(query, now, words.calendar) && seconds !== 0 && (/\d/.test(query) || hits.length === 0);

  const lines: Line[] = [
    ...(advances
      ? [
          {
            label: seconds
              ? t('step.advance', { span: { span: seconds } })
              : t('clock.advanceText', { text: query }),
            leftSection: <IconClock />,
            onClick: () => send('clock.advance', { text: query }),
          },
        ]
      : []),
    ...(isRoll(query)
      ? [
          {
            label: `${t('dice.roll')} ${query}`,
            leftSection: <IconDice5 />,
            onClick: () => send('dice.roll', { text: query }),
          },
        ]
      : []),
    ...records
      .filter(({ excerpt }) => excerpt === null)
      .slice(0, MOST.hits)
      .map(hitLine),
    ...commands
      .slice(0, MOST.lines - Math.min(rest.length, MOST.hits))
      .map(({ label, icon: Glyph, run }) => ({
        label,
        leftSection: Glyph && <Glyph />,
        onClick: run,
      })),
    ...rest.slice(0, MOST.lines).map(hitLine),
  ];

  function hitLine(hit: Hit): Line {
    const description = hit.excerpt ?? undefined;
    if (hit.kind === 'rule') {
      const label = t('reference.open', { rule: hit.title });
      return { label, description, leftSection: <IconBook />, onClick: () => openReference(hit.key) };
    }
    return {
      label: hit.title,
      description,
      leftSection: <IconSearch />,
      rightSection: <span className="small">{whereIs(hit, words)}</span>,
      onClick: () => openRecord(hit),
    };
  }

  return (
    <Spotlight
      store={paletteStore}
      actions={lines.map((action, index) => ({ ...action, id: `line-${index}` }))}
      filter={(_query, actions) => actions}
      query={query}
      onQueryChange={setQuery}
      classNames={{ actionsList: 'palette-lines', actionDescription: 'clip' }}
      attributes={{ content: { 'aria-label': t('menu.search') } }}
      shortcut={null}
      transitionProps={{ duration: 0 }}
      nothingFound={t('palette.nothing')}
      searchProps={{
        size: 'md',
        // The modal would give it the focus a moment later, and what is typed meanwhile would be taken for shortcuts.
        autoFocus: true,
        'aria-label': t('menu.search'),
        placeholder: t('palette.hint'),
        // Spotlight selects a line only as a key is typed, which may be before the search has answered.
        onKeyDown({ key }) {
          if (key === 'Enter' && !document.querySelector('.palette-lines [data-selected]'))
            document.querySelector<HTMLElement>('.palette-lines button')?.click();
        },
        leftSection: <IconSearch />,
      }}
    />
  );
}
