// What the players are told of the events that every game has.
import { isSame } from '../../core/store';
import { mentions, type Message, type Param, type WordKey } from '../../core/words';
import { openEncounters, runningEncounter } from '../encounters/encounter';
import { inSightOf, isSeenFight } from '../encounters/sighting';
import { isKnown, isOwn } from './secrecy';
import {
  always,
  amongWatched,
  firstOf,
  ifOwn,
  ifWatched,
  named,
  ownOrGlimpsed,
  retold,
  subjectOf,
  tellEach,
  type Telling,
  type Tellings,
} from './telling';

/** Whether an edit changed this field. */
function changes({ params }: Message, field: string): boolean {
  const all = params['changes'];
  const isOfField = (each: Param): boolean =>
    typeof each === 'object' && each !== null && 'code' in each && isSame(each.params['field'], { field });
  return Array.isArray(all) && all.some(isOfField);
}

/** The edit that makes something theirs would tell what it was before. */
const edited: Telling = (happening) =>
  changes(happening.said, 'type') || changes(happening.said, 'ours') ? null : ifOwn('what')(happening);

/** Between their own, both ends are told. Otherwise only what they gained or parted with. */
function handedOver(goods: string): Telling {
  return ({ ctx, said: { params } }) => {
    const { from = null, to = null } = params;
    const [gave, got] = [from, to].map((end) => isOwn(ctx, subjectOf(end)));
    const what = named(params[goods]);
    if (gave && got) return 'whole';
    if (got) return retold('event.item.added', { holder: to, what });
    return gave ? retold('event.item.removed', { holder: from, what }) : null;
  };
}

const paidFor: Telling = ({
  ctx,
  said: {
    params: { purse = null, price = null },
  },
}) => (isOwn(ctx, subjectOf(purse)) ? retold('event.stock.paid', { purse, price }) : null);

const ifShown: Telling = ({ ctx, said }) => (isKnown(ctx, subjectOf(said.params['what'])) ? 'whole' : null);

/** Its name is told if it was shown, and what it changed if that is their own too. */
const countdownFired: Telling = ({
  ctx,
  said: {
    params: { what = null, change },
  },
}) => {
  if (!isKnown(ctx, subjectOf(what))) return null;
  return isOwn(ctx, subjectOf(change)) ? 'whole' : retold('event.clock.countdown', { what });
};

/** It holds figures of the job's object. */
const ifOwnWork: Telling = ({ ctx, said }) =>
  mentions(said.params['job'] ?? null).every((id) => isOwn(ctx, id)) ? 'whole' : null;

/** The GM's name for a fight is hers. */
function ofSeenFight(code: WordKey): Telling {
  return ({
    ctx,
    said: {
      params: { what, round = 0 },
    },
  }) => {
    const encounter = ctx.store.find('encounter', subjectOf(what));
    return encounter && isSeenFight(ctx, encounter) ? retold(code, { round }) : null;
  };
}

const began: Telling = ({ ctx, said }) => {
  const encounter = ctx.store.find('encounter', subjectOf(said.params['what']));
  const people = encounter ? inSightOf(ctx, encounter).filter(({ side }) => side === 'enemy') : [];
  return people.length > 0 ? retold('told.fightBegan', { people }) : null;
};

const joined: Telling = (happening) => {
  const encounter = happening.ctx.store.find('encounter', subjectOf(happening.said.params['what']));
  return encounter && isSeenFight(happening.ctx, encounter) ? amongWatched()(happening) : null;
};

const cameIntoView: Telling = ({ ctx, said }) => {
  const { what: who = null } = said.params;
  const id = subjectOf(who);
  const fighter = openEncounters(ctx)
    .flatMap((each) => inSightOf(ctx, each))
    .find((each) => each.id === id);
  return changes(said, 'hidden') && fighter?.hidden === false
    ? retold('event.fight.revealed', { who })
    : null;
};

/** For what is said of a fight as a whole, and names nobody. */
export const ifFightSeen: Telling = ({ ctx }) => {
  const encounter = runningEncounter(ctx);
  return encounter && isSeenFight(ctx, encounter) ? 'whole' : null;
};

export const commonTellings: Tellings = {
  ...tellEach(always, ['event.dice.rolled', 'event.dice.summed']),
  ...tellEach(ifOwn('who'), [
    'event.air.breathes',
    'event.air.cabled',
    'event.air.deadCable',
    'event.air.donning',
    'event.air.dry',
    'event.air.holdsOut',
    'event.air.lastStage',
    'event.air.moved',
    'event.air.none',
    'event.air.opened',
    'event.air.punctured',
    'event.air.refilled',
    'event.air.refilling',
    'event.air.sealed',
    'event.air.sealedUncounted',
    'event.air.uncabled',
    'event.air.willMove',
    'event.air.tookOff',
    'event.crew.joined',
    'event.crew.restBroken',
    'event.crew.retired',
    'event.crew.returned',
    'event.item.equipped',
    'event.item.overloaded',
    'event.item.stowed',
  ]),
  ...tellEach(ifWatched('who'), [
    'event.air.passesOut',
    'event.crew.died',
    'event.crew.dropped',
    'event.crew.revived',
    'event.crew.woke',
    'event.fight.left',
    'event.fight.revealed',
    'event.fight.turn',
  ]),
  ...tellEach(ifOwn('holder'), [
    'event.item.added',
    'event.item.removed',
    'event.item.salvage',
    'event.stock.corrected',
    'event.stock.found',
    'event.stock.sold',
  ]),
  ...tellEach(ifOwn('place'), [
    'event.ship.added',
    'event.ship.emergency',
    'event.ship.gaugeAdded',
    'event.ship.installed',
    'event.ship.overdrawn',
    'event.ship.powerBack',
    'event.ship.stowed',
    'event.ship.switchedOff',
    'event.ship.switchedOn',
  ]),
  ...tellEach(ifOwn('job'), [
    'event.job.assigned',
    'event.job.cancelled',
    'event.job.destroyed',
    'event.job.finished',
    'event.job.left',
    'event.job.ordered',
    'event.job.orderedWithDice',
    'event.job.paused',
    'event.job.refunded',
    'event.job.resumed',
    'event.job.step',
    'event.job.waiting',
    'event.job.yielded',
  ]),
  ...tellEach(ifOwnWork, ['event.job.condition', 'event.job.gauge', 'event.job.integrity']),
  ...tellEach(edited, ['event.crew.edited', 'event.item.edited', 'event.ship.edited']),
  ...tellEach(ifOwn('change'), ['event.crew.meal', 'event.crew.mealShort']),
  ...tellEach(ifShown, [
    'event.campaign.players.shown',
    'event.campaign.players.presented',
    'event.clock.countdown',
  ]),
  ...tellEach(countdownFired, ['event.clock.countdownChanged', 'event.clock.countdownRanOut']),
  'event.air.unitEmpty': ifOwn('what'),
  'event.crew.damaged': ownOrGlimpsed('who', 'told.damaged', ['amount']),
  'event.crew.healed': ownOrGlimpsed('who', 'told.healed'),
  'event.crew.rests'({ ctx, said: { code, params } }) {
    const people = mentions(params['people'] ?? null).filter((id) => isOwn(ctx, id));
    return people.length > 0
      ? retold(code, { ...params, people: people.map((id) => ctx.store.get('character', id)) })
      : null;
  },
  'event.fight.began': began,
  'event.fight.edited': cameIntoView,
  'event.fight.ended': ofSeenFight('told.fightEnded'),
  'event.fight.joined': joined,
  'event.fight.round': ofSeenFight('event.fight.round'),
  'event.item.given': handedOver('what'),
  'event.stock.bought': firstOf(ifOwn('holder'), paidFor),
  'event.stock.moved': handedOver('goods'),
  'event.stock.paid': paidFor,
};
