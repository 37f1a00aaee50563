import { IconCalendarCog } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CALENDARS, type Calendar } from '#rules/core/calendar';
import { attempt } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, optionsOf, TextField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';

function CalendarDialog(): ReactNode {
  const { t, date, calendar: present } = useWords();
  const { now } = useStatus();
  const todayIn = (calendar: Calendar['calendar']): string =>
    calendar === present.calendar ? date(now) : '';
  const { values, bind, set } = useDraft({ calendar: present.calendar, today: todayIn(present.calendar) });
  const { calendar } = values;
  const example = calendar === 'days' ? '' : t(`calendar.${calendar}.example`);
  return (
    <FormDialog
      title={t('calendar.title')}
      submitLabel={t('action.save')}
      onSubmit={() => attempt('calendar.set', { calendar, today: values.today.trim() || example })}
    >
      <div className="fields">
        <ChoiceField
          first
          label={t('field.calendar')}
          options={optionsOf(CALENDARS, (each) => t(`calendar.${each}`))}
          value={calendar}
          onChange={(chosen) => set({ calendar: chosen, today: todayIn(chosen) })}
        />
        {calendar !== 'days' && (
          <TextField label={t('calendar.today')} placeholder={example} {...bind('today')} />
        )}
      </div>
      <p className="dim">{t('calendar.about')}</p>
    </FormDialog>
  );
}

export const CHOOSE_CALENDAR: Action = {
  label: 'calendar.change',
  icon: IconCalendarCog,
  run: () => openDialog(<CalendarDialog />),
};
