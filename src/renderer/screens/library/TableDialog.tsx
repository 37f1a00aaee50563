import { Textarea } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import { diceFor } from '#rules/common/library/table-ranges';
import { writeRows } from '#rules/common/library/table-rows';
import { attempt } from '../../api/commands';
import { useLiveQuery } from '../../api/queries';
import { go } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';

export function TableDialog({ table }: { table?: Result<'view.rollTable'> }): ReactNode {
  const { t, say } = useWords();
  const { values, bind, set } = useDraft({
    name: table?.name ?? '',
    // Dice that merely fit the rows are left empty, so that they follow added rows.
    dice: table && table.dice !== diceFor(table.rows) ? table.dice : '',
    rows: table ? writeRows(table.rows, say) : '',
  });
  const reading = useLiveQuery(
    'view.readTable',
    values.rows.trim() ? { rows: values.rows, dice: values.dice } : null,
  );
  const read = reading?.status === 'done' && values.rows.trim() ? reading.result : undefined;
  const submit = (): Promise<Outcome<{ id: number } | void>> =>
    table ? attempt('rollTable.edit', { id: table.id, ...values }) : attempt('rollTable.create', values);
  return (
    <FormDialog
      title={t(table ? 'tables.edit' : 'tables.new')}
      width={680}
      submitLabel={t(table ? 'action.save' : 'action.create')}
      onSubmit={submit}
      onDone={(made) => made && go('library', made.id)}
      aside={
        read && (
          <span className="small dim">
            {[
              t('tables.reading', read),
              ...(read.titles.length > 0 ? [t('tables.reading.titles', { list: read.titles })] : []),
            ].join(' · ')}
          </span>
        )
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '3fr 1fr' }}>
        <TextField first label={t('field.name')} {...bind('name')} />
        <TextField
          label={t('field.dice')}
          placeholder={read?.dice ?? t('tables.diceByRows')}
          {...bind('dice')}
        />
      </div>
      <Textarea
        rows={14}
        label={t('field.rows')}
        description={t('tables.rows.about')}
        placeholder={t('tables.rows.example')}
        value={values.rows}
        onChange={(event) => set({ rows: event.currentTarget.value })}
      />
    </FormDialog>
  );
}

export const NEW_TABLE: Action = {
  label: 'tables.new',
  icon: IconPlus,
  run: () => openDialog(<TableDialog />),
};
