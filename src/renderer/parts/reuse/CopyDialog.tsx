import { Button, FileButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { message, type Named } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useDesk, useStatus } from '../../api/queries';
import { FormDialog } from '../../ui/Dialog';
import { ChoiceField } from '../../ui/fields';
import { showNews } from '../../ui/notices';
import { useWords } from '../../ui/words';

export function CopyDialog({ record }: { record: Named }): ReactNode {
  const { t, say } = useWords();
  const { recent, path: here } = useDesk();
  const { game } = useStatus();
  const [options, setOptions] = useState(
    recent
      .filter((other) => other.game === game && other.path !== here && !other.missing)
      .map(({ path, name }) => ({ value: path, label: say(name) })),
  );
  const [path, setPath] = useState(options[0]?.value ?? '');

  function offer(file: File | null): void {
    if (!file) return;
    const value = window.hullwatch.pathOf(file);
    if (!options.some((option) => option.value === value))
      setOptions([{ value, label: file.name }, ...options]);
    setPath(value);
  }

  return (
    <FormDialog
      focusSubmit
      title={t('copy.title', { what: record })}
      width={540}
      submitLabel={t('copy.submit')}
      onSubmit={async () =>
        path
          ? attempt('record.copy', { id: record.id, path })
          : { status: 'rejected' as const, reason: message('error.copy.noCampaign') }
      }
      onDone={({ campaign }) => showNews(message('copy.done', { what: record, campaign }))}
      aside={
        <FileButton accept=".hullwatch" onChange={offer}>
          {(props) => <Button {...props}>{t('copy.browse')}</Button>}
        </FileButton>
      }
    >
      {options.length > 0 ? (
        <div className="column tight">
          <ChoiceField label={t('copy.campaign')} options={options} value={path} onChange={setPath} />
          <p className="small dim flow">{path}</p>
        </div>
      ) : (
        <p>{t('copy.none')}</p>
      )}
      <p className="dim">{t('copy.about')}</p>
    </FormDialog>
  );
}
