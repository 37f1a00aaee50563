import type { Named } from '../../core/words';
import type { Fighter } from './records';

/** A person or a ship in an encounter, in terms that are the same for every game. */
export interface Participant extends Named, Pick<Fighter, 'side' | 'hidden' | 'seen' | 'left'> {
  /** It was made for this fight, so a number after its name only tells it from its like. */
  nameless: boolean;
  setSeen(seen: boolean): void;
  able: boolean;
  /** Health or hit points. */
  value: number;
  max: number;
}
