import { ROUTINE_REASONS, type Backup } from './folder';

const KEPT = { routine: 10, beforeChanges: 10, days: 14, months: 12, whateverTheirSize: 2 };
/** For the automatic backups of one campaign. */
export const BACKUP_CAP_MB = 1024;

export function isRoutine({ reason }: Pick<Backup, 'reason'>): boolean {
  return ROUTINE_REASONS.some((routine) => routine === reason);
}

/** The last backup of each of the latest periods that have one. A period is the start of an ISO date. */
function lastOfEach(backups: Backup[], period: 'yyyy-mm-dd' | 'yyyy-mm', count: number): Backup[] {
  const periods = Map.groupBy(backups, ({ madeAt }) =>
    new Date(madeAt).toISOString().slice(0, period.length),
  );
  return [...periods.values()].slice(0, count).flatMap((each) => each.slice(0, 1));
}

/** Which of a campaign's backups, given newest first, have had their day. A named checkpoint never has. */
export function outdated(backups: Backup[]): Backup[] {
  const automatic = backups.filter(({ reason }) => reason !== 'checkpoint');
  const wanted = new Set([
    ...automatic.filter(isRoutine).slice(0, KEPT.routine),
    ...automatic.filter((backup) => !isRoutine(backup)).slice(0, KEPT.beforeChanges),
    ...lastOfEach(automatic, 'yyyy-mm-dd', KEPT.days),
    ...lastOfEach(automatic, 'yyyy-mm', KEPT.months),
  ]);
  let total = 0;
  return automatic.filter((backup, index) => {
    if (!wanted.has(backup)) return true;
    total += backup.size;
    return index >= KEPT.whateverTheirSize && total > BACKUP_CAP_MB * 2 ** 20;
  });
}
