import { useState, type ReactNode } from 'react';
import type { Calendar } from '#rules/core/calendar';
import { DAY } from '#rules/core/time';
import { parseMoment, parseTimeOfDay, readSpan } from '#rules/core/typed-time';
import { attempt } from '../../api/commands';
import { FormDialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';

/** A time of day is the first such moment in the advance, and a length counts from its start. A date is itself. */
function readMoment(text: string, from: number, calendar: Calendar): number {
  const time = parseTimeOfDay(text);
  return time === undefined
    ? (parseMoment(text, from, calendar) ?? from + readSpan(text))
    : from + ((time - (from % DAY) + DAY) % DAY);
}

export function RewindDialog({
  entryId,
  from,
  to,
}: {
  entryId: number;
  from: number;
  to: number;
}): ReactNode {
  const { t, calendar } = useWords();
  const [text, setText] = useState('');
  return (
    <FormDialog
      title={t('rewind.inside')}
      submitLabel={t('rewind.title')}
      onSubmit={() => attempt('history.rewind', { entryId, at: readMoment(text, from, calendar) })}
    >
      <TextField
        first
        label={t('rewind.when')}
        description={t('rewind.hint', { from: { moment: from }, to: { moment: to } })}
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}
