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
  const ids = events.flatMap(({ topic, subjects }) => (topic === 'air' ? subjects : []));
  const endangered = useView('view.crew', { ids });
  return (
    <section className="stop" aria-label={t('stop.title')} aria-live="polite">
      <div className="grow">
        <h2 className="caption">{t('stop.at', { now: { moment: now } })}</h2>
        <ul className="column tight">
          {events.map((event) => (
            <li key={event.id} className="strong">
              <EventLine event={event} />
            </li>
          ))}
        </ul>
      </div>
      <div className="row">
        <ActionButtons actions={rescueActions(endangered)} />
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
