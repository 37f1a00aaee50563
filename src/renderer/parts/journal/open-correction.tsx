import { lazy } from 'react';
import { openDialog } from '../../ui/Dialog';
import { showProblem } from '../../ui/notices';
import type { CorrectionDraft } from './correction-draft';

const CorrectionDialog = lazy(() => import('./CorrectionDialog'));

/** Opens the preview of a correction, or says why the entry cannot have one. */
export async function openCorrection(entryId: number, start: Partial<CorrectionDraft> = {}): Promise<void> {
  const outcome = await window.hullwatch.call('view.journalEntry', { entryId });
  if (outcome.status === 'rejected') showProblem(outcome.reason);
  if (outcome.status === 'done')
    openDialog(<CorrectionDialog entry={{ ...outcome.result, id: entryId }} start={start} />);
}

export function openReplay(): void {
  openDialog(<CorrectionDialog start={{}} />);
}
