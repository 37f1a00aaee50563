import { Button, UnstyledButton } from '@mantine/core';
import { IconCalendar, IconCalendarPin, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type KeyboardEvent, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Due } from '#rules/common/model/dues';
import { earthDateOf, monthOf, weekdayOf } from '#rules/core/calendar';
import { dayOf, MINUTE, moment as startOf, timeOfDay } from '#rules/core/time';
import { parseTimeOfDay } from '#rules/core/typed-time';
import { message, type Param } from '#rules/core/words';
import { send } from '../../api/commands';
import { useLiveResult, useStatus } from '../../api/queries';
import { CHOOSE_CALENDAR } from '../../parts/calendar/CalendarDialog';
import { closeDialog, Dialog, openDialog } from '../../ui/Dialog';
import { ActionButtons, IconButton, type Action } from '../../ui/actions';
import { TextField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { CountdownDialog } from './CountdownDialog';
import './month.css';

const LINES_A_DAY = 2;
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6] as const;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function wordsOfDue({ what, subject }: Due): Param {
  return subject.kind === 'plan' ? message('calendar.night', { plan: what }) : what;
}

/** What is out of the ordinary comes first, since a day has room for little. */
function DayLines({ dues }: { dues: Due[] }): ReactNode {
  const { say } = useWords();
  const isHumdrum = ({ routine, subject }: Due): number =>
    Number(Boolean(routine) && subject.kind !== 'plan');
  const distinct = [...new Map(dues.map((due) => [due.subject.id, due])).values()].toSorted(
    (a, b) => isHumdrum(a) - isHumdrum(b),
  );
  return distinct.slice(0, LINES_A_DAY).map((due, index) => (
    <span key={index} className={`month-line ${isHumdrum(due) ? 'dim' : due.subject.kind}`}>
      {index === LINES_A_DAY - 1 && distinct.length > LINES_A_DAY && <b>+{distinct.length - LINES_A_DAY}</b>}
      <span className="clip">{say(wordsOfDue(due))}</span>
    </span>
  ));
}

function DayCard({ day, dues }: { day: number; dues: Due[] }): ReactNode {
  const { t, say, date } = useWords();
  const { now } = useStatus();
  const [time, setTime] = useState(timeOfDay(now - (now % MINUTE)));
  const at = startOf(day) + (parseTimeOfDay(time) ?? 0);
  const isAhead = at > now && parseTimeOfDay(time) !== undefined;
  return (
    <section className="column month-day" aria-label={date(startOf(day))}>
      <h3 className="strong">{date(startOf(day))}</h3>
      <ul className="column tight grow" tabIndex={0}>
        {dues.length === 0 && <li className="dim">{t('calendar.nothing')}</li>}
        {dues.map((due, index) => (
          <li key={index} className="row top">
            <span className="figure dim">{timeOfDay(due.at)}</span>
            <span className="grow">{say(wordsOfDue(due))}</span>
          </li>
        ))}
      </ul>
      {day >= dayOf(now) && (
        <>
          <TextField label={t('calendar.time')} value={time} onChange={setTime} />
          <Button
            variant="filled"
            disabled={!isAhead}
            onClick={() => {
              closeDialog();
              send('clock.advance', { seconds: at - now });
            }}
          >
            {t('calendar.advance')}
          </Button>
          <Button disabled={!isAhead} onClick={() => openDialog(<CountdownDialog at={at} />)}>
            {t('calendar.countdown')}
          </Button>
        </>
      )}
    </section>
  );
}

function MonthDialog(): ReactNode {
  const { t, say, date, calendar } = useWords();
  const today = dayOf(useStatus().now);
  const [day, setDay] = useState(today);
  const { first, length } = monthOf(calendar, day);
  const dues = Map.groupBy(useLiveResult('view.month', { day: Math.max(1, first) })?.dues ?? [], ({ at }) =>
    dayOf(at),
  );
  const isEarth = calendar.calendar === 'earth';
  const columns = isEarth ? 7 : 6;
  const { year, month } = earthDateOf(calendar, day);
  const last = first + length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ...ARROWS, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const grid = event.currentTarget;
    flushSync(() => setDay(Math.max(1, day + step)));
    grid.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }

  return (
    <Dialog title={t('calendar.title')} width={1060}>
      <div className="month">
        <div className="column tight">
          <div className="row">
            <IconButton
              label={t('calendar.earlier')}
              icon={IconChevronLeft}
              disabled={first <= 1}
              run={() => setDay(Math.max(1, monthOf(calendar, first - 1).first))}
            />
            <IconButton label={t('calendar.later')} icon={IconChevronRight} run={() => setDay(last + 1)} />
            <h3 className="strong grow" aria-live="polite">
              {isEarth
                ? `${say({ key: `month.${month}` })} ${year}`
                : `${date(startOf(first))} – ${date(startOf(last))}`}
            </h3>
            <ActionButtons
              actions={[
                { label: 'calendar.toToday', icon: IconCalendarPin, run: () => setDay(today) },
                CHOOSE_CALENDAR,
              ]}
            />
          </div>
          <div
            className="month-grid"
            role="group"
            aria-label={t('calendar.title')}
            style={{ '--columns': String(columns) }}
            onKeyDown={onKeyDown}
          >
            {isEarth &&
              WEEKDAYS.map((weekday) => (
                <span key={weekday} className="caption">
                  {t(`weekday.${weekday}`)}
                </span>
              ))}
            {Array.from({ length }, (_, index) => first + index).map((each) => (
              <UnstyledButton
                key={each}
                className={`month-cell ${each < today ? 'past' : ''}`}
                style={isEarth && each === first ? { gridColumn: weekdayOf(calendar, each) + 1 } : undefined}
                title={date(startOf(each))}
                disabled={each < 1}
                tabIndex={each === day ? 0 : -1}
                data-autofocus={each === day || undefined}
                aria-pressed={each === day}
                aria-current={each === today ? 'date' : undefined}
                onClick={() => setDay(each)}
              >
                <span className="figure">
                  {isEarth
                    ? each - first + 1
                    : calendar.calendar === 'days'
                      ? each
                      : date(startOf(each), true)}
                </span>
                <DayLines dues={dues.get(each) ?? []} />
              </UnstyledButton>
            ))}
          </div>
        </div>
        <DayCard day={day} dues={dues.get(day) ?? []} />
      </div>
    </Dialog>
  );
}

export const MONTH_VIEW: Action = {
  label: 'calendar.title',
  icon: IconCalendar,
  run: () => openDialog(<MonthDialog />),
};
