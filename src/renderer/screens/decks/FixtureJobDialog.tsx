import { IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { DoorView, RoomView } from '#rules/common/decks/views';
import { USUAL_WORK } from '#rules/common/jobs/fixtures';
import { isConscious } from '#rules/common/model/lookup';
import { parseSpan, readSpan } from '#rules/core/typed-time';
import { content, message, type Message, type WordKey } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useLiveQuery } from '../../api/queries';
import { QuotePanel } from '../../parts/jobs/QuotePanel';
import { StaffingFields, useFirstStaffing, type Staffing } from '../../parts/jobs/worker-fields';
import { go } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { SpanField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';
import type { DeckDesk } from './selection';

interface FixtureJob {
  targetId: number;
  title: Message;
  seconds: number;
  /** Whoever is picked, or nearest. */
  workerId: number | undefined;
}

function FixtureJobDialog({ targetId, title, seconds: usual, workerId: nearId }: FixtureJob): ReactNode {
  const { t, say, span } = useWords();
  const first = useFirstStaffing(nearId);
  const { values, bind } = useDraft({
    staffing: { ...first, workerId: nearId ?? first.workerId, whenBusy: 'switch' as Staffing['whenBusy'] },
    length: span(usual),
  });
  const { workerId, autoRefill, whenBusy } = values.staffing;
  const order = { targetId, workerId, autoRefill, whenBusy };
  const seconds = parseSpan(values.length);
  const quote = useLiveQuery('deck.quoteJob', seconds ? { ...order, seconds } : null);
  return (
    <FormDialog
      focusSubmit
      title={say(title)}
      width={760}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('deck.job', { ...order, seconds: readSpan(values.length) })}
    >
      <div className="fields">
        <div className="column">
          <StaffingFields {...bind('staffing')} />
          <SpanField label={t('jobs.length')} {...bind('length')} />
        </div>
        <QuotePanel outcome={quote} autoRefill={autoRefill} />
      </div>
    </FormDialog>
  );
}

function jobAction(
  desk: DeckDesk,
  label: WordKey,
  jobId: number | null,
  job: Omit<FixtureJob, 'workerId'>,
  roomIds: (number | null)[],
): Action {
  if (jobId !== null) return { label: 'deck.jobUnderWay', icon: IconTool, run: () => go('jobs') };
  const able = [
    ...desk.picked,
    ...desk.walkers.filter(({ roomId }) => roomId !== null && roomIds.includes(roomId)),
  ].filter(isConscious);
  const worker = able.find(({ task }) => !task) ?? able[0];
  return {
    label,
    icon: IconTool,
    run: () => openDialog(<FixtureJobDialog {...job} workerId={worker?.id} />),
  };
}

export function cutAction(desk: DeckDesk, door: DoorView): Action {
  const title = message('job.titleWithTarget', { job: content('job.cut'), target: door.title });
  return jobAction(desk, 'deck.cut', door.jobId, { targetId: door.id, title, seconds: USUAL_WORK.door }, [
    door.roomId,
    door.toRoomId,
  ]);
}

export function patchAction(
  desk: DeckDesk,
  room: RoomView,
  { id, size, jobId }: RoomView['breaches'][number],
): Action {
  const title = message('job.titleWithTarget', {
    job: content('job.patch'),
    target: message('breach.in', { size: content(`breach.${size}`), room }),
  });
  return jobAction(desk, 'deck.patch', jobId, { targetId: id, title, seconds: USUAL_WORK[size] }, [room.id]);
}
