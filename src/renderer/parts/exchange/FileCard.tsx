import { Button } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { USUAL_METRES_A_SQUARE } from '#rules/common/decks/traced';
import { IMPORT_KINDS, SHEET_KINDS } from '#rules/common/exchange/arrival';
import type { Message } from '#rules/core/words';
import { Warning } from '../../ui/Dialog';
import { IconButton } from '../../ui/actions';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import type { Incoming } from './incoming';
import type { Preview } from './use-previews';

/** What the GM has said about a file, or about one sheet of it. */
export type Choices = NonNullable<Incoming['sheets']>[string];

const SQUARE_METRES = [0.5, 1, 1.5, 2, 2.5, 3, 5, 10];

interface CardProps {
  name: string;
  choices: Choices;
  preview: Preview | undefined;
  mayBeNote: boolean;
  onChange: (patch: Choices) => void;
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

/** One file, sheet or folder of an import: how it is understood, which the GM can correct, and what it would become. */
export function FileCard({ name, choices, preview, mayBeNote, onChange, onRemove }: CardProps): ReactNode {
  const { t, say } = useWords();
  const { sheet, report, problem } = preview ?? {};
  const hasColumns = sheet && sheet.mapping.length > 0;
  const kind = sheet?.kind ?? (mayBeNote && preview?.type === 'notes' ? 'notes' : undefined);
  const isLeftOut = preview?.type === 'leftOut';
  return (
    <section className="import-file column" aria-label={name}>
      <div className="row">
        <h3 className="strong clip grow">{name}</h3>
        {sheet && (hasColumns || sheet.hasHeadings || choices.hasHeadings !== undefined) && (
          <CheckField
            label={t('import.hasHeadings')}
            value={choices.hasHeadings ?? sheet.hasHeadings}
            onChange={(hasHeadings) => onChange({ hasHeadings, columns: undefined })}
          />
        )}
        {kind && (
          <ChoiceField
            bare
            label={t('import.as')}
            options={optionsOf(mayBeNote ? IMPORT_KINDS : SHEET_KINDS, (each) => t(`import.as.${each}`))}
            value={choices.as ?? kind}
            onChange={(as) => onChange({ as, columns: undefined, hasHeadings: undefined })}
          />
        )}
        {isLeftOut ? (
          <Button onClick={() => onChange({ skip: false })}>{t('import.include')}</Button>
        ) : (
          <IconButton label={t('import.remove', { name })} icon={IconX} run={onRemove} />
        )}
      </div>
      {sheet?.kind === 'table' && (
        <TextField
          label={t('import.tableName')}
          value={choices.title ?? preview?.title ?? ''}
          onChange={(title) => onChange({ title })}
        />
      )}
      {preview?.type === 'map' && (
        <div className="fields">
          <TextField
            label={t('field.name')}
            value={choices.title ?? preview.title}
            onChange={(title) => onChange({ title })}
          />
          <ChoiceField
            label={t('import.map.square')}
            options={optionsOf(SQUARE_METRES, say)}
            value={choices.metresASquare ?? USUAL_METRES_A_SQUARE}
            onChange={(metresASquare) => onChange({ metresASquare })}
          />
        </div>
      )}{' '}
      {hasColumns && <Columns sheet={sheet} onChange={onChange} />}
      {!preview && <p className="dim">{t('import.reading')}</p>}
      {report && <ReportLines {...report} />}
      {problem && <Warning boxed>{say(problem)}</Warning>}
    </section>
  );
}
