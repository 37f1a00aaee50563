import type { ReactNode } from 'react';
import { timeOfDay } from '#rules/core/time';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { EventLine } from '../controls/EventLine';
import { Panel } from '../controls/Panel';

export function Recent({ limit }: { limit: number }): ReactNode {
  const { t } = useWords();
  const events = useView('journal.list', { limit });
  return (
    <Panel title={t('bridge.recent')}>
      <ul className="column tight">
        {events.map((event) => (
          <li key={event.id} className="row">
            <span className="figure dim">{timeOfDay(event.at)}</span>
            <EventLine event={event} clip />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
