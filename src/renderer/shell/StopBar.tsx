import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { send } from '../api/commands';
import { useView, type Status } from '../api/queries';
import { useWords } from '../api/words';
import { ActionButtons } from '../controls/actions';
import { EventLine } from '../controls/EventLine';
import { rescueActions } from '../party/eva-actions';
import { WithPreview } from './ClockControls';

/** Why the clock stopped, the obvious remedies, and the time that is left. */
export function StopBar({
  stop: { events, remaining },
  now,
}: {
  stop: NonNullable<Status['stop']>;
  now: number;
}): ReactNode {
  const { t } = useWords();
  const crew = useView('view.crew', {});
  return (
    <section className="stop" aria-label={t('stop.title')} aria-live="polite">
      <div className="grow">
        <h2 className="caption">{t('stop.at', { now: { moment: now } })}</h2>
        <ul className="column tight">
          {events.map((event) => (
            <li key={event.id} className="row wrap">
              <span className="strong">
                <EventLine event={event} />
              </span>
              {event.topic === 'air' && (
                <ActionButtons
                  actions={rescueActions(crew.filter(({ id }) => event.subjects.includes(id)))}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
      {remaining > 0 && (
        <WithPreview seconds={remaining}>
          <Button variant="filled" onClick={() => send('clock.continue', {})}>
            {t('stop.continue', { span: { span: remaining } })}
          </Button>
        </WithPreview>
      )}
      <Button onClick={() => send('clock.stay', {})}>
        {t(remaining > 0 ? 'stop.stay' : 'stop.dismiss')}
      </Button>
    </section>
  );
}
