import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { DeskResult, Outcome } from '#preload/bridge';
import { message, type Message } from '#rules/core/words';
import { actAtDesk, attemptAtDesk } from '../../api/commands';
import { Dialog, openDialog, Warning } from '../../ui/Dialog';
import { IconButton } from '../../ui/actions';
import { TextField } from '../../ui/fields';
import { showNews } from '../../ui/notices';
import { useWords } from '../../ui/words';
import { realDate } from './dates';

type Backup = DeskResult<'backups'>['backups'][number];

interface RowProps {
  backup: Backup;
  busy: boolean;
  restore: () => void;
  remove: () => void;
}

function BackupRow({ backup, busy, restore, remove }: RowProps): ReactNode {
  const { t, moment, language } = useWords();
  // Undo cannot bring a checkpoint back, so deleting one takes a second click.
  const [removing, setRemoving] = useState(false);
  const { reason, label, madeAt, now, size } = backup;
  return (
    <tr>
      <td className="snug">{realDate(madeAt, language)}</td>
      <td className="snug figure">{moment(now)}</td>
      <td className={reason === 'checkpoint' ? 'strong' : 'dim'}>
        {reason === 'checkpoint' ? label : t(`backups.reason.${reason}`)}
      </td>
      <td className="snug dim">{t('backups.megabytes', { size: Math.max(0.1, size / 2 ** 20) })}</td>
      <td className="snug">
        <div className="row">
          {removing ? (
            <Button size="compact-sm" autoFocus onBlur={() => setRemoving(false)} onClick={remove}>
              {t('backups.removeForGood')}
            </Button>
          ) : (
            <Button size="compact-sm" disabled={busy} onClick={restore}>
              {t('backups.restore')}
            </Button>
          )}
          {reason === 'checkpoint' && !removing && (
            <IconButton
              label={t('backups.remove', { label })}
              icon={IconTrash}
              run={() => setRemoving(true)}
            />
          )}
        </div>
      </td>
    </tr>
  );
}

export function BackupsDialog(): ReactNode {
  const { t, say } = useWords();
  const { data: listing } = useQuery({
    queryKey: ['desk', 'backups'],
    queryFn: () => window.hullwatch.desk('backups', {}),
    gcTime: 0,
  });
  const [name, setName] = useState('');
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const { backups, cap } = listing?.status === 'done' ? listing.result : { backups: [], cap: null };
  const failure = listing?.status === 'rejected' ? listing.reason : problem;

  async function succeeds(request: Promise<Outcome>): Promise<boolean> {
    setBusy(true);
    const outcome = await request;
    setBusy(false);
    setProblem(outcome.status === 'rejected' ? outcome.reason : null);
    return outcome.status === 'done';
  }

  async function keep(): Promise<void> {
    if (await succeeds(attemptAtDesk('checkpoint', { name }))) setName('');
  }

  async function restore({ id, now }: Backup): Promise<void> {
    if (!(await succeeds(attemptAtDesk('restore', { id })))) return;
    openDialog(null);
    showNews(message('backups.restored', { now: { moment: now } }));
  }

  return (
    <Dialog title={t('backups.title')} width={820}>
      <div className="column">
        <form
          className="row"
          style={{ alignItems: 'end' }}
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) void keep();
          }}
        >
          <div className="grow">
            <TextField
              first
              label={t('backups.checkpointName')}
              placeholder={t('backups.checkpointName.example')}
              value={name}
              onChange={setName}
            />
          </div>
          <Button type="submit" variant="filled" loading={busy}>
            {t('backups.keep')}
          </Button>
        </form>
        {failure && <Warning boxed>{say(failure)}</Warning>}
        {backups.length === 0 ? (
          <p className="hint">{t('backups.empty')}</p>
        ) : (
          <div style={{ maxHeight: '48vh', overflowY: 'auto' }}>
            <table className="grid">
              <thead>
                <tr>
                  <th>{t('backups.made')}</th>
                  <th className="snug">{t('backups.gameTime')}</th>
                  <th colSpan={3}>{t('backups.why')}</th>
                </tr>
              </thead>
              <tbody>
                {backups.map((backup) => (
                  <BackupRow
                    key={backup.file}
                    backup={backup}
                    busy={busy}
                    restore={() => void restore(backup)}
                    remove={() => void succeeds(attemptAtDesk('removeBackup', { id: backup.id }))}
                  />
                ))}
              </tbody>
            </table>
          </div>
        )}
        <div className="row">
          <p className="dim small grow">{t('backups.about', { cap })}</p>
          <Button onClick={() => void actAtDesk('revealBackups', {})}>{t('backups.reveal')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
