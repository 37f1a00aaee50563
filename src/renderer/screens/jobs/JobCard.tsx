import {
  IconCheck,
  IconClockPlus,
  IconMapPin,
  IconPlayerPause,
  IconPlayerPlay,
  IconWalk,
  IconX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { JobView } from '#rules/common/jobs/views';
import { ROUTINE_WAITS } from '#rules/common/jobs/waits';
import { sum } from '#rules/core/prompts';
import { readSpan } from '#rules/core/typed-time';
import { signed } from '#words/translator';
import { act, attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { useWorkerOptions } from '../../parts/jobs/worker-fields';
import { noteAction, NoteMark } from '../../parts/notes/side-notes';
import { useGameUi } from '../../parts/slots/game-ui';
import { FormDialog, openDialog, Warning } from '../../ui/Dialog';
import { InlineChoice } from '../../ui/InlineChoice';
import { ActionButtons, ActionMenu, type Action } from '../../ui/actions';
import { CheckField, SpanField, useDraft } from '../../ui/fields';
import { useWords } from '../../ui/words';

function AddWorkDialog({ job }: { job: JobView }): ReactNode {
  const { t, say } = useWords();
  const { values, bind } = useDraft({ length: '' });
  return (
    <FormDialog
      title={say(job.title)}
      submitLabel={t('jobs.addWork')}
      onSubmit={() => attempt('job.addWork', { id: job.id, seconds: readSpan(values.length) })}
    >
      <SpanField first label={t('jobs.addWork.about')} {...bind('length')} />
    </FormDialog>
  );
}

/** A cell a step, as wide as the step is long. */
function Steps({ job: { steps, done, total, waiting } }: { job: JobView }): ReactNode {
  const { t, span } = useWords();
  const timed = steps.filter(({ seconds }) => seconds > 0);
  return (
    <div
      className={`steps ${waiting ? 'stalled' : ''}`}
      role="progressbar"
      aria-label={t('jobs.progress')}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {timed.map(({ id, seconds, gain }, index) => {
        const start = sum(timed.slice(0, index).map((step) => step.seconds));
        const text = gain === 0 ? span(seconds) : `${span(seconds)} → ${signed(gain)}`;
        return (
          <span
            key={id}
            title={text}
            style={{
              flex: seconds,
              '--done': `${100 * Math.max(0, Math.min(1, (done - start) / seconds))}%`,
            }}
          >
            {seconds / total > 0.12 && text}
          </span>
        );
      })}
    </div>
  );
}

function Parts({ job: { steps, stepsBegun, stepsDone, store } }: { job: JobView }): ReactNode {
  const { t } = useWords();
  const { goods } = useView('view.catalogue', {});
  return goods.map(({ id, name }) => {
    const count = (field: 'takes' | 'yields', upTo: number): number =>
      sum(steps.slice(0, upTo).map((step) => (step.good === id ? step[field] : 0)));
    const [takes, yields] = [count('takes', Infinity), count('yields', Infinity)];
    const used = count('takes', stepsBegun);
    return (
      takes + yields > 0 && (
        <div key={id} className="dim small">
          {takes > 0 && t('jobs.partsUsed', { good: t(name), used, reserved: takes - used, store })}{' '}
          {yields > 0 &&
            t('jobs.partsGained', { good: t(name), gained: count('yields', stepsDone), all: yields, store })}
        </div>
      )
    );
  });
}

export function jobActions(job: JobView): Action[] {
  const { id, hold, total, done } = job;
  return [
    {
      label: hold ? 'jobs.resume' : 'jobs.pause',
      icon: hold ? IconPlayerPlay : IconPlayerPause,
      run: () => send('job.pause', { id, paused: !hold }),
    },
    { label: 'jobs.addWork', icon: IconClockPlus, run: () => openDialog(<AddWorkDialog job={job} />) },
    {
      label: 'jobs.finishNow',
      icon: IconCheck,
      run: () => send('job.addWork', { id, seconds: total - done }),
    },
    noteAction(id, job.title),
    { label: 'jobs.cancel', icon: IconX, run: () => send('job.cancel', { id }) },
  ];
}

/** The worker goes back to the job, or the job moves to the worker. */
function awayActions({ id, waiting, workerId, siteId, siteZone, siteRoomId, siting }: JobView): Action[] {
  if (waiting !== 'away' || workerId === null || siteId === null || siteZone === null) return [];
  return [
    {
      label: 'jobs.sendBack',
      icon: IconWalk,
      run: () =>
        send(siting === null ? 'eva.move' : 'deck.walk', {
          characterIds: [workerId],
          placeId: siteId,
          zone: siteZone,
          roomId: (siting && siteRoomId) ?? undefined,
          suitUp: true,
        }),
    },
    ...(siting === 'fixed'
      ? []
      : [
          {
            label: 'jobs.workFromHere' as const,
            icon: IconMapPin,
            run: () => send('job.assign', { id, workerId }),
          },
        ]),
  ];
}

export function JobCard({ job }: { job: JobView }): ReactNode {
  const { t, say, span, moment } = useWords();
  const game = useGameUi();
  const workers = useWorkerOptions();
  const [pause, ...others] = jobActions(job);
  const { id, waiting, worker, workerId, outOfAirAt, done, total } = job;
  const options = [
    ...(worker ? [{ value: worker.id, label: say(worker.name) }] : []),
    ...workers.filter(({ value }) => value === null || value !== workerId),
  ];
  return (
    <li className="job" aria-label={say(job.title)}>
      <div className="column tight">
        <div className="row wrap">
          <h3>{say(job.title)}</h3>
          <NoteMark id={id} name={job.title} />
          <span className={`tag ${waiting === null ? 'on' : ROUTINE_WAITS.has(waiting) ? '' : 'warn'}`}>
            {t(waiting ? `wait.${waiting}` : 'jobs.working')}
          </span>
          <span className="grow" />
          <span className="figure">
            {t('jobs.doneOf', { done: span(done, true), total: span(total, true) })}
          </span>
        </div>
        <Steps job={job} />
        <div className="row wrap">
          <span className="grow">
            <Parts job={job} />
          </span>
          {job.finish !== null && (
            <span className="small">{t('jobs.finishes', { at: moment(job.finish) })}</span>
          )}
        </div>
        {outOfAirAt !== null && waiting !== 'noAir' && (
          <Warning>{t('jobs.outlastsAir', { at: moment(outOfAirAt) })}</Warning>
        )}
      </div>
      <div className="column tight">
        <div className="row">
          <div className="grow">
            {job.hired ? (
              <span className="dim">{t('jobs.hired')}</span>
            ) : (
              <InlineChoice
                label={t('jobs.worker')}
                options={options}
                value={workerId}
                onSave={(chosen) => act('job.assign', { id, workerId: chosen })}
              />
            )}
          </div>
          <ActionButtons actions={[pause]} />
          <ActionMenu of={say(job.title)} actions={others} />
        </div>
        {job.site && <div className="dim small clip">{t('jobs.site', { spot: job.site })}</div>}
        {!job.hired && (job.autoRefill || job.isSuited) && (
          <CheckField
            label={t('jobs.autoRefill')}
            value={job.autoRefill}
            onChange={(on) => send('job.autoRefill', { id, on })}
          />
        )}
        <div className="row wrap">
          <ActionButtons primary actions={[...awayActions(job), ...(game.jobActions?.(job) ?? [])]} />
        </div>
      </div>
    </li>
  );
}
