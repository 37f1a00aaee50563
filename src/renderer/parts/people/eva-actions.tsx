import {
  type Icon,
  IconArrowBackUp,
  IconDoorEnter,
  IconDoorExit,
  IconGasStation,
  IconHanger,
  IconHelmet,
  IconMapPin,
  IconPlug,
  IconShirtOff,
  IconWalk,
} from '@tabler/icons-react';
import type { CrewView } from '#rules/common/crew/views';
import { isConscious } from '#rules/common/model/lookup';
import type { WordKey } from '#rules/core/words';
import { send } from '../../api/commands';
import { openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { MoveDialog } from './MoveDialog';
import { foamActions, mishapActions } from './mishap-actions';

/** An action for those of the people whom it fits, or none if it fits nobody. */
function forThose(
  people: CrewView[],
  fits: (who: CrewView) => unknown,
  action: Omit<Action, 'run'>,
  run: (characterIds: number[]) => void,
): Action[] {
  const ids = people.filter((who) => who.status !== 'dead' && fits(who)).map(({ id }) => id);
  return ids.length === 0 ? [] : [{ ...action, run: () => run(ids) }];
}

function move(people: CrewView[]): Action[] {
  if (people.length === 0) return [];
  return [{ label: 'eva.move', icon: IconMapPin, run: () => openDialog(<MoveDialog people={people} />) }];
}

function comeIn(people: CrewView[]): Action[] {
  // From a room it would look like a walk, though it takes no time.
  const label = people.some(({ roomId }) => roomId !== null) ? 'eva.putInAir' : 'eva.comeIn';
  return forThose(
    people,
    (who) => !who.inAir || who.nextSpot,
    { label, icon: IconDoorEnter },
    (characterIds) => send('eva.comeIn', { characterIds }),
  );
}

function refill(people: CrewView[]): Action[] {
  return forThose(
    people,
    ({ seal, refilling, suit }) =>
      seal !== null && seal !== 'donning' && !refilling && suit && suit.air < suit.airMax,
    { label: 'eva.refill', icon: IconGasStation },
    (characterIds) => send('eva.refill', { characterIds }),
  );
}

function suitUp(people: CrewView[]): Action[] {
  return forThose(
    people,
    ({ suit, seal }) => suit && (seal === null || seal === 'open'),
    { label: 'eva.suitUp', icon: IconHanger },
    (characterIds) => send('eva.suitUp', { characterIds }),
  );
}

function cableActions({ id, seal, cableId, placeId }: CrewView): Action[] {
  if (seal === null) return [];
  const sourceId = cableId === null ? placeId : null;
  return [
    {
      label: sourceId === null ? 'eva.unplug' : 'eva.plugIn',
      icon: IconPlug,
      run: () => send('eva.cable', { characterIds: [id], sourceId }),
    },
  ];
}

function turnBack(people: CrewView[]): Action[] {
  return forThose(
    people,
    (who) => who.byRoom && !who.inAir && !who.cutOff && isConscious(who),
    { label: 'deck.return', icon: IconArrowBackUp },
    (characterIds) => send('deck.return', { characterIds, go: true }),
  );
}

/** For those whose walk has halted before a door. */
export function haltActions(people: CrewView[]): Action[] {
  const walkOn = (label: WordKey, icon: Icon, dressed: boolean): Action[] =>
    forThose(
      people,
      (who) => who.walking === 'halted',
      { label, icon },
      (characterIds) => send('deck.walkOn', { characterIds, suitUp: dressed, go: true }),
    );
  return [...walkOn('deck.suitUpAndGo', IconHanger, true), ...walkOn('deck.goAnyway', IconWalk, false)];
}

export function rescueActions(people: CrewView[]): Action[] {
  const walk = turnBack(people);
  return [
    ...foamActions(people),
    ...walk,
    ...refill(people),
    ...(walk.length > 0 ? [] : comeIn(people)),
    ...suitUp(people.filter((who) => !who.inAir)),
  ];
}

/** What one person or a group can do next about suits and air, the likeliest first. Without `suitAir` they only move. */
export function evaActions(people: CrewView[], suitAir: boolean): Action[] {
  if (!suitAir) return move(people);
  return [
    ...foamActions(people),
    ...haltActions(people),
    ...turnBack(people),
    ...suitUp(people),
    ...forThose(
      people,
      ({ suit, zone, nextZone }) => suit && (nextZone ?? zone) !== 'outside',
      { label: 'eva.goOutside', icon: IconDoorExit },
      (characterIds) => send('eva.suitUp', { characterIds, goOutside: true }),
    ),
    ...comeIn(people),
    ...refill(people),
    ...move(people),
    ...forThose(
      people,
      ({ seal, inAir }) => seal === 'sealed' && inAir,
      { label: 'eva.openHelmet', icon: IconHelmet },
      (characterIds) => send('eva.openHelmet', { characterIds }),
    ),
    ...forThose(
      people,
      ({ seal }) => seal !== null,
      { label: 'eva.takeOff', icon: IconShirtOff },
      (characterIds) => send('eva.takeOff', { characterIds }),
    ),
  ];
}

export function airActions(who: CrewView, suitAir: boolean): Action[] {
  const mishaps = mishapActions(who, suitAir).filter(({ label }) => label !== 'eva.foam');
  return [...evaActions([who], suitAir), ...(suitAir ? cableActions(who) : []), ...mishaps];
}

const MOST_GROUP_ACTIONS = 3;

/** The few that there is room for, of which moving is always one. */
export function groupActions(people: CrewView[], suitAir: boolean): Action[] {
  const others = evaActions(people, suitAir).filter(({ label }) => label !== 'eva.move');
  return [...others.slice(0, MOST_GROUP_ACTIONS), ...move(people)];
}
