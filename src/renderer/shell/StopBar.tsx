import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CrewView } from '#rules/common/crew/views';
import { subjectOf } from '#rules/common/model/telling';
import { isBlank } from '#rules/core/document';
import type { WordKey } from '#rules/core/vocabulary';
import { send } from '../api/commands';
import { useLiveResult, useView, type Status } from '../api/queries';
import { EventLine } from '../parts/events/EventLine';
import { StoredNote } from '../parts/notes/StoredNote';
import { haltActions, rescueActions } from '../parts/people/eva-actions';
import { resumeAction } from '../parts/voyages/ship-dialogs';
import { ActionButtons, applicable } from '../ui/actions';
import { useWords } from '../ui/words';
import { WithPreview } from './ClockControls';

/** These ask nothing of the GM, so her next action shows that she has seen them. */
const NEWS = new Set<WordKey>(['event.ship.voyage.arrived', 'event.job.finished']);

function isSafe({ status, refilling, seal, suit, inAir }: CrewView): boolean {
  const hasAir = seal === 'sealed' || !inAir ? refilling || (seal !== null && (suit?.stages ?? 0) > 1) : true;
  return status === 'active' && Boolean(hasAir);
}

/** Whether the GM has seen to the want of air, or the death, that stopped the clock. */
function isSettled(
  { topic, message: { code }, subjects }: NonNullable<Status['stop']>['events'][number],
  people: CrewView[],
): boolean {
  const own = people.filter(({ id }) => subjects.includes(id));
  if (own.length === 0) return false;
  if (code === 'event.air.turnBack')
    return own.every(({ toldToTurnBack, inAir }) => !toldToTurnBack || inAir);
  if (code.startsWith('event.air.room.')) return own.every(({ inAir }) => inAir);
  if (code === 'event.crew.walk.halted') return own.every(({ walking }) => walking !== 'halted');
  return topic === 'air'
    ? own.every(isSafe)
    : code.endsWith('.died') && own.every(({ status }) => status !== 'dead');
}

function RoomNote({ id }: { id: number }): ReactNode {
  const note = useLiveResult('note.read', { id, audience: 'gm' });
  return (
    note &&
    !isBlank(note.body) && (
      <div style={{ fontWeight: 400 }}>
        <StoredNote body={note.body} />
      </div>
    )
  );
}

/** Why the clock stopped, the obvious remedies, and the time that is left. */
export function StopBar({
  stop: { events, remaining, isLatest },
  now,
  withNotes,
}: {
  stop: NonNullable<Status['stop']>;
  now: number;
  /** Decks has a room's note beside the plan already. */
  withNotes: boolean;
}): ReactNode {
  const { t } = useWords();
  const people = useView('view.crew', {
    ids: events.flatMap(({ topic, subjects }) => (topic === 'air' || topic === 'crew' ? subjects : [])),
  });
  const open = events.filter(
    (event) => !isSettled(event, people) && (isLatest || remaining > 0 || !NEWS.has(event.message.code)),
  );
  const dryId = open.find(({ message: { code } }) => code.startsWith('event.ship.voyage.dry'))?.subjects[0];
  const endangered = people.filter(({ id }) =>
    open.some(({ topic, subjects }) => topic === 'air' && subjects.includes(id)),
  );
  const remedies = applicable([
    ...haltActions(people),
    ...rescueActions(endangered),
    dryId !== undefined && resumeAction(dryId),
  ]);
  if (events.length > 0 && open.length === 0 && remaining === 0) return null;
  return (
    <section className="stop" aria-label={t('stop.title')} aria-live="polite">
      <div className="grow">
        <h2 className="caption">{t('stop.at', { now: { moment: now } })}</h2>
        <ul className="column tight">
          {open.map((event) => (
            <li key={event.id} className="strong">
              <EventLine event={event} />
              {withNotes && event.message.code === 'event.crew.entered' && (
                <RoomNote id={subjectOf(event.message.params['room']) ?? 0} />
              )}
            </li>
          ))}
        </ul>
      </div>
      <div className="row">
        <ActionButtons primary actions={remedies} />
      </div>
      {remaining > 0 && (
        <WithPreview inStop seconds={remaining}>
          <Button
            variant={remedies.length > 0 ? 'default' : 'filled'}
            onClick={() => send('clock.continue', {})}
          >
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
