// What the sections of a plan have in common.
import { IconPlus, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Input, Outcome } from '#preload/bridge';
import type { LineType } from '#rules/common/prep/records';
import type { LineView } from '#rules/common/prep/views';
import { attempt, send } from '../../api/commands';
import { InlineText } from '../../ui/Inline';
import { SuggestField } from '../../ui/SuggestField';
import { IconButton } from '../../ui/actions';
import { showProblem } from '../../ui/notices';
import { outcomeOf } from '../../ui/typed';
import { Tick } from '../../ui/Tick';
import { useWords } from '../../ui/words';

export interface SectionProps {
  planId: number;
  lines: LineView[];
}

export function addLine(
  planId: number,
  type: LineType,
  fields: Omit<Input<'plan.addLine'>, 'planId' | 'type'>,
): ReturnType<typeof attempt<'plan.addLine'>> {
  return attempt('plan.addLine', { planId, type, ...fields });
}

export function LineText({ line: { id, text } }: { line: LineView }): ReactNode {
  const { t } = useWords();
  return (
    <InlineText
      wide
      label={t('prep.lineText')}
      value={text}
      onSave={(typed) => attempt('plan.editLine', { id, text: typed })}
    />
  );
}

interface LineProps {
  line: LineView;
  /** Ticking it is using it. Otherwise the tick only marks it, and a button uses it. */
  tickUses?: boolean;
  children: ReactNode;
}

export function Line({ line: { id, label, done }, tickUses, children }: LineProps): ReactNode {
  const { t } = useWords();
  const tick = (on: boolean): void =>
    on && tickUses ? send('plan.use', { ids: [id] }) : send('plan.editLine', { id, done: on });
  return (
    <div className={`row plan-line ${done ? 'dim' : ''}`}>
      <Tick
        aria-label={t('prep.done', { what: label })}
        checked={done}
        onChange={({ currentTarget }) => tick(currentTarget.checked)}
      />
      {children}
      <IconButton
        label={t('action.removeOf', { name: label })}
        icon={IconX}
        run={() => send('plan.removeLine', { id })}
      />
    </div>
  );
}

interface AdderProps {
  label: string;
  onAdd: (text: string) => Promise<Outcome>;
  /** Further fields. */
  children?: ReactNode;
  /** Offered as the GM types. */
  names?: string[];
}

/** Enter adds what was typed, and leaves the field ready for the next. What is rejected stays typed. */
export function Adder({ label, onAdd, children, names = [] }: AdderProps): ReactNode {
  const { t } = useWords();
  const [text, setText] = useState('');
  async function add(): Promise<void> {
    const outcome = await outcomeOf(() => onAdd(text));
    if (outcome.status === 'rejected') showProblem(outcome.reason);
    else setText((now) => (now === text ? '' : now));
  }
  return (
    <form
      className="row adder"
      onSubmit={(event) => {
        event.preventDefault();
        void add();
      }}
    >
      <SuggestField
        className="grow"
        aria-label={label}
        placeholder={label}
        names={names}
        value={text}
        onChange={setText}
      />
      {children}
      <IconButton type="submit" label={`${t('action.add')}: ${label}`} icon={IconPlus} />
    </form>
  );
}
