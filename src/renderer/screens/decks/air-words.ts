import type { RoomAir } from '#rules/common/model/room-air';
import { dayOf, timeOfDay } from '#rules/core/time';
import type { Translator } from '#words/translator';

/** Never rounds air that is going up to full, or what is left down to none. */
export function percentOf({ percent }: Pick<RoomAir, 'percent'>): number {
  return percent > 0 && percent < 100 ? Math.min(99, Math.max(1, Math.round(percent))) : percent;
}

/** The time alone, if it is today. */
export function soon(words: Translator, now: number, at: number): string {
  return dayOf(at) === dayOf(now) ? timeOfDay(at) : words.moment(at);
}

/** What will become of some air, the nearest first. */
export function prospectsOf(
  words: Translator,
  now: number,
  { thinAt, vacuumAt, breathableAt }: RoomAir,
): string[] {
  return Object.entries({ thinAt, vacuumAt, breathableAt }).flatMap(([mark, at]) =>
    at === null
      ? []
      : words.t(
          mark === 'thinAt' ? 'air.thinAt' : mark === 'vacuumAt' ? 'air.vacuumAt' : 'air.breathableAt',
          { time: soon(words, now, at) },
        ),
  );
}
