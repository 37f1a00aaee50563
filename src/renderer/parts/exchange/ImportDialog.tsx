import { Button, FileButton } from '@mantine/core';
import { IconFiles, IconFolder } from '@tabler/icons-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import type { ImportKind } from '#rules/common/exchange/arrival';
import { reject } from '#rules/core/rejection';
import { message } from '#rules/core/words';
import { actAtDesk, attempt, report } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { Dialog, FormDialog, openDialog, Warning } from '../../ui/Dialog';
import { ChoiceField, recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { go, href } from '../routes/route';
import { FileCard, ReportLines, type Choices } from './FileCard';
import { add, incoming, readFiles, type Incoming } from './incoming';
import { usePreviews, type Preview } from './use-previews';
import './exchange.css';

const NO_FILES: Incoming[] = [];

function ReportDialog({ files }: Result<'import.files'>): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t('import.done')} width={720}>
      <div className="column">
        <div className="import-files column" role="group" aria-label={t('import.done')} tabIndex={0}>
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
  // The sheets of a workbook go by its name.
  const names = new Set(result.files.map(({ name }) => name.replace(/ › .*/, '')));
  report(message('import.step', { names: [...names] }));
  openDialog(<ReportDialog {...result} />);
  // On Decks, a map is brought in to be looked at.
  const place = result.files.flatMap(({ created }) => created).find(({ kind }) => kind === 'place');
  if (place && location.hash.startsWith(href('decks'))) go('decks', place.id);
}

/** `as` is what the files are taken for, unless the GM says otherwise. */
export function ImportDialog({ to, as }: { to?: number; as?: ImportKind }): ReactNode {
  const { t, say } = useWords();
  const holders = useView('view.holders', {});
  const { storeId } = useStatus().campaign;
  const arrived = incoming.use() ?? NO_FILES;
  const files = useMemo(() => (as ? arrived.map((file) => ({ as, ...file })) : arrived), [arrived, as]);
  const [holderId, setHolderId] = useState(to);
  const [busy, setBusy] = useState(false);
  const { parts, problem } = usePreviews(files, holderId);
  const partsOf = Map.groupBy(parts, (part) => part.files[0]);
  const seen = new Set(parts.flatMap((part) => part.files));
  useEffect(() => () => incoming.set(null), []);

  async function chooseFolder(): Promise<void> {
    const outcome = await actAtDesk('chooseFolder', {});
    if (outcome.status === 'done' && outcome.result) add([outcome.result]);
  }

  function card(file: Incoming, index: number, preview?: Preview): ReactNode {
    const own = new Set(preview?.files ?? [index]);
    const sheet = preview?.part ?? null;
    const change = (patch: Choices): void =>
      incoming.set(
        files.map((each, at) =>
          !own.has(at)
            ? each
            : sheet === null
              ? { ...each, ...patch }
              : { ...each, sheets: { ...each.sheets, [sheet]: { ...each.sheets?.[sheet], ...patch } } },
        ),
      );
    const isLast =
      sheet === null ||
      parts.every((other) => other === preview || other.files[0] !== index || other.type === 'leftOut');
    return (
      <FileCard
        key={`${index} ${sheet}`}
        name={preview?.name ?? file.name}
        choices={sheet === null ? file : (file.sheets?.[sheet] ?? {})}
        preview={preview}
        mayBeNote={
          sheet === null && own.size === 1 && file.path === undefined && !/\.(zip|json)$/i.test(file.name)
        }
        onChange={change}
        onRemove={() =>
          isLast ? incoming.set(files.filter((_, at) => !own.has(at))) : change({ skip: true })
        }
      />
    );
  }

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
            <Button {...props} data-autofocus leftSection={<IconFiles />}>
              {t('import.choose')}
            </Button>
          )}
        </FileButton>
        <Button leftSection={<IconFolder />} onClick={() => void chooseFolder()}>
          {t('import.chooseFolder')}
        </Button>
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
      {files.length === 0 && (
        <p className="hint">{t(as === 'prices' ? 'port.import.about' : 'import.about')}</p>
      )}
      {problem && <Warning boxed>{say(problem)}</Warning>}
      <div className="import-files column">
        {files.flatMap((file, index) =>
          seen.has(index)
            ? (partsOf.get(index) ?? []).map((part) => card(file, index, part))
            : card(file, index),
        )}
      </div>
    </FormDialog>
  );
}
