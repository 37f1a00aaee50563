import { useWindowEvent } from '@mantine/hooks';
import type { Language } from '#rules/core/words';
import { translator } from '#words/translator';
import { actAtDesk } from '../../api/commands';
import { isDialogOpen } from '../../ui/Dialog';
import { isTextField } from '../../ui/keys';
import { startImport } from './actions';
import { incoming, readFiles } from './incoming';

async function importFiles(files: File[], folders?: File[]): Promise<void> {
  const read = await readFiles(files, folders);
  if (read.length > 0) startImport(read);
}

/** A line of words alone above numbered rows names the table. */
const TITLE_OVER_ROWS = /^\s*(\p{L}{2}[^\n\t,;|./]{0,60})\r?\n\s*[dд]?\d/iu;

/** A campaign that is dropped on the window opens. What else is dropped or pasted on a campaign is imported. */
export function useArrivals(inCampaign: boolean, language: Language): void {
  useWindowEvent(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  useWindowEvent('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [first] = files;
    if (!first || event.defaultPrevented) return;
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    const folders = files.filter((_, index) => items[index]?.webkitGetAsEntry()?.isDirectory);
    if (inCampaign && !/\.hullwatch$/i.test(first.name)) return void importFiles(files, folders);
    const path = window.hullwatch.pathOf(first);
    void actAtDesk(/\.json$/i.test(first.name) ? 'createFromExport' : 'open', { path });
  });
  useWindowEvent('paste', ({ clipboardData, defaultPrevented }) => {
    const isElsewhere = isTextField(document.activeElement) || (isDialogOpen() && incoming.get() === null);
    if (!inCampaign || !clipboardData || defaultPrevented || isElsewhere) return;
    // A spreadsheet also puts a picture of the cells on the clipboard.
    const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
    const text = clipboardData.getData('text/plain');
    if (files.length > 0) void importFiles(files);
    else if (text.trim() !== '')
      startImport([
        { name: TITLE_OVER_ROWS.exec(text)?.[1]?.trim() ?? translator(language).t('import.pasted'), text },
      ]);
  });
}
