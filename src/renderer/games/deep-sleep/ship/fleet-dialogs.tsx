import { IconRocket, IconUfo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { keyOf } from '#rules/common/model/templates';
import { SHIPS } from '#rules/deep-sleep/content/ships';
import { SHIP_CHARACTERISTICS } from '#rules/deep-sleep/stats';
import { attempt } from '../../../api/commands';
import { useLiveResult, useView } from '../../../api/queries';
import { PeopleField } from '../../../parts/people/PeopleField';
import { go } from '../../../parts/routes/route';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import type { Action } from '../../../ui/actions';
import { CheckField, ChoiceField, NumberField, TextField, useDraft, type Option } from '../../../ui/fields';
import { required } from '../../../ui/typed';
import { useWords } from '../../../ui/words';

function useClasses(): Option<string>[] {
  const { t, say } = useWords();
  const own = useView('view.templates', {}).filter(({ type }) => type === 'place');
  return [
    ...Object.entries(SHIPS).map(([value, { name }]) => ({ value, label: say(name) })),
    ...own.map(({ id, name }) => ({ value: keyOf(id), label: t('templates.own', { name }) })),
  ];
}

function ClassSummary({ template }: { template: string | null }): ReactNode {
  const { t, say } = useWords();
  const { modules } = useView('view.catalogue', {});
  const ship = SHIPS[template ?? ''];
  return (
    ship && (
      <p className="dim">
        {say(ship.description)}{' '}
        {say(SHIP_CHARACTERISTICS.map((field) => `${t(`field.${field}`)}\u00a0${ship.stats[field]}`))}.{' '}
        {t('modules.title')}:{' '}
        {say(modules.filter((module) => ship.modules.includes(module.template)).map(({ name }) => name))}.
      </p>
    )
  );
}

function BuildDialog(): ReactNode {
  const { t } = useWords();
  const { values, bind } = useDraft({ template: 'surveyor', name: '', ours: true });
  return (
    <FormDialog
      title={t('sleep.fleet.build')}
      width={540}
      submitLabel={t('action.create')}
      onSubmit={() => attempt('deep-sleep.buildShip', { ...values, name: values.name.trim() || undefined })}
      onDone={({ id }) => go('ship', id)}
      aside={<CheckField label={t('field.ours')} {...bind('ours')} />}
    >
      <div className="fields">
        <TextField first label={t('field.name')} {...bind('name')} />
        <ChoiceField label={t('items.template')} options={useClasses()} {...bind('template')} />
      </div>
      <ClassSummary template={values.template} />
    </FormDialog>
  );
}

/** Starts a fight between ships, or brings more into the one named. */
function FleetDialog({ encounterId }: { encounterId?: number }): ReactNode {
  const { t } = useWords();
  const present =
    useLiveResult('view.deep-sleep.shipFight', encounterId === undefined ? null : { id: encounterId }) ?? [];
  const ships = useView('view.places', {}).filter(
    (place) =>
      !place.archived &&
      place.type !== 'site' &&
      !present.some(({ ship, vessel }) => ship.id === place.id && !vessel.left),
  );
  const classes = useClasses();
  const { values, bind } = useDraft<{
    placeIds: number[];
    template: string | null;
    count: number | null;
    hidden: boolean;
  }>({
    placeIds: ships.flatMap(({ id, ours, type }) =>
      encounterId === undefined && ours && type === 'ship' ? id : [],
    ),
    template: null,
    count: 1,
    hidden: false,
  });
  function submit(): Promise<Outcome> {
    const input = {
      ...values,
      template: values.template ?? undefined,
      count: required(values.count, 'count'),
    };
    return encounterId === undefined
      ? attempt('deep-sleep.startShipFight', input)
      : attempt('deep-sleep.addShips', { ...input, encounterId });
  }
  return (
    <FormDialog
      title={t(encounterId === undefined ? 'sleep.fleet.fight' : 'sleep.fleet.add')}
      width={600}
      submitLabel={t(encounterId === undefined ? 'action.start' : 'action.add')}
      onSubmit={submit}
      onDone={() => go('encounter', encounterId)}
      aside={<CheckField label={t('sleep.fleet.hidden')} {...bind('hidden')} />}
    >
      {ships.length > 0 && (
        <PeopleField label={t('sleep.fleet.known')} people={ships} {...bind('placeIds')} />
      )}
      <div className="fields" style={{ gridTemplateColumns: '3fr 1fr' }}>
        <ChoiceField<string | null>
          first
          label={t('sleep.fleet.enemies')}
          options={[{ value: null, label: t('value.none') }, ...classes]}
          {...bind('template')}
        />
        <NumberField label={t('field.count')} {...bind('count')} />
      </div>
      <ClassSummary template={values.template} />
    </FormDialog>
  );
}

export const BUILD_SHIP: Action = {
  label: 'sleep.fleet.build',
  icon: IconRocket,
  run: () => openDialog(<BuildDialog />),
};
export const SHIP_FIGHT: Action = {
  label: 'sleep.fleet.fight',
  icon: IconUfo,
  run: () => openDialog(<FleetDialog />),
};

export function addShipsAction(encounterId: number): Action {
  return {
    label: 'sleep.fleet.add',
    icon: IconUfo,
    run: () => openDialog(<FleetDialog encounterId={encounterId} />),
  };
}
