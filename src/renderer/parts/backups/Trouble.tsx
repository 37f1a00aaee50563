import { Button, Modal } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { DeskResult } from '#preload/bridge';
import { message } from '#rules/core/words';
import { actAtDesk } from '../../api/commands';
import { Warning } from '../../ui/Dialog';
import { showNews } from '../../ui/notices';
import { useWords } from '../../ui/words';
import { realDate } from './dates';

interface TroubleProps {
  problem: NonNullable<DeskResult<'state'>['problem']>;
}

/** What is wrong with a campaign's file, and the ways out. */
export function Trouble({ problem: { reason, backup } }: TroubleProps): ReactNode {
  const { t, say, language } = useWords();
  const [busy, setBusy] = useState(false);
  const isElsewhere = reason.code === 'error.file.moved' || reason.code === 'error.file.missing';

  async function recover(): Promise<void> {
    setBusy(true);
    const outcome = await actAtDesk('recover', {});
    setBusy(false);
    if (outcome.status !== 'done') return;
    const { path, now } = outcome.result;
    showNews(message('backups.recovered', { path, now: { moment: now } }));
  }

  return (
    <div className="column">
      <Warning boxed>{say(reason)}</Warning>
      {backup && (
        <p className="flow">
          {t('backups.offer', {
            name: backup.name,
            date: realDate(backup.madeAt, language),
            now: { moment: backup.now },
          })}
        </p>
      )}
      {(backup || isElsewhere) && (
        <div className="row wrap">
          {backup && (
            <Button variant="filled" loading={busy} onClick={() => void recover()}>
              {t('backups.recover')}
            </Button>
          )}
          {isElsewhere && <Button onClick={() => void actAtDesk('open', {})}>{t('backups.locate')}</Button>}
        </div>
      )}
    </div>
  );
}

/** It stands outside the slot of dialogs, so that it shows even when no screen can be drawn. */
export function TroubleDialog({ problem }: TroubleProps): ReactNode {
  const { t } = useWords();
  return (
    <Modal
      opened
      onClose={() => void actAtDesk('dismiss', {})}
      title={t('backups.trouble')}
      size={560}
      closeOnClickOutside={false}
      closeButtonProps={{ 'aria-label': t('action.close') }}
    >
      <Trouble problem={problem} />
    </Modal>
  );
}
