import { IconSwords } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { SIDES, type Fighter, type Stats } from '#rules/common/model/records';
import type { Text } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, useDraft } from '../../ui/fields';
import { required, somebody } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { TemplateField } from '../items/shared-fields';
import { PeopleField } from '../people/PeopleField';
import { isAt, SpotFields, usualSpot, type Spot } from '../people/SpotFields';
import { go } from '../routes/route';
import { useGameUi, type EncounterView } from '../slots/game-ui';

function StartDialog(): ReactNode {
  const { t } = useWords();
  const people = useView('view.people', {}).filter(
    (who) => !who.archived && who.type !== 'foe' && who.status !== 'dead',
  );
  const [home] = useView('view.holders', {});
  const start: Spot = people[0] ? usualSpot(people[0]) : { placeId: home?.id ?? 0, zone: 'inside' };
  const whoIsAt = (spot: Spot): number[] =>
    people.filter((who) => isAt(who, spot) && !who.away).map(({ id }) => id);
  const { values, bind, set } = useDraft({ name: '', spot: start, characterIds: whoIsAt(start) });
  const { name, spot, characterIds } = values;
  return (
    <FormDialog
      focusSubmit
      title={t('encounter.new')}
      width={560}
      submitLabel={t('action.start')}
      onSubmit={() => attempt('encounter.start', { name: name.trim() || undefined, characterIds, ...spot })}
      onDone={() => go('encounter')}
    >
      <TextField label={t('field.name')} placeholder={t('encounter.name.example')} {...bind('name')} />
      <SpotFields value={spot} onChange={(chosen) => set({ spot: chosen, characterIds: whoIsAt(chosen) })} />
      <PeopleField label={t('side.crew')} people={people} {...bind('characterIds')} />
    </FormDialog>
  );
}

export const NEW_ENCOUNTER: Action = {
  label: 'encounter.new',
  icon: IconSwords,
  run: () => openDialog(<StartDialog />),
};

export function WhereDialog({
  encounter: { id, placeId, zone, roomId },
}: {
  encounter: EncounterView;
}): ReactNode {
  const { t } = useWords();
  const [spot, setSpot] = useState<Spot>(usualSpot({ placeId, zone, roomId, byRoom: true }));
  return (
    <FormDialog
      title={t('encounter.where')}
      submitLabel={t('action.save')}
      onSubmit={() => attempt('encounter.edit', { encounterId: id, ...spot })}
    >
      <SpotFields first value={spot} onChange={setSpot} />
    </FormDialog>
  );
}

export function JoinDialog({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t } = useWords();
  const present = encounter.fighters.filter(({ fighter }) => !fighter.left).map(({ who }) => who.id);
  const people = useView('view.people', {}).filter((who) => !who.archived && !present.includes(who.id));
  const { values, bind } = useDraft<{ characterIds: number[]; side: Fighter['side'] }>({
    characterIds: [],
    side: 'crew',
  });
  return (
    <FormDialog
      focusSubmit
      title={t('encounter.addCrew')}
      width={560}
      submitLabel={t('action.add')}
      onSubmit={() =>
        attempt('encounter.join', {
          encounterId: encounter.id,
          side: values.side,
          characterIds: somebody(values.characterIds),
        })
      }
    >
      {people.length === 0 ? (
        <p className="hint">{t('encounter.allIn')}</p>
      ) : (
        <PeopleField label={t('rest.who')} people={people} {...bind('characterIds')} />
      )}
      <ChoiceField
        label={t('field.side')}
        options={optionsOf(SIDES, (side) => t(`side.${side}`))}
        {...bind('side')}
      />
    </FormDialog>
  );
}

interface FoeValues {
  template: string | null;
  name: Text;
  count: number | null;
  healthMax: number | null;
  stats: Stats;
  weapon: string | null;
  hidden: boolean;
}

export function FoesDialog({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t, say } = useWords();
  const { FoeFields } = useGameUi();
  const { foes, items } = useView('view.catalogue', {});
  const from = (template: (typeof foes)[number] | undefined): Omit<FoeValues, 'count' | 'hidden'> => ({
    template: template?.template ?? null,
    name: template?.name ?? '',
    healthMax: template?.healthMax ?? null,
    stats: template?.stats ?? {},
    weapon: template?.items[0] ?? null,
  });
  const { values, bind, set } = useDraft<FoeValues>({ ...from(foes[0]), count: 1, hidden: false });
  const { name, stats, hidden, weapon } = values;
  const template = foes.find((each) => each.template === values.template);
  const carried = [...(weapon === null ? [] : [weapon]), ...(template?.items.slice(1) ?? [])];
  const weapons = items
    .filter(({ role }) => role === 'weapon')
    .map((item) => ({ value: item.template, label: say(item.name) }));
  const [firstKey] = template?.items ?? [];
  if (template && firstKey && !weapons.some(({ value }) => value === firstKey))
    weapons.unshift({ value: firstKey, label: say(template.firstItem) });

  return (
    <FormDialog
      title={t('encounter.addFoes')}
      width={620}
      submitLabel={t('action.add')}
      aside={<CheckField label={t('encounter.startHidden')} {...bind('hidden')} />}
      onSubmit={() =>
        attempt('encounter.addFoes', {
          encounterId: encounter.id,
          template: template?.template,
          name,
          stats,
          hidden,
          items: carried,
          count: required(values.count, 'count'),
          healthMax: required(values.healthMax, 'health'),
        })
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '3fr 1fr' }}>
        <TemplateField templates={foes} value={values.template} onChange={(chosen) => set(from(chosen))} />
        <NumberField label={t('field.count')} {...bind('count')} />
      </div>
      {template && <p className="dim">{say(template.description)}</p>}
      <div className="fields" style={{ gridTemplateColumns: '3fr 3fr 2fr' }}>
        <TextField label={t('party.name')} {...bind('name')} />
        <ChoiceField
          label={t('items.role.weapon')}
          options={[{ value: null, label: t('value.none') }, ...weapons]}
          {...bind('weapon')}
        />
        <NumberField label={t('field.health')} {...bind('healthMax')} />
      </div>
      <FoeFields {...bind('stats')} />
    </FormDialog>
  );
}
