import {
  IconDoorEnter,
  IconDoorExit,
  IconGasStation,
  IconHanger,
  IconHelmet,
  IconMapPin,
  IconPlug,
  IconShirtOff,
} from '@tabler/icons-react';
import type { CrewView } from '#rules/common/crew/views';
import { send } from '../../api/commands';
import { openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { MoveDialog } from './MoveDialog';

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
  return forThose(
    people,
    (who) => !who.inAir || who.nextSpot,
    { label: 'eva.comeIn', icon: IconDoorEnter },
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

export function rescueActions(people: CrewView[]): Action[] {
  return [...refill(people), ...comeIn(people), ...suitUp(people.filter((who) => !who.inAir))];
}

/** What one person or a group can do next about suits and air, the likeliest first. Without `suitAir` they only move. */
export function evaActions(people: CrewView[], suitAir: boolean): Action[] {
  if (!suitAir) return move(people);
  return [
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
  return [...evaActions([who], suitAir), ...(suitAir ? cableActions(who) : [])];
}

const MOST_GROUP_ACTIONS = 3;

/** The few that there is room for, of which moving is always one. */
export function groupActions(people: CrewView[], suitAir: boolean): Action[] {
  const others = evaActions(people, suitAir).filter(({ label }) => label !== 'eva.move');
  return [...others.slice(0, MOST_GROUP_ACTIONS), ...move(people)];
}
