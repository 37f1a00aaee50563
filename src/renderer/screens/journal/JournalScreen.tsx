import { Button, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconPencilPlus, IconSearch } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { TOPICS, type Topic } from '#rules/core/context';
import { redo } from '../../api/commands';
import { prefetch, useView } from '../../api/queries';
import { openLine } from '../../parts/journal/LineDialog';
import { PREVIOUSLY } from '../../parts/journal/previously';
import { CopyButtons, journalPost } from '../../parts/players/posting';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons } from '../../ui/actions';
import { ChoiceField, optionsOf, recordOptions } from '../../ui/fields';
import { usePaging } from '../../ui/paging';
import { Tick } from '../../ui/Tick';
import { useWords } from '../../ui/words';
import { CorrectableLine } from './CorrectableLine';
import { EntryButtons } from './EntryButtons';
import { OwnLine, OwnLineButtons } from './OwnLine';
import './journal.css';

const EVENTS_A_PAGE = 60;
const ROW_PX = 27;
const TYPING_PAUSE_MS = 200;

interface Filter {
  subjectId: number | null;
  topic: Topic | null;
  planId: number | null;
  text: string;
}

export function JournalScreen(): ReactNode {
  const { t, say, moment } = useWords();
  const [filter, setFilter] = useState<Filter>({ subjectId: null, topic: null, planId: null, text: '' });
  const [typed] = useDebouncedValue(filter.text, TYPING_PAUSE_MS);
  const text = useDeferredValue(typed);
  for (const name of ['view.people', 'view.places', 'view.redoLength'] as const) prefetch(name, {});
  const nights = useView('view.plans', {}).filter(({ state }) => state !== 'draft');
  const { subjectId, topic, planId } = useDeferredValue(filter);
  const { page, turners, reset } = usePaging(EVENTS_A_PAGE);
  const events = useView('view.journal', {
    ...page,
    text: text.trim() || undefined,
    planId: nights.find(({ id }) => id === planId)?.id,
    subjectId: subjectId ?? undefined,
    topic: topic ?? undefined,
  });

  const subjects = [...useView('view.people', {}), ...useView('view.places', {})];
  const undone = useView('view.redoLength', {});

  // The first and the last entry of a stretch to copy.
  const [ends, setEnds] = useState<{ entryId: number; position: number }[]>([]);
  const [players, setPlayers] = useState(true);
  const [first, last = first] = ends.toSorted((a, b) => a.position - b.position);
  const pick = ({ entryId, position }: (typeof ends)[number]): void => {
    const others = ends.filter((end) => end.entryId !== entryId);
    setEnds(others.length < ends.length ? others : [...ends.slice(0, 1), { entryId, position }]);
  };

  function narrow(patch: Partial<Filter>): void {
    setFilter({ ...filter, ...patch });
    reset();
  }

  return (
    <Panel
      className="journal"
      title={t('screen.journal')}
      actions={
        <>
          {ends.length > 0 && (
            <>
              <Toggle label={t('post.withoutSecrets')} value={players} onChange={setPlayers} />
              <CopyButtons
                post={journalPost({
                  fromEntry: first?.entryId,
                  toEntry: last?.entryId,
                  players,
                  subjectId: subjectId ?? undefined,
                  topic: topic ?? undefined,
                })}
              />
            </>
          )}
          <ActionButtons actions={[PREVIOUSLY]} />
          {undone > 0 && (
            <Button onClick={() => void redo({ all: true })}>
              {t('journal.redoAll', { count: undone })}
            </Button>
          )}
          <Button leftSection={<IconPencilPlus />} title="J" onClick={() => openLine()}>
            {t('line.write')}
          </Button>
        </>
      }
    >
      <div className="row wrap filters">
        <TextInput
          aria-label={t('journal.search')}
          placeholder={t('journal.search')}
          leftSection={<IconSearch />}
          maxLength={1000}
          value={filter.text}
          onChange={(event) => narrow({ text: event.currentTarget.value })}
        />
        {nights.length > 0 && (
          <ChoiceField
            bare
            label={t('journal.night')}
            options={[{ value: null, label: t('journal.everyNight') }, ...recordOptions(nights, say)]}
            value={filter.planId}
            onChange={(value) => narrow({ planId: value })}
          />
        )}
        <ChoiceField
          bare
          label={t('journal.person')}
          options={[{ value: null, label: t('journal.everyone') }, ...recordOptions(subjects, say)]}
          value={filter.subjectId}
          onChange={(value) => narrow({ subjectId: value })}
        />
        <ChoiceField
          bare
          label={t('journal.kind')}
          options={[
            { value: null, label: t('journal.everything') },
            ...optionsOf(TOPICS, (each) => t(`topic.${each}`)),
          ]}
          value={filter.topic}
          onChange={(value) => narrow({ topic: value })}
        />
      </div>
      {events.length === 0 && <p className="hint">{t('journal.empty')}</p>}
      <table className="grid">
        <tbody>
          <LongList as="tr" all={events} rowHeight={ROW_PX}>
            {(event, index) => {
              // One command may have several events; they share a rule and an undo button.
              const above = events[index - 1];
              const startsEntry = above?.entryId !== event.entryId || above.line !== undefined;
              const joined = startsEntry ? undefined : { borderTop: 0 };
              return (
                <tr key={event.id} style={{ height: ROW_PX }}>
                  <td className="snug" style={joined}>
                    {startsEntry && !event.line && (
                      <Tick
                        aria-label={t('post.pick')}
                        title={t('post.pick')}
                        checked={
                          (first?.position ?? Infinity) <= event.position &&
                          event.position <= (last?.position ?? 0)
                        }
                        onChange={() => pick(event)}
                      />
                    )}
                  </td>
                  <td className="snug figure dim" style={joined}>
                    {moment(event.at)}
                  </td>
                  <td className="snug dim small" style={joined}>
                    {t(`topic.${event.topic}`)}
                  </td>
                  <td style={joined}>
                    {event.line ? <OwnLine line={event.line} /> : <CorrectableLine event={event} />}
                  </td>
                  <td className="snug" style={{ ...joined, paddingBlock: 0 }}>
                    <div className="row" style={{ gap: 0 }}>
                      {event.line && <OwnLineButtons id={event.id} line={event.line} />}
                      {startsEntry && event.undoable && <EntryButtons event={event} />}
                    </div>
                  </td>
                </tr>
              );
            }}
          </LongList>
        </tbody>
      </table>
      {turners(events)}
    </Panel>
  );
}
