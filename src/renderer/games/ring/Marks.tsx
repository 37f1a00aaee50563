import { IconBolt, IconDna2, IconInfinity, IconPlayerStop, IconTrash, IconVirus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '#rules/common/crew/views';
import type { MarkTable } from '#rules/ring/marks';
import type { MarkView } from '#rules/ring/views';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../ui/actions';
import { ChoiceField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';

function MarkDialog({ characterId, table }: { characterId: number; table: MarkTable }): ReactNode {
  const { t, say } = useWords();
  const rows = useView('table.rows', { table: `ring.${table}` }).map((text, index) => ({
    value: index + 1,
    label: `${index + 1}. ${say(text)}`,
  }));
  const { values, bind } = useDraft<{ row: number | null }>({ row: null });
  return (
    <FormDialog
      focusSubmit
      title={t(`ring.marks.add.${table}`)}
      width={720}
      submitLabel={t(values.row === null ? 'dice.roll' : 'action.add')}
      onSubmit={() =>
        attempt(table === 'mutation' ? 'ring.mutate' : 'ring.corrupt', {
          characterId,
          row: values.row ?? undefined,
        })
      }
    >
      <ChoiceField
        label={t('ring.marks.which')}
        options={[{ value: null, label: t('ring.marks.roll') }, ...rows]}
        {...bind('row')}
      />
    </FormDialog>
  );
}

export function MarkButton({ mark: { id, active } }: { mark: MarkView }): ReactNode {
  return (
    <ActionButtons
      actions={[
        active
          ? { label: 'ring.marks.end', icon: IconPlayerStop, run: () => send('ring.endMutation', { id }) }
          : { label: 'ring.marks.use', icon: IconBolt, run: () => send('ring.useMutation', { id }) },
      ]}
    />
  );
}

function MarkRow({ mark }: { mark: MarkView }): ReactNode {
  const { t, say } = useWords();
  const { id, table, row, name, text, program, passive, active, due } = mark;
  const title = name ? say(name) : t('ring.marks.corruption', { row });
  return (
    <tr aria-label={title}>
      <td className="snug strong">{title}</td>
      <td>
        {say(text)} {program && <span className="dim">{say(program)}</span>}
      </td>
      <td className="snug">
        <span className="row" style={{ justifyContent: 'flex-end' }}>
          {due !== null && (
            <span className="dim small">
              {t(table === 'mutation' ? 'eva.until' : 'ring.marks.next', { at: { moment: due } })}
            </span>
          )}
          {(passive || active) && (
            <span className="tag on">{t(passive ? 'ring.marks.passive' : 'ring.marks.active')}</span>
          )}
          {mark.counts && (
            <InlineNumber
              label={`${title}: ${t('field.value')}`}
              value={mark.counter}
              onSave={(counter) => attempt('ring.editMark', { id, counter })}
            />
          )}
          {table === 'mutation' && <MarkButton mark={mark} />}
          <ActionMenu
            of={title}
            actions={[
              table === 'mutation' && {
                label: passive ? 'ring.marks.makeCostly' : 'ring.marks.makePassive',
                icon: IconInfinity,
                run: () => send('ring.editMark', { id, passive: !passive }),
              },
              { label: 'action.remove', icon: IconTrash, run: () => send('ring.removeMark', { id }) },
            ]}
          />
        </span>
      </td>
    </tr>
  );
}

export function Marks({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const marks = useView('view.ring.marks', { id: who.id }).toSorted((a, b) => b.table.localeCompare(a.table));
  const add = (table: MarkTable) => () => openDialog(<MarkDialog characterId={who.id} table={table} />);
  return (
    <Panel
      title={t('ring.marks')}
      actions={
        <ActionButtons
          actions={[
            { label: 'ring.marks.add.mutation', icon: IconDna2, run: add('mutation') },
            { label: 'ring.marks.add.corruption', icon: IconVirus, run: add('corruption') },
          ]}
        />
      }
    >
      {marks.length === 0 && <p className="hint">{t('ring.marks.none')}</p>}
      <table className="grid">
        <tbody>
          {marks.map((mark) => (
            <MarkRow key={mark.id} mark={mark} />
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
