import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { IMPORT_KINDS } from '#rules/common/exchange/arrival';
import type { Message } from '#rules/core/words';
import { Warning } from '../../ui/Dialog';
import { IconButton } from '../../ui/actions';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import type { Incoming } from './incoming';

type Preview = Result<'view.import'>[number];

interface CardProps {
  file: Incoming;
  preview: Preview | undefined;
  onChange: (patch: Partial<Incoming>) => void;
  onRemove: () => void;
}

export function ReportLines({ lines, warnings }: Record<'lines' | 'warnings', Message[]>): ReactNode {
  const { say } = useWords();
  return (
    <div className="column tight">
      {lines.map((line, index) => (
        <p key={index} className={index === 0 ? 'flow' : 'flow dim'}>
          {say(line)}
        </p>
      ))}
      {warnings.map((warning, index) => (
        <Warning key={index}>{say(warning)}</Warning>
      ))}
    </div>
  );
}

function Columns({
  sheet,
  onChange,
}: Pick<CardProps, 'onChange'> & { sheet: NonNullable<Preview['sheet']> }): ReactNode {
  const { t, say } = useWords();
  const { headings, mapping, columns, rows } = sheet;
  const options = [
    ...columns.map(({ id, label }) => ({ value: id, label: say(label) })),
    { value: 'skip', label: t('import.skip') },
  ];
  return (
    <div className="import-cells">
      <table className="grid">
        <thead>
          <tr>
            {mapping.map((id, index) => (
              <th key={index}>
                <div className="clip">{headings[index] || '—'}</div>
                <ChoiceField
                  bare
                  label={t('import.column', { heading: headings[index] || index + 1 })}
                  options={id === '' ? [{ value: '', label: '?' }, ...options] : options}
                  value={id}
                  onChange={(chosen) => onChange({ columns: mapping.with(index, chosen) })}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {mapping.map((id, index) => (
                <td key={index} className={id === 'skip' ? 'clip dim' : 'clip'}>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** One file of an import: how it is understood, which the GM can correct, and what it would become. */
export function FileCard({ file, preview, onChange, onRemove }: CardProps): ReactNode {
  const { t, say } = useWords();
  const { sheet, report, problem } = preview ?? {};
  const hasColumns = sheet && sheet.mapping.length > 0;
  return (
    <section className="import-file column" aria-label={file.name}>
      <div className="row">
        <h3 className="strong clip grow">{file.name}</h3>
        {hasColumns && (
          <CheckField
            label={t('import.hasHeadings')}
            value={file.hasHeadings ?? sheet.hasHeadings}
            onChange={(hasHeadings) => onChange({ hasHeadings, columns: undefined })}
          />
        )}
        {sheet && (
          <ChoiceField
            bare
            label={t('import.as')}
            options={optionsOf(IMPORT_KINDS, (kind) => t(`import.as.${kind}`))}
            value={file.as ?? sheet.kind}
            onChange={(as) => onChange({ as, columns: undefined, hasHeadings: undefined })}
          />
        )}
        <IconButton label={t('import.remove', { name: file.name })} icon={IconX} run={onRemove} />
      </div>
      {sheet?.kind === 'table' && (
        <TextField
          label={t('import.tableName')}
          value={file.title ?? file.name.replace(/\.\w+$/, '')}
          onChange={(title) => onChange({ title })}
        />
      )}
      {hasColumns && <Columns sheet={sheet} onChange={onChange} />}
      {!preview && <p className="dim">{t('import.reading')}</p>}
      {report && <ReportLines {...report} />}
      {problem && <Warning boxed>{say(problem)}</Warning>}
    </section>
  );
}
