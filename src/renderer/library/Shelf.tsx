import { useState, type ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { matchesAll } from '#words/matching';
import { useWords } from '../api/words';
import { ActionButtons, type Actions } from '../controls/actions';
import { NameFilter, useLongList } from '../controls/long-list';
import { Panel } from '../controls/Panel';
import { href } from '../shell/route';

const FILTER_FROM = 12;

interface ShelfProps<Each> {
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
export function Shelf<Each extends Named>({ records, ...props }: ShelfProps<Each>): ReactNode {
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
  const { rows, more } = useLongList(
    listed,
    listed.find(({ record }) => record.id === current),
  );
  return (
    <div className="split shelf">
      <Panel title={props.title}>
        <div className="column">
          <div className="column tight">
            <ActionButtons actions={props.actions} />
          </div>
          {(records.length >= FILTER_FROM || filter !== '') && (
            <NameFilter value={filter} onChange={setFilter} />
          )}
          <ul className="picks">
            {rows.map(({ record, name }) => (
              <li key={record.id}>
                <a href={href('library', record.id)} aria-current={record.id === current} title={name}>
                  {props.icon?.(record)}
                  <span className="grow">
                    <div className="strong clip">{name}</div>
                    <div className="small dim clip">{props.detail(record)}</div>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          {more}
        </div>
      </Panel>
      {current === undefined ? <p className="hint">{props.empty}</p> : props.page(current)}
    </div>
  );
}
