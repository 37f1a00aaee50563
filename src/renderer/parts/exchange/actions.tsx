import { Button } from '@mantine/core';
import { IconFileExport, IconFileImport, IconFolderShare, IconTableExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { saveFile } from '../../api/save-file';
import { Dialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { ImportDialog } from './ImportDialog';
import { add, incoming, type Incoming } from './incoming';

/** Opens the import dialog, or adds to the one that is open. */
export function startImport(files: Incoming[] = [], to?: number): void {
  const isOpen = incoming.get() !== null;
  add(files);
  if (!isOpen) openDialog(<ImportDialog to={to} />);
}

export function importAction(to?: number): Action {
  return { label: 'menu.import', icon: IconFileImport, run: () => startImport([], to) };
}

export function importPricesAction(to: number): Action {
  return {
    label: 'port.import',
    icon: IconFileImport,
    run: () => openDialog(<ImportDialog to={to} as="prices" />),
  };
}

export function exportCharacterAction(id: number): Action {
  return {
    label: 'export.character',
    icon: IconFileExport,
    run: () => void saveFile('exportCharacter', { id }),
  };
}

function CsvDialog(): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t('csv.title')}>
      <div className="column">
        <p className="dim">{t('csv.about')}</p>
        <div className="fields">
          {(['stock', 'items', 'ledger'] as const).map((table) => (
            <Button key={table} onClick={() => void saveFile('exportCsv', { table })}>
              {t(`csv.${table}`)}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export const EXPORT_CSV: Action = {
  label: 'menu.exportCsv',
  icon: IconTableExport,
  run: () => openDialog(<CsvDialog />),
};

export const EXPORT_NOTES: Action = {
  label: 'menu.exportNotes',
  icon: IconFolderShare,
  run: () => void saveFile('exportNotes', {}),
};
