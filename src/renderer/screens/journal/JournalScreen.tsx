import { Button, Checkbox } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { TOPICS, type Topic } from '#rules/core/context';
import { redo, undo } from '../../api/commands';
import { useView } from '../../api/queries';
import { EventLine } from '../../parts/events/EventLine';
import { CopyButtons, journalPost } from '../../parts/players/posting';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';
import { IconButton } from '../../ui/actions';
import { ChoiceField, optionsOf, recordOptions } from '../../ui/fields';
import { usePaging } from '../../ui/paging';
import { useWords } from '../../ui/words';

const EVENTS_A_PAGE = 60;

interface Filter {
  subjectId: number | null;
  topic: Topic | null;
}

export function JournalScreen(): ReactNode {
  const { t, say, moment } = useWords();
  const [filter, setFilter] = useState<Filter>({ subjectId: null, topic: null });
  const { subjectId, topic } = useDeferredValue(filter);
  const { page, turners, reset } = usePaging(EVENTS_A_PAGE);
  const events = useView('journal.list', {
    ...page,
    subjectId: subjectId ?? undefined,
    topic: topic ?? undefined,
  });

  const subjects = [...useView('view.people', {}), ...useView('view.places', {})];
  const undone = useView('view.redoLength', {});

  // The first and the last entry of a stretch to copy.
  const [ends, setEnds] = useState<number[]>([]);
  const [players, setPlayers] = useState(true);
  const [fromEntry, toEntry] = [Math.min(...ends), Math.max(...ends)];
  const pick = (entryId: number): void =>
    setEnds(ends.includes(entryId) ? ends.filter((end) => end !== entryId) : [...ends.slice(0, 1), entryId]);

  function narrow(patch: Partial<Filter>): void {
    setFilter({ ...filter, ...patch });
    reset();
  }

  return (
    <Panel
      title={t('screen.journal')}
      actions={
        <>
          {ends.length > 0 && (
            <>
              <Toggle label={t('post.withoutSecrets')} value={players} onChange={setPlayers} />
              <CopyButtons
                post={journalPost({
                  fromEntry,
                  toEntry,
                  players,
                  subjectId: subjectId ?? undefined,
                  topic: topic ?? undefined,
                })}
              />
            </>
          )}
          {undone > 0 && (
            <Button onClick={() => void redo({ all: true })}>
              {t('journal.redoAll', { count: undone })}
            </Button>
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
        </>
      }
    >
      {events.length === 0 && <p className="hint">{t('journal.empty')}</p>}
      <table className="grid">
        <tbody>
          <LongList as="tr" all={events}>
            {(event, index) => {
              // One command may have several events; they share a rule and an undo button.
              const startsEntry = events[index - 1]?.entryId !== event.entryId;
              const joined = startsEntry ? undefined : { borderTop: 0 };
              return (
                <tr key={event.id} style={{ height: 27 }}>
                  <td className="snug" style={joined}>
                    {startsEntry && (
                      <Checkbox
                        aria-label={t('post.pick')}
                        title={t('post.pick')}
                        checked={fromEntry <= event.entryId && event.entryId <= toEntry}
                        onChange={() => pick(event.entryId)}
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
                    <EventLine event={event} />
                  </td>
                  <td className="snug" style={{ ...joined, paddingBlock: 0 }}>
                    {startsEntry && event.undoable && (
                      <IconButton
                        label={t('journal.undoFrom')}
                        icon={IconArrowBackUp}
                        run={() => void undo({ fromEntry: event.entryId })}
                      />
                    )}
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
