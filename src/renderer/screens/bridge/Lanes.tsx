import { IconAlertTriangle } from '@tabler/icons-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Lane, Stretch } from '#rules/common/jobs/outlook';
import type { JobView } from '#rules/common/jobs/views';
import type { Countdown } from '#rules/common/model/records';
import type { VoyageView } from '#rules/common/voyages/views';
import { DAY, timeOfDay } from '#rules/core/time';
import { useWords } from '../../ui/words';

/** The stretch of game time that the timeline shows. */
export interface Frame {
  now: number;
  span: number;
}

const TICKS_ACROSS = 6;
const MOST_REPEATS_SHOWN = 24;
/** Past this share of the width, a mark's label goes on its left. */
const FLIP_AFTER = 0.72;
/** The label of turning back does so as soon as it can, to leave room for that of running dry. */
const FLIP_TURN_BACK = 0.2;

function share({ now, span }: Frame, time: number): number {
  return Math.min(1, (time - now) / span);
}

function place(frame: Frame, { from, until }: Stretch): CSSProperties {
  return {
    left: `${100 * share(frame, from)}%`,
    width: `${100 * (share(frame, until) - share(frame, from))}%`,
  };
}

function ticksOf({ now, span }: Frame): number[] {
  const step = span / TICKS_ACROSS;
  return Array.from({ length: TICKS_ACROSS }, (_, index) => (Math.ceil(now / step) + index) * step);
}

export function Axis({ frame }: { frame: Frame }): ReactNode {
  const { date } = useWords();
  return (
    <div className="lane">
      {ticksOf(frame).map((time) => (
        <span key={time} className="tick figure" style={{ left: `${100 * share(frame, time)}%` }}>
          {share(frame, time) < 0.93 && (time % DAY === 0 ? date(time, true) : timeOfDay(time))}
        </span>
      ))}
    </div>
  );
}

function Ruled({ frame, children }: { frame: Frame; children: ReactNode }): ReactNode {
  return (
    <div className="lane">
      {ticksOf(frame).map((time) => (
        <span key={time} className="tick" style={{ left: `${100 * share(frame, time)}%` }} />
      ))}
      {children}
    </div>
  );
}

function Mark({
  frame,
  at,
  className,
  title,
  children,
}: {
  frame: Frame;
  at: number;
  className: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  const left = share(frame, at);
  return (
    <span
      className={`mark ${className} ${left > (className === 'turn-back' ? FLIP_TURN_BACK : FLIP_AFTER) ? 'flipped' : ''}`}
      style={{ left: `${100 * left}%` }}
      title={title}
    >
      {children}
    </span>
  );
}

export function WorkLane({
  frame,
  lane,
  jobs,
}: {
  frame: Frame;
  lane: Lane | undefined;
  jobs: JobView[];
}): ReactNode {
  const { t, say, moment } = useWords();
  const inFrame = ({ from }: Stretch): boolean => from < frame.now + frame.span;
  const dryAt = lane?.dryAt ?? Infinity;
  const turnBackAt = lane?.turnBackAt ?? Infinity;
  // Near the left edge both labels would start at about the same point, and turning back comes first.
  const isCrowded = share(frame, turnBackAt) <= FLIP_TURN_BACK && dryAt - turnBackAt < frame.span / 2;
  return (
    <Ruled frame={frame}>
      {lane?.doing.filter(inFrame).map((stretch) => {
        const { activity, title, jobId, from, until } = stretch;
        const text = activity === 'work' ? say(title) : t(`wait.${activity}`);
        const doomed =
          activity === 'work' && jobs.some(({ id, outOfAirAt }) => id === jobId && outOfAirAt !== null);
        return (
          <span
            key={from}
            className={`stretch ${activity} ${doomed ? 'doomed' : ''}`}
            style={place(frame, stretch)}
            title={`${text}\n${moment(from)} – ${moment(until)}`}
          >
            {activity !== 'donning' &&
              activity !== 'refilling' &&
              share(frame, until) - share(frame, from) > 0.03 &&
              text}
          </span>
        );
      })}
      {lane?.onAir.filter(inFrame).map((stretch) => (
        <span key={stretch.from} className="air" style={place(frame, stretch)} title={t('bridge.onAir')} />
      ))}
      {turnBackAt <= frame.now + frame.span && (
        <Mark frame={frame} at={turnBackAt} className="turn-back" title={moment(turnBackAt)}>
          <span>{t('bridge.turnBackAt', { time: timeOfDay(turnBackAt) })}</span>
        </Mark>
      )}
      {dryAt <= frame.now + frame.span && (
        <Mark frame={frame} at={dryAt} className="warn" title={moment(dryAt)}>
          {!isCrowded && (
            <>
              <IconAlertTriangle />
              <span>
                {dryAt === frame.now ? t('eva.noAir') : t('bridge.dryAt', { time: timeOfDay(dryAt) })}
              </span>
            </>
          )}
        </Mark>
      )}
    </Ruled>
  );
}

export function VoyageLane({ frame, voyage }: { frame: Frame; voyage: VoyageView }): ReactNode {
  const { t, say, moment } = useWords();
  const { legs, hold, dryAt, hungryAt } = voyage;
  const end = frame.now + frame.span;
  const alarms = hold
    ? []
    : ([
        [dryAt, 'voyage.noFuel'],
        [hungryAt, 'voyage.noFood'],
      ] as const);
  return (
    <Ruled frame={frame}>
      {legs.map(({ to, until }, index) => {
        const from = legs[index - 1]?.until ?? frame.now;
        const text = `→ ${say(to)} · ${hold ? t(`voyage.hold.${hold}`) : moment(until)}`;
        return (
          from < end && (
            <span
              key={until}
              className={`stretch ${hold ? 'resting' : ''}`}
              style={place(frame, { from, until })}
              title={text}
            >
              {text}
            </span>
          )
        );
      })}
      {alarms.map(
        ([at, label]) =>
          at !== null &&
          at <= end && (
            <Mark key={label} frame={frame} at={at} className="warn" title={moment(at)}>
              <span className="row" style={{ gap: 3 }}>
                <IconAlertTriangle />
                {t(label)}
              </span>
            </Mark>
          ),
      )}
    </Ruled>
  );
}

/** A countdown, or the instalments of a debt. */
type Recurring = Pick<Countdown, 'id' | 'name' | 'due' | 'every' | 'times'>;

/** The moments within the frame at which countdowns fire. */
export function firings(frame: Frame, countdowns: Recurring[]): { at: number; countdown: Recurring }[] {
  return countdowns
    .flatMap((countdown) => {
      const { due, every, times } = countdown;
      const length = every === null ? 1 : Math.min(times ?? Infinity, MOST_REPEATS_SHOWN);
      return Array.from({ length }, (_, index) => ({ at: due + index * (every ?? 0), countdown }));
    })
    .filter(({ at }) => at <= frame.now + frame.span)
    .toSorted((a, b) => a.at - b.at);
}

export function CountdownLane({ frame, countdowns }: { frame: Frame; countdowns: Recurring[] }): ReactNode {
  const { say, moment } = useWords();
  const all = firings(frame, countdowns);
  // A name is written only where no neighbour would run into it.
  const hasRoom = (index: number, at: number): boolean => {
    const neighbour = all[share(frame, at) > FLIP_AFTER ? index - 1 : index + 1];
    const reach =
      neighbour && share(frame, neighbour.at) > FLIP_AFTER !== share(frame, at) > FLIP_AFTER ? 0.5 : 0.25;
    return !neighbour || Math.abs(neighbour.at - at) > frame.span * reach;
  };
  return (
    <Ruled frame={frame}>
      {all.map(({ at, countdown: { id, name } }, index) => (
        <Mark key={`${id} ${at}`} frame={frame} at={at} className="dim" title={`${say(name)}\n${moment(at)}`}>
          {hasRoom(index, at) && <span>{say(name)}</span>}
        </Mark>
      ))}
    </Ruled>
  );
}
