import { IconAlarm, IconZzz } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { ChoiceField, NumberField, useDraft } from '../../ui/fields';
import { required, somebody } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { useNearness } from '../places/nearness';
import { PeopleField } from './PeopleField';

function RestDialog({ ids }: { ids?: number[] }): ReactNode {
  const { t, say } = useWords();
  const { rests } = useView('view.catalogue', {});
  const people = useView('view.roster', {});
  const places = useView('view.places', {});
  const larders = places
    .filter((place) => place.ours && !place.archived)
    .flatMap((place) =>
      place.gauges
        .filter(({ food }) => food)
        .map(({ id, name }) => ({
          placeId: place.id,
          value: id,
          label: `${say(name)} — ${say(place.name)}`,
        })),
    );
  const { values, bind } = useDraft<{
    characterIds: number[];
    kind: string;
    foodId: number | null | undefined;
    days: number | null;
  }>({
    characterIds:
      ids ?? people.filter((who) => who.inAir && who.type === 'player' && !who.away).map(({ id }) => id),
    kind: rests[0]?.id ?? '',
    foodId: undefined,
    days: 1,
  });
  const where = people.find(({ id }) => values.characterIds.includes(id))?.placeId;
  const near = useNearness(where);
  const nearest =
    larders.find(({ placeId }) => placeId === where) ?? larders.find(({ placeId }) => near(placeId));
  const isFed =
    values.characterIds.length > 0 &&
    people.every(
      (who) =>
        !values.characterIds.includes(who.id) ||
        places.some(({ id, larderId }) => id === who.placeId && larderId !== null),
    );
  const usual = rests.find(({ id }) => id === values.kind)?.eats ? nearest?.value : undefined;
  const foodId = isFed ? null : values.foodId === undefined ? (usual ?? null) : values.foodId;
  return (
    <FormDialog
      focusSubmit
      title={t('rest.title')}
      width={640}
      submitLabel={t('action.start')}
      onSubmit={() =>
        attempt('rest.start', {
          kind: values.kind,
          characterIds: somebody(values.characterIds),
          foodId: foodId ?? undefined,
          days: required(values.days, 'days'),
        })
      }
    >
      <PeopleField label={t('rest.who')} people={people} {...bind('characterIds')} />
      <div className="fields" style={{ gridTemplateColumns: '3fr 3fr 1fr' }}>
        <ChoiceField
          label={t('field.role')}
          options={rests.map(({ id, name }) => ({ value: id, label: t(name) }))}
          {...bind('kind')}
        />
        <ChoiceField
          label={t('rest.food')}
          options={
            isFed
              ? [{ value: null, label: t('larder.fed') }]
              : [{ value: null, label: t('rest.noFood') }, ...larders]
          }
          value={foodId}
          onChange={bind('foodId').onChange}
        />
        <NumberField label={t('field.days')} {...bind('days')} />
      </div>
      <p className="dim">{t('rest.about')}</p>
    </FormDialog>
  );
}

export const REST: Action = { label: 'rest.title', icon: IconZzz, run: () => openDialog(<RestDialog />) };

export function restActions(people: Character[]): Action[] {
  const living = people.filter((who) => who.status !== 'dead' && who.type !== 'foe');
  const idsOf = (asleep: boolean): number[] =>
    living.filter(({ resting }) => (resting !== null) === asleep).map(({ id }) => id);
  return [
    ...(idsOf(false).length > 0
      ? [{ ...REST, run: () => openDialog(<RestDialog ids={idsOf(false)} />) }]
      : []),
    ...(idsOf(true).length > 0
      ? [
          {
            label: 'rest.wake',
            icon: IconAlarm,
            run: () => send('rest.stop', { characterIds: idsOf(true) }),
          } as const,
        ]
      : []),
  ];
}
