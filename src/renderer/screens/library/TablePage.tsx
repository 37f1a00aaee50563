import { IconDice5, IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { writeRange } from '#rules/common/library/table-ranges';
import { isBlank } from '#rules/core/document';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { EventLine } from '../../parts/events/EventLine';
import { NoteField } from '../../parts/notes/Notes';
import { Backlinks } from '../../parts/notes/links';
import { reuseActions } from '../../parts/reuse/record-actions';
import type { Route } from '../../parts/routes/route';
import { openDialog, Warning } from '../../ui/Dialog';
import { Panel } from '../../ui/Panel';
import { ActionButtons, type Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { PageHead, removeAction } from './PageHead';
import { RecordList } from './RecordList';
import { NEW_TABLE, TableDialog } from './TableDialog';

const ROLLS_SHOWN = 8;

export function rollAction(id: number): Action {
  return { label: 'dice.roll', icon: IconDice5, run: () => send('rollTable.roll', { id }) };
}

function TablePage({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const table = useView('view.rollTable', { id });
  const rolls = useView('journal.list', { subjectId: id, topic: 'dice', limit: 5 * ROLLS_SHOWN })
    .filter(({ message }) => message.code === 'event.dice.table.rolled')
    .slice(0, ROLLS_SHOWN);
  const { body } = useView('note.read', { id, audience: 'gm' });
  // Only an import gives a table a note.
  const [hasNote] = useState(!isBlank(body));
  const latest = rolls[0]?.message.params['total'];
  const edit: Action = {
    label: 'action.edit',
    icon: IconPencil,
    run: () => openDialog(<TableDialog table={table} />),
  };
  return (
    <div className="column">
      <PageHead
        record={table}
        onRename={(name) => attempt('rollTable.edit', { id, name })}
        menu={[...reuseActions(table, false), removeAction(table)]}
      >
        {!table.archived && <ActionButtons primary actions={[rollAction(id), edit]} />}
      </PageHead>
      {table.faults.map((fault) => (
        <Warning key={fault.code} boxed>
          {say(fault)}
        </Warning>
      ))}
      <div className="columns" style={{ alignItems: 'start' }}>
        <Panel title={t('field.rows')} actions={<span className="figure">{table.dice}</span>}>
          <table className="grid table-rows">
            <tbody>
              {table.rows.map((row) => (
                <tr
                  key={row.id}
                  aria-current={typeof latest === 'number' && row.low <= latest && latest <= row.high}
                >
                  <td className="snug figure dim">{writeRange(row)}</td>
                  <td>{say(row.text)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
        <Panel title={t('tables.latest')}>
          {rolls.length === 0 && <p className="hint">{t('tables.notRolled')}</p>}
          <ul className="column tight table-rolls">
            {rolls.map((event, index) => (
              <li key={event.id} className={index === 0 ? '' : 'dim'}>
                <EventLine event={event} />
              </li>
            ))}
          </ul>
        </Panel>
      </div>
      {hasNote && <NoteField id={id} audience="gm" label={t('notes.gm')} />}
      <Backlinks id={id} />
    </div>
  );
}

export function TableList({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  return (
    <RecordList
      title={t('library.shelf.tables')}
      records={useView('view.rollTables', {})}
      id={id}
      actions={[NEW_TABLE]}
      empty={t('tables.empty')}
      detail={({ dice }) => dice}
      page={(current) => <TablePage key={current} id={current} />}
    />
  );
}
