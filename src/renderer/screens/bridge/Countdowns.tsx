import { IconPencil, IconRepeat, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Countdown } from '#rules/common/model/records';
import { signed } from '#words/translator';
import { attempt, send } from '../../api/commands';
import { ShowButton } from '../../parts/players/showing';
import { openDialog } from '../../ui/Dialog';
import { InlineSpan } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { CountdownDialog, NEW_COUNTDOWN } from './CountdownDialog';
import { MONTH_VIEW } from './MonthDialog';

export function Countdowns({ countdowns, now }: { countdowns: Countdown[]; now: number }): ReactNode {
  const { t, say, span, moment } = useWords();
  return (
    <Panel title={t('countdown.title')} actions={<ActionButtons actions={[MONTH_VIEW, NEW_COUNTDOWN]} />}>
      {countdowns.length === 0 && <p className="hint">{t('countdown.empty')}</p>}
      <ul>
        {countdowns.map((countdown) => {
          const { id, name, due, every, monthDay, times, change } = countdown;
          return (
            <li key={id} className="row" aria-label={say(name)}>
              <span className="clip grow">{say(name)}</span>
              {change !== 0 && <span className="figure dim small">{signed(change)}</span>}
              {every !== null && (
                <span className="row figure dim small" title={t('field.every')}>
                  <IconRepeat />
                  {monthDay === null ? span(every) : t('calendar.monthly.short')}
                  {times !== null && ` ×${times}`}
                </span>
              )}
              <span title={moment(due)}>
                <InlineSpan
                  label={t('countdown.left', { name })}
                  value={due - now}
                  onSave={(seconds) => attempt('countdown.edit', { id, seconds })}
                />
              </span>
              <ShowButton record={countdown} />
              <IconButton
                label={t('action.editOf', { name })}
                icon={IconPencil}
                run={() => openDialog(<CountdownDialog countdown={countdown} />)}
              />
              <IconButton
                label={t('action.removeOf', { name })}
                icon={IconX}
                run={() => send('countdown.remove', { id })}
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
