import './library.css';
import type { ReactNode } from 'react';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import type { Route } from '../shell/route';
import { Shelf } from './Shelf';
import { NEW_TABLE } from './TableDialog';
import { TablePage } from './TablePage';

export function LibraryScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t } = useWords();
  const tables = useView('view.rollTables', {});
  return (
    <Shelf
      title={t('library.shelf.tables')}
      records={tables}
      id={tables.find((table) => table.id === id)?.id}
      actions={[NEW_TABLE]}
      empty={t('tables.empty')}
      detail={({ dice }) => dice}
      page={(current) => <TablePage key={current} id={current} />}
    />
  );
}
