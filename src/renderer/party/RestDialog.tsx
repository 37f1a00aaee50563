import { IconAlarm, IconZzz } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/records';
import { attempt, send } from '../api/commands';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import type { Action } from '../controls/actions';
import { FormDialog, openDialog } from '../controls/Dialog';
import { ChoiceField, useDraft } from '../controls/fields';
import { somebody } from '../controls/typed';
import { PeopleField } from './PeopleField';

function RestDialog({ ids }: { ids?: number[] }): ReactNode {
  const { t, say } = useWords();
  const { rests } = useView('view.catalogue', {});
  const people = useView('view.roster', {});
  const larders = useView('view.places', {})
    .filter((place) => place.ours && !place.archived)
    .flatMap((place) =>
      place.gauges
        .filter(({ role }) => role === 'other')
        .map(({ id, name }) => ({ value: id, label: `${say(name)} — ${say(place.name)}` })),
    );
  const { values, bind } = useDraft<{ characterIds: number[]; kind: string; foodId: number | null }>({
    characterIds: ids ?? people.filter((who) => who.inAir).map(({ id }) => id),
    kind: rests[0]?.id ?? '',
    foodId: null,
  });
  return (
    <FormDialog
      focusSubmit
      title={t('rest.title')}
      width={560}
      submitLabel={t('action.start')}
      onSubmit={() =>
        attempt('rest.start', {
          kind: values.kind,
          characterIds: somebody(values.characterIds),
          foodId: values.foodId ?? undefined,
        })
      }
    >
      <PeopleField label={t('rest.who')} people={people} {...bind('characterIds')} />
      <div className="fields">
        <ChoiceField
          label={t('field.role')}
          options={rests.map(({ id, name }) => ({ value: id, label: t(name) }))}
          {...bind('kind')}
        />
        <ChoiceField
          label={t('rest.food')}
          options={[{ value: null, label: t('rest.noFood') }, ...larders]}
          {...bind('foodId')}
        />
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
