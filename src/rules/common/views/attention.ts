import { DAY } from '../../core/time';
import { content, message, type Message, type Params, type WordKey } from '../../core/words';
import { STAGE } from '../air/tank';
import { ROUTINE_WAITS } from '../jobs/waits';
import type { Countdown, Encounter } from '../records';
import type { CrewView } from './crew';
import type { JobView } from './jobs';
import type { PlaceView } from './places';

export interface Concern {
  /** Someone's life or the ship is at stake. */
  urgent: boolean;
  message: Message;
  subject: { kind: 'character' | 'place' | 'job' | 'countdown' | 'encounter'; id: number };
}

export type Finding = [holds: unknown, urgent: boolean, code: WordKey, params?: Params];

export function concerns(subject: Concern['subject'], shared: Params, findings: Finding[]): Concern[] {
  return findings
    .filter(([holds]) => holds)
    .map(([, urgent, code, params]) => ({
      urgent,
      subject,
      message: message(code, { ...shared, ...params }),
    }));
}

export function crewConcerns(who: CrewView): Concern[] {
  if (who.status === 'dead') return [];
  const { suit, load, suffocation } = who;
  return concerns({ kind: 'character', id: who.id }, { who }, [
    [suffocation, true, `attention.suffocation.${suffocation ?? 'conscious'}`],
    [suit?.draining && suit.air <= STAGE, true, 'attention.lastStage', { air: { span: suit?.air ?? 0 } }],
    [who.status === 'down', true, 'attention.down'],
    [who.cable && !who.cable.feeds, false, 'event.air.deadCable', { source: who.cable }],
    [load.overloaded, false, 'event.item.overloaded', { slots: load.slots, capacity: load.capacity }],
  ]);
}

export function jobConcerns(job: JobView): Concern[] {
  const { waiting, outOfAirAt } = job;
  return concerns({ kind: 'job', id: job.id }, { job: job.title, who: job.worker }, [
    [
      outOfAirAt !== null && waiting !== 'noAir',
      true,
      'attention.outlastsAir',
      { at: { moment: outOfAirAt ?? 0 } },
    ],
    [
      !ROUTINE_WAITS.has(waiting),
      false,
      'event.job.waiting',
      { why: content(`wait.${waiting ?? 'paused'}`) },
    ],
  ]);
}

export function placeConcerns(place: PlaceView): Concern[] {
  const lifeSupport = place.modules.filter((module) => module.role === 'lifeSupport');
  return concerns({ kind: 'place', id: place.id }, { place }, [
    [place.emergency, true, 'event.ship.emergency'],
    [
      lifeSupport.length > 0 && lifeSupport.every(({ state }) => state !== 'running'),
      true,
      'attention.noLifeSupport',
    ],
    [place.condition === 1, false, 'attention.nearlyBroken'],
    [place.power.drawn > place.power.output, false, 'event.ship.overdrawn', { ...place.power }],
    ...place.gauges.map((what): Finding => [
      what.value === 0,
      what.role === 'air',
      'attention.gaugeEmpty',
      { what },
    ]),
    ...place.modules.map((what): Finding => [
      what.state === 'broken',
      false,
      'attention.moduleBroken',
      { what },
    ]),
  ]);
}

export function countdownConcerns(what: Countdown, now: number): Concern[] {
  return concerns({ kind: 'countdown', id: what.id }, { what }, [
    [
      what.stop === 'always' && what.due - now <= DAY,
      false,
      'attention.countdown',
      { span: { span: what.due - now } },
    ],
  ]);
}

export function encounterConcerns(what: Encounter): Concern[] {
  return concerns({ kind: 'encounter', id: what.id }, { what, round: what.round }, [
    [true, false, what.state === 'running' ? 'attention.fightRunning' : 'attention.fightPaused'],
  ]);
}
