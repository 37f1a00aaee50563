import { Button } from '@mantine/core';
import {
  IconMapPin,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerTrackNext,
  IconToolsKitchen2,
  IconUsers,
  IconX,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { hexLabel } from '#rules/common/model/hexes';
import type { Place } from '#rules/common/model/records';
import { unitsIn } from '#rules/common/model/supplies';
import type { PlaceView } from '#rules/common/ships/views';
import type { VoyageView } from '#rules/common/voyages/views';
import { timeOfDay } from '#rules/core/time';
import { content, type Named } from '#rules/core/words';
import { attempt, send } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { closeDialog, Dialog, FormDialog, openDialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/Toggle';
import type { Action, Actions } from '../../ui/actions';
import { ChoiceField, NumberField, type Option } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { voyageAction } from './VoyageDialog';

/** No record has this id. */
const NEW_GAUGE = 0;
const USUAL_FOOD = 60;

function LarderDialog({ place }: { place: PlaceView }): ReactNode {
  const { t, say } = useWords();
  const { mealSize, mealTime } = useStatus().campaign;
  const stacks = useView('view.items', { holderId: place.id }).filter(({ role }) => role === 'gear');
  const gauges = place.gauges.filter(({ role }) => role === 'food' || role === 'other');
  const [larderId, setLarderId] = useState(
    place.larderId ??
      gauges.find(({ food }) => food)?.id ??
      (gauges.length + stacks.length === 0 ? NEW_GAUGE : null),
  );
  const [food, setFood] = useState<number | null>(USUAL_FOOD);

  async function save(): Promise<Outcome> {
    const { id } = place;
    if (larderId !== NEW_GAUGE) return attempt('place.edit', { id, larderId });
    const made = await attempt('gauge.add', {
      placeId: id,
      name: content('content.food'),
      role: 'food',
      value: required(food, 'value'),
    });
    return made.status === 'done' ? attempt('place.edit', { id, larderId: made.result.id }) : made;
  }

  return (
    <FormDialog
      title={`${say(place.name)}: ${t('field.larderId')}`}
      submitLabel={t('action.save')}
      onSubmit={save}
    >
      <ChoiceField
        first
        label={t('field.larderId')}
        description={t('larder.about', { size: mealSize, time: timeOfDay(mealTime) })}
        options={[
          { value: null, label: t('value.none') },
          ...[...gauges, ...stacks].map((each) => ({
            value: each.id,
            label: `${say(each.name)} · ${say(unitsIn(each))}`,
          })),
          { value: NEW_GAUGE, label: t('larder.newGauge') },
        ]}
        value={larderId}
        onChange={setLarderId}
      />
      {larderId === NEW_GAUGE && <NumberField label={t('content.food')} value={food} onChange={setFood} />}
    </FormDialog>
  );
}

/** Each click counts at once, as a whole crew may be put to sleep and then a watch woken. */
function EatersDialog({ place }: { place: Named }): ReactNode {
  const { t, say } = useWords();
  const people = useView('view.roster', {}).filter(({ placeId }) => placeId === place.id);
  const mark = (characterIds: number[], eats: boolean): void => send('crew.eating', { characterIds, eats });
  return (
    <Dialog title={`${say(place.name)}: ${t('larder.eaters')}`}>
      <div className="column">
        <p className="dim">{t(people.length > 0 ? 'larder.eaters.about' : 'ship.nobody')}</p>
        <div className="row wrap">
          {people.map(({ id, name, eats }) => (
            <Toggle key={id} label={say(name)} value={eats} onChange={(on) => mark([id], on)} />
          ))}
        </div>
        <div className="row">
          {[true, false].map((eats) => (
            <Button
              key={String(eats)}
              disabled={people.length === 0}
              onClick={() =>
                mark(
                  people.map(({ id }) => id),
                  eats,
                )
              }
            >
              {t(eats ? 'larder.all' : 'larder.nobody')}
            </Button>
          ))}
          <span className="grow" />
          <Button variant="filled" onClick={closeDialog}>
            {t('action.close')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function useSystemOptions(): Option<number>[] {
  const { say } = useWords();
  return useView('view.systems', {}).map((system) => ({
    value: system.id,
    label: `${hexLabel(system)} ${say(system.name)}`,
  }));
}

function PositionDialog({ place }: { place: Place }): ReactNode {
  const { t, say } = useWords();
  const [systemId, setSystemId] = useState(place.systemId);
  const nowhere = { value: null, label: t(place.voyageId === null ? 'chart.offChart' : 'chart.underWay') };
  return (
    <FormDialog
      title={`${say(place.name)}: ${t('voyage.position')}`}
      submitLabel={t('action.save')}
      onSubmit={() => attempt('place.edit', { id: place.id, systemId })}
    >
      <ChoiceField
        first
        label={t('field.systemId')}
        options={[nowhere, ...useSystemOptions()]}
        value={systemId}
        onChange={setSystemId}
      />
    </FormDialog>
  );
}

export function larderAction(place: PlaceView): Action {
  return {
    label: 'larder.name',
    icon: IconToolsKitchen2,
    run: () => openDialog(<LarderDialog place={place} />),
  };
}

export function eatersAction(place: Named): Action {
  return { label: 'larder.whoEats', icon: IconUsers, run: () => openDialog(<EatersDialog place={place} />) };
}

export function positionAction(place: Place): Action {
  return {
    label: 'chart.setSystem',
    icon: IconMapPin,
    run: () => openDialog(<PositionDialog place={place} />),
  };
}

export function resumeAction(placeId: number): Action {
  return { label: 'voyage.resume', icon: IconPlayerPlay, run: () => send('voyage.resume', { placeId }) };
}

export function underWayActions({ ship, hold, arrives, berthed }: VoyageView, now: number): Actions {
  const halt = (): void => send('voyage.halt', { placeId: ship.id });
  return hold
    ? [resumeAction(ship.id), berthed && { label: 'voyage.callOff', icon: IconX, run: halt }]
    : [
        {
          label: 'voyage.advance',
          icon: IconPlayerTrackNext,
          run: () => send('clock.advance', { seconds: arrives - now }),
        },
        { label: 'voyage.halt', icon: IconPlayerPause, run: halt },
      ];
}

export function travelActions(place: PlaceView): Actions {
  return [
    place.type !== 'site' && voyageAction(place),
    positionAction(place),
    larderAction(place),
    place.larderId !== null && eatersAction(place),
  ];
}
