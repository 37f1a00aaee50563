import { Spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { IconClock, IconDice5, IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { parseSpan } from '#rules/core/time';
import { send } from '../api/commands';
import { useLiveQuery } from '../api/queries';
import { useWords } from '../api/words';
import { NEW_COUNTDOWN } from '../bridge/CountdownDialog';
import { applicable, type Action } from '../controls/actions';
import { useGameUi } from '../games';
import { NEW_CUSTOM_JOB } from '../jobs/CustomJobDialog';
import { characterActions, NEW_CHARACTER } from '../party/character-actions';
import { evaActions } from '../party/eva-actions';
import { NEW_PLACE } from '../ship/NewPlaceDialog';
import { tradeActions } from '../stock/TradeDialog';
import { go } from './route';
import { SHORTCUTS } from './shortcuts';
import { handleSignal } from './signals';

const MOST_LINES = 12;
const FILE_SIGNALS = ['sheets', 'export', 'new', 'open', 'close', 'keys', 'about'] as const;

function fold(text: string): string {
  return text.toLowerCase().replaceAll('ё', 'е');
}

function show({ id, kind, holderId }: Result<'search'>[number], people: { id: number }[]): void {
  const isPerson = people.some((person) => person.id === (holderId ?? id));
  if (isPerson) go('party', holderId ?? id);
  else if (kind === 'item') go('stock', holderId ?? undefined);
  else if (kind === 'place' || holderId !== null) go('ship', holderId ?? id);
  else go(kind === 'job' ? 'jobs' : kind === 'campaign' ? 'settings' : 'bridge');
}

/** Ctrl+K: finds any record, runs any command, and takes a length of time or dice as they are typed. */
export function Palette(): ReactNode {
  const { t, say } = useWords();
  const game = useGameUi();
  const [query, setQuery] = useState('');
  const typed = query.trim() !== '';
  const hits = useLiveQuery('search', typed ? { text: query } : null);
  const crewOutcome = useLiveQuery('view.crew', typed ? {} : null);
  const crew = crewOutcome?.status === 'done' ? crewOutcome.result : [];

  const line = ({ label, icon: Glyph, run }: Action, who?: string): Omit<SpotlightActionData, 'id'> => ({
    label: who ? `${who}: ${t(label)}` : t(label),
    leftSection: <Glyph />,
    onClick: run,
  });
  const commands = [
    ...[
      ...game.newJobActions,
      NEW_CUSTOM_JOB,
      NEW_COUNTDOWN,
      NEW_CHARACTER,
      ...game.newCharacterActions,
      NEW_PLACE,
      ...tradeActions(),
    ].map((action) => line(action)),
    ...SHORTCUTS.filter(({ label }) => label !== 'menu.search').map(({ label, run }) => ({
      label: t(label),
      onClick: run,
    })),
    ...FILE_SIGNALS.map((signal) => ({ label: t(`menu.${signal}`), onClick: () => handleSignal(signal) })),
    ...crew
      .filter((who) => !who.archived)
      .flatMap((who) =>
        applicable([...evaActions([who]), ...characterActions(who)]).map((action) =>
          line(action, say(who.name)),
        ),
      ),
  ];
  const words = fold(query).split(/\s+/);
  const seconds = parseSpan(query);

  const lines: Omit<SpotlightActionData, 'id'>[] = [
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
    ...(typed && hits?.status === 'done' ? hits.result : []).slice(0, MOST_LINES / 2).map((hit) => ({
      label: hit.title,
      leftSection: <IconSearch />,
      rightSection: <span className="tag">{say({ field: hit.kind })}</span>,
      onClick: () => show(hit, crew),
    })),
    ...commands.filter(({ label = '' }) => words.every((word) => fold(label).includes(word))),
  ];

  return (
    <Spotlight
      actions={lines.slice(0, MOST_LINES).map((action, index) => ({ ...action, id: `line-${index}` }))}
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
