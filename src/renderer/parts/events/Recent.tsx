import type { ReactNode } from 'react';
import { dayOf, timeOfDay } from '#rules/core/time';
import { useStatus, useView } from '../../api/queries';
import { Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { EventLine } from './EventLine';

export function Recent({ limit }: { limit: number }): ReactNode {
  const { t, moment } = useWords();
  const today = dayOf(useStatus().now);
  const events = useView('journal.list', { limit });
  return (
    <Panel title={t('bridge.recent')}>
      <ul className="column tight">
        {events.map((event) => (
          <li key={event.id} className="row">
            <span className="figure dim" style={{ flex: 'none' }}>
              {dayOf(event.at) === today ? timeOfDay(event.at) : moment(event.at)}
            </span>
            <EventLine event={event} clip />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
