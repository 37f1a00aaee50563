import { useState, type ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { matchesAll } from '#words/matching';
import { href } from '../../parts/routes/route';
import { LongList } from '../../ui/LongList';
import { NameFilter } from '../../ui/NameFilter';
import { Panel } from '../../ui/Panel';
import { ActionButtons, type Actions } from '../../ui/actions';
import { useWords } from '../../ui/words';

const FILTER_FROM = 12;

interface RecordListProps<Each> {
  title: string;
  records: Each[];
  /** The record that is open. Without one, the first is. */
  id: number | undefined;
  actions: Actions;
  empty: string;
  detail: (record: Each) => string;
  icon?: (record: Each) => ReactNode;
  page: (id: number) => ReactNode;
}

/** A list of records beside the page of one of them. */
export function RecordList<Each extends Named>({ records, ...props }: RecordListProps<Each>): ReactNode {
  const { say, language } = useWords();
  const [filter, setFilter] = useState('');
  const collator = new Intl.Collator(language, { numeric: true });
  const sorted = records
    .map((record) => ({ record, name: say(record.name) }))
    .toSorted((a, b) => collator.compare(a.name, b.name));
  const listed = filter === '' ? sorted : sorted.filter(({ name }) => matchesAll(name, filter));
  // The first record stays open even if renaming it moves it down the list.
  const [held, setHeld] = useState<number>();
  const first = records.some(({ id }) => id === held) ? held : sorted[0]?.record.id;
  if (first !== held) setHeld(first);
  const current = props.id ?? first;

  return (
    <div className="split records">
      <Panel title={props.title}>
        <div className="column">
          <div className="column tight">
            <ActionButtons actions={props.actions} />
          </div>
          {(records.length >= FILTER_FROM || filter !== '') && (
            <NameFilter value={filter} onChange={setFilter} />
          )}
          <ul className="picks">
            <LongList as="li" all={listed} current={listed.find(({ record }) => record.id === current)}>
              {({ record, name }) => (
                <li key={record.id}>
                  <a href={href('library', record.id)} aria-current={record.id === current} title={name}>
                    {props.icon?.(record)}
                    <span className="grow">
                      <div className="strong clip">{name}</div>
                      <div className="small dim clip">{props.detail(record)}</div>
                    </span>
                  </a>
                </li>
              )}
            </LongList>
          </ul>
        </div>
      </Panel>
      {current === undefined ? <p className="hint">{props.empty}</p> : props.page(current)}
    </div>
  );
}
