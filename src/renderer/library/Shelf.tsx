import type { ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { useWords } from '../api/words';
import { ActionButtons, type Actions } from '../controls/actions';
import { Panel } from '../controls/Panel';
import { href } from '../shell/route';

export function useByName<Each extends Named>(records: Each[]): Each[] {
  const { say, language } = useWords();
  const { compare } = new Intl.Collator(language, { numeric: true });
  return records.toSorted((a, b) => compare(say(a.name), say(b.name)));
}

interface ShelfProps<Each> {
  title: string;
  records: Each[];
  /** The record that is open. Without one, the first is. */
  id: number | undefined;
  actions: Actions;
  empty: string;
  detail: (record: Each) => string;
  page: (id: number) => ReactNode;
}

/** A list of records beside the page of one of them. */
export function Shelf<Each extends Named>(props: ShelfProps<Each>): ReactNode {
  const { say } = useWords();
  const records = useByName(props.records);
  const current = props.id ?? records[0]?.id;
  return (
    <div className="split">
      <Panel title={props.title}>
        <div className="column">
          <div className="column tight">
            <ActionButtons actions={props.actions} />
          </div>
          <ul className="picks">
            {records.map((record) => (
              <li key={record.id}>
                <a href={href('library', record.id)} aria-current={record.id === current}>
                  <span className="grow clip">{say(record.name)}</span>
                  <span className="small dim">{props.detail(record)}</span>
                </a>
              </li>
            ))}
          </ul>
        </div>
      </Panel>
      {current === undefined ? <p className="hint">{props.empty}</p> : props.page(current)}
    </div>
  );
}
