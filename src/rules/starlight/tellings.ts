import { ifFightSeen } from '../common/encounters/tellings';
import type { Telling, Tellings } from '../common/model/feature';
import {
  contested,
  ifOwn,
  ifWatched,
  isWatched,
  ownOrGlimpsed,
  retold,
  rolled,
  subjectOf,
  tellEach,
} from '../common/model/telling';
import type { WordKey } from '../core/words';

/** It names nobody, so it is told as much as the hit before it. */
const damageRolled: Telling = ({ said, previous }) => {
  if (previous === null) return null;
  const isTheirs = previous === 'whole' || previous.message.code === 'event.fight.starlight.hit';
  return isTheirs ? 'whole' : retold('told.damageRolled', { total: said.params['total'] ?? null });
};

/** Of the ranges, only those to people whom they see. */
function moved(code: WordKey): Telling {
  return ({
    ctx,
    said: {
      params: { who = null },
    },
  }) => (isWatched(ctx, subjectOf(who)) ? retold(code, { who }) : null);
}

export const tellings: Tellings = {
  ...tellEach(ifOwn('who'), [
    'event.crew.starlight.perkAdded',
    'event.crew.starlight.perkRemoved',
    'event.crew.starlight.recovered',
    'event.crew.starlight.rested',
    'event.crew.starlight.revived',
    'event.fight.starlight.slipAway.fellBack',
    'event.fight.starlight.slipAway.passed',
    'event.fight.starlight.slipAway.failed',
    'event.fight.starlight.stayHidden.passed',
    'event.fight.starlight.stayHidden.failed',
  ]),
  ...tellEach(ifWatched('who'), [
    'event.crew.starlight.wounded',
    'event.fight.starlight.flee.letGo',
    'event.fight.starlight.move.evade',
    'event.fight.starlight.move.position',
  ]),
  'event.check.starlight.failed': rolled('who', 'failure'),
  'event.check.starlight.opposed': contested('first', 'second', 'who'),
  'event.check.starlight.opposedTie': contested('first', 'second'),
  'event.check.starlight.passed': rolled('who', 'success'),
  'event.crew.starlight.woundedNpc': ownOrGlimpsed('who', 'event.crew.starlight.wounded'),
  'event.fight.starlight.damage': damageRolled,
  'event.fight.starlight.flee.failed': ownOrGlimpsed('who', 'told.starlight.caught', [], { dice: true }),
  'event.fight.starlight.flee.passed': ownOrGlimpsed('who', 'told.starlight.fled', [], { dice: true }),
  'event.fight.starlight.hit': rolled('attack', 'hit'),
  'event.fight.starlight.miss': rolled('attack', 'miss'),
  'event.fight.starlight.move.approach': moved('told.starlight.approach'),
  'event.fight.starlight.move.withdraw': moved('told.starlight.withdraw'),
  'event.fight.starlight.rangeAll': ifFightSeen,
  'event.fight.starlight.surprise.crew': (happening) =>
    ifFightSeen(happening) && retold('told.starlight.surprise'),
};
