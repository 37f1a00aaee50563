import { Button, FileButton } from '@mantine/core';
import { IconFolderOpen } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import { reject } from '#rules/core/rejection';
import { message } from '#rules/core/words';
import { attempt, report } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { Dialog, FormDialog, openDialog, Warning } from '../../ui/Dialog';
import { ChoiceField, recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { FileCard, ReportLines } from './FileCard';
import { add, incoming, readFiles, type Incoming } from './incoming';
import './exchange.css';

/** Lets typing and several quick choices settle into one preview. */
const PREVIEW_DELAY_MS = 120;
const NO_FILES: Incoming[] = [];

type Previews = Outcome<Result<'view.import'>>;

/** Not a cached query, whose key would hold megabytes. */
function usePreviews(files: Incoming[], holderId: number | undefined): Previews | undefined {
  const [latest, setLatest] = useState<{ names: string; outcome: Previews }>();
  const names = files.map(({ name }) => name).join('/');
  useEffect(() => {
    if (files.length === 0) return undefined;
    let wanted = true;
    async function look(): Promise<void> {
      const outcome = await window.hullwatch.call('view.import', { files, holderId });
      if (wanted) setLatest({ names, outcome });
    }
    const timer = setTimeout(() => void look(), PREVIEW_DELAY_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [files, holderId, names]);
  return latest?.names === names ? latest.outcome : undefined;
}

function ReportDialog({ files }: Result<'import.files'>): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t('import.done')} width={720}>
      <div className="column">
        <div className="import-files column">
          {files.map((file, index) => (
            <section key={index} className="import-file column tight">
              <h3 className="strong clip">{file.name}</h3>
              <ReportLines {...file} />
            </section>
          ))}
        </div>
        <div className="row">
          <p className="dim grow">{t('import.oneStep')}</p>
          <Button variant="filled" data-autofocus onClick={() => openDialog(null)}>
            {t('action.close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

function showReport(result: Result<'import.files'>): void {
  report(message('import.step', { names: result.files.map(({ name }) => name) }));
  openDialog(<ReportDialog {...result} />);
}

export function ImportDialog({ to }: { to?: number }): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {});
  const { storeId } = useStatus().campaign;
  const files = incoming.use() ?? NO_FILES;
  const [holderId, setHolderId] = useState(to);
  const [busy, setBusy] = useState(false);
  const previews = usePreviews(files, holderId);
  useEffect(() => () => incoming.set(null), []);

  async function submit(): Promise<Outcome<Result<'import.files'>>> {
    if (files.length === 0) reject('error.import.nothingChosen');
    setBusy(true);
    const outcome = await attempt('import.files', { files, holderId, npcPlaceId: storeId });
    setBusy(false);
    return outcome;
  }

  return (
    <FormDialog
      title={t('import.title')}
      width={1040}
      submitLabel={t('import.submit')}
      onSubmit={submit}
      onDone={showReport}
      aside={busy && <span className="dim">{t('import.working')}</span>}
    >
      <div className="row import-tools">
        <FileButton key={files.length} multiple onChange={(chosen) => void readFiles(chosen).then(add)}>
          {(props) => (
            <Button {...props} data-autofocus leftSection={<IconFolderOpen />}>
              {t('import.choose')}
            </Button>
          )}
        </FileButton>
        <span className="dim grow">{t('import.dropOrPaste')}</span>
        <span className="dim">{t('import.to')}</span>
        <ChoiceField
          bare
          label={t('import.to')}
          options={[{ value: null, label: t('import.to.usual') }, ...recordOptions(holders, say)]}
          value={holderId ?? null}
          onChange={(chosen) => setHolderId(chosen ?? undefined)}
        />
      </div>
      {files.length === 0 && <p className="hint">{t('import.about')}</p>}
      {previews?.status === 'rejected' && <Warning boxed>{say(previews.reason)}</Warning>}
      <div className="import-files column">
        {files.map((file, index) => (
          <FileCard
            key={index}
            file={file}
            preview={previews?.status === 'done' ? previews.result[index] : undefined}
            onChange={(patch) => incoming.set(files.with(index, { ...file, ...patch }))}
            onRemove={() => incoming.set(files.toSpliced(index, 1))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
