import { SegmentedControl } from '@mantine/core';
import { IconDice5, IconRocket, IconTool } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Place } from '#rules/common/model/records';
import { DAY } from '#rules/core/time';
import { readSpan } from '#rules/core/typed-time';
import { PLAIN, type Approach } from '#rules/deep-sleep/crew/approach';
import { SHIP_CHARACTERISTICS, type ShipCharacteristic } from '#rules/deep-sleep/stats';
import { attempt } from '../../../api/commands';
import { useLiveQuery, useView } from '../../../api/queries';
import { QuoteFacts } from '../../../parts/voyages/QuoteFacts';
import { useSystemOptions } from '../../../parts/voyages/ship-dialogs';
import { FormDialog, openDialog } from '../../../ui/Dialog';
import type { Action } from '../../../ui/actions';
import {
  ChoiceField,
  optionsOf,
  recordOptions,
  SpanField,
  TextField,
  useDraft,
  type Binding,
  type Option,
} from '../../../ui/fields';
import { useDialogKeys } from '../../../ui/use-shortcuts';
import { useWords } from '../../../ui/words';
import { complicationKeys, LiveOdds } from '../rolls';
import { ApproachFields, forAnother, useStationMaker, type Maker } from './ApproachFields';

const USUAL_TRIP = 3 * DAY;

function Given(props: Binding<Approach> & { maker: Maker }): ReactNode {
  useDialogKeys(complicationKeys(props));
  return <ApproachFields {...props} />;
}

function ShipCheckDialog({ ship, field }: { ship: Place; field: ShipCharacteristic }): ReactNode {
  const { t, say } = useWords();
  const { values, bind, set } = useDraft({ characteristic: field, given: PLAIN });
  const pick = (characteristic: ShipCharacteristic): void =>
    set({ characteristic, given: forAnother(values.given) });
  useDialogKeys(
    SHIP_CHARACTERISTICS.map((characteristic, index) => ({
      strokes: [`${index + 1}`],
      run: () => pick(characteristic),
    })),
  );
  const input = { ...values.given, placeId: ship.id, characteristic: values.characteristic };
  return (
    <FormDialog
      focusSubmit
      title={`${say(ship.name)}: ${t('check.title')}`}
      width={760}
      submitLabel={t('dice.roll')}
      onSubmit={() => attempt('deep-sleep.shipCheck', input)}
      aside={<span className="dim small">{t('sleep.ship.keys')}</span>}
    >
      <SegmentedControl
        aria-label={t('field.characteristic')}
        data={optionsOf(SHIP_CHARACTERISTICS, (each) => t(`field.${each}`))}
        value={values.characteristic}
        onChange={pick}
      />{' '}
      <Given maker={useStationMaker(ship.id, values.characteristic)} {...bind('given')} />
      <LiveOdds outcome={useLiveQuery('deep-sleep.shipOdds', input)} />
    </FormDialog>
  );
}

function JumpDialog({ ship, toId }: { ship: Place; toId: number | null }): ReactNode {
  const { t, say, span } = useWords();
  const { values, bind } = useDraft({ toId, destination: '', length: span(USUAL_TRIP), given: PLAIN });
  const systems = useSystemOptions().filter(
    ({ value }) => (ship.systemId ?? ship.voyageId) !== null && value !== ship.systemId,
  );
  const quote = useLiveQuery(
    'voyage.quote',
    values.toId === null ? null : { placeId: ship.id, toId: values.toId },
  );
  const input = { ...values.given, placeId: ship.id };
  return (
    <FormDialog
      title={`${say(ship.name)}: ${t('sleep.ship.jump')}`}
      width={640}
      submitLabel={t('sleep.ship.jumpNow')}
      onSubmit={() =>
        attempt('deep-sleep.jump', {
          ...input,
          ...(values.toId === null
            ? { seconds: readSpan(values.length), destination: values.destination.trim() || undefined }
            : { toId: values.toId }),
        })
      }
    >
      {systems.length > 0 && (
        <ChoiceField
          label={t('field.systemId')}
          options={[{ value: null, label: t('sleep.ship.offChart') }, ...systems]}
          {...bind('toId')}
        />
      )}
      {values.toId === null ? (
        <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
          <TextField first label={t('sleep.ship.destination')} {...bind('destination')} />
          <SpanField label={t('sleep.ship.trip')} {...bind('length')} />
        </div>
      ) : (
        <QuoteFacts outcome={quote} />
      )}{' '}
      <Given maker={useStationMaker(ship.id, 'hypernavigation')} {...bind('given')} />
      <LiveOdds
        outcome={useLiveQuery('deep-sleep.shipOdds', { ...input, characteristic: 'hypernavigation' })}
      />
    </FormDialog>
  );
}

/** Who can make a repair roll: the engineer first, and the ship itself last. */
export function useRepairers(placeId: number): Option<number | null>[] {
  const { t, say } = useWords();
  const { people } = useView('view.place', { id: placeId });
  const engineer = useView('view.deep-sleep.ship', { id: placeId }).stations.find(
    ({ role, manned }) => role === 'engineer' && manned,
  )?.officer;
  const others = recordOptions(
    people.filter(({ id }) => id !== engineer?.id),
    say,
  );
  const itself = { value: null, label: t('sleep.ship.bySystems') };
  return engineer ? [...recordOptions([engineer], say), ...others, itself] : [itself, ...others];
}

function FieldRepairDialog({ ship }: { ship: Place }): ReactNode {
  const { t, say } = useWords();
  const repairers = useRepairers(ship.id);
  const [workerId, setWorkerId] = useState(repairers[0]?.value ?? null);
  const [given, setGiven] = useState(PLAIN);
  const station = useStationMaker(ship.id, 'systems');
  const input = { ...given, placeId: ship.id, workerId };
  return (
    <FormDialog
      focusSubmit
      title={`${say(ship.name)}: ${t('sleep.ship.fieldRepair')}`}
      width={640}
      submitLabel={t('dice.roll')}
      onSubmit={() => attempt('deep-sleep.fieldRepair', input)}
    >
      <ChoiceField
        label={t('check.who')}
        options={repairers}
        value={workerId}
        onChange={(id) => {
          setWorkerId(id);
          setGiven(forAnother(given));
        }}
      />{' '}
      <Given
        maker={
          workerId === null
            ? station
            : { placeId: ship.id, officerId: workerId, skill: 'repair', characteristic: 'mind' }
        }
        value={given}
        onChange={setGiven}
      />
      <LiveOdds outcome={useLiveQuery('deep-sleep.repairOdds', input)} />
      <p className="dim">{t('sleep.ship.fieldRepair.about')}</p>
    </FormDialog>
  );
}

export function shipCheckAction(ship: Place, field: ShipCharacteristic = 'sensors'): Action {
  return {
    label: 'check.title',
    icon: IconDice5,
    run: () => openDialog(<ShipCheckDialog ship={ship} field={field} />),
  };
}

export function jumpAction(ship: Place, toId: number | null = null): Action {
  return {
    label: 'sleep.ship.jump',
    icon: IconRocket,
    run: () => openDialog(<JumpDialog ship={ship} toId={toId} />),
  };
}

export function fieldRepairAction(ship: Place): Action {
  return {
    label: 'sleep.ship.fieldRepair',
    icon: IconTool,
    run: () => openDialog(<FieldRepairDialog ship={ship} />),
  };
}
