import { IconCirclePlus, IconDice5, IconFileImport } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { CLUSTER_SIZE } from '#rules/common/chart/cluster';
import type { StarSystem } from '#rules/common/model/chart-records';
import { hexesBetween, hexLabel, isOnGrid, type Hex } from '#rules/common/model/hexes';
import { PLACE_TYPES, type Place } from '#rules/common/model/records';
import { reject } from '#rules/core/rejection';
import { readSpan } from '#rules/core/typed-time';
import { attempt } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { startImport } from '../../parts/exchange/actions';
import { go } from '../../parts/routes/route';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { InlineText } from '../../ui/Inline';
import type { Action } from '../../ui/actions';
import {
  ChoiceField,
  NumberField,
  optionsOf,
  recordOptions,
  SpanField,
  TextField,
  useDraft,
} from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';

function readHex(text: string): Hex {
  const [, column, row] = /^(\d\d?)[ ,.-]?(\d\d)$/.exec(text.trim()) ?? [];
  const hex = { column: Number(column), row: Number(row) };
  return isOnGrid(hex) ? hex : reject('error.chart.badHex', { text: text.slice(0, 20) });
}

export function HexField({ system }: { system: StarSystem }): ReactNode {
  const { t } = useWords();
  return (
    <span className="figure dim">
      <InlineText
        label={t('chart.hex')}
        value={hexLabel(system)}
        onSave={(text) => attempt('system.edit', { id: system.id, ...readHex(text) })}
      />
    </span>
  );
}

function SystemDialog(): ReactNode {
  const { t } = useWords();
  const { values, bind } = useDraft({ name: '', hex: '' });
  return (
    <FormDialog
      title={t('field.systemId')}
      submitLabel={t('action.create')}
      onSubmit={() => attempt('system.create', { name: values.name, ...readHex(values.hex) })}
      onDone={({ id }) => go('chart', id)}
    >
      <div className="fields" style={{ gridTemplateColumns: '3fr 1fr' }}>
        <TextField first label={t('field.name')} {...bind('name')} />
        <TextField label={t('chart.hex')} placeholder="0101" {...bind('hex')} />
      </div>
    </FormDialog>
  );
}

function ClusterDialog(): ReactNode {
  const { t } = useWords();
  const [count, setCount] = useState<number | null>(CLUSTER_SIZE.usual);
  return (
    <FormDialog
      title={t('chart.cluster')}
      submitLabel={t('action.create')}
      onSubmit={() => attempt('generate.cluster', { count: required(count, 'count') })}
      onDone={({ ids }) => go('chart', ids[0])}
    >
      <NumberField
        first
        label={t('chart.systems')}
        description={`${CLUSTER_SIZE.least}–${CLUSTER_SIZE.most}`}
        value={count}
        onChange={setCount}
      />
    </FormDialog>
  );
}

function LaneDialog({ from }: { from: StarSystem }): ReactNode {
  const { t, say } = useWords();
  const others = useView('view.systems', {})
    .filter(({ id }) => id !== from.id)
    .toSorted((a, b) => hexesBetween(from, a) - hexesBetween(from, b));
  const { values, bind } = useDraft<{ toId: number; time: string; fuel: number | null }>({
    toId: others[0]?.id ?? from.id,
    time: '',
    fuel: null,
  });
  const { toId, time, fuel } = values;
  return (
    <FormDialog
      title={`${say(from.name)}: ${t('chart.tool.lane')}`}
      width={540}
      submitLabel={t('action.create')}
      onSubmit={() =>
        attempt('lane.create', {
          fromId: from.id,
          toId,
          fuel: fuel ?? undefined,
          seconds: time.trim() === '' ? undefined : readSpan(time),
        })
      }
    >
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr 1fr' }}>
        <ChoiceField
          first
          label={t('voyage.to')}
          options={others.map((other) => ({
            value: other.id,
            label: `${hexLabel(other)} ${say(other.name)}`,
          }))}
          {...bind('toId')}
        />
        <SpanField label={t('voyage.time')} {...bind('time')} />
        <NumberField label={t('field.fuel')} {...bind('fuel')} />
      </div>
      <p className="dim">{t('chart.lane.about')}</p>
    </FormDialog>
  );
}

function PlaceHereDialog({ system }: { system: StarSystem }): ReactNode {
  const { t, say } = useWords();
  const { storeId } = useStatus().campaign;
  const places = useView('view.places', {}).filter(
    ({ id, archived, systemId }) => !archived && systemId !== system.id && id !== storeId,
  );
  const { values, bind } = useDraft<{ id: number | null; name: string; type: Place['type'] }>({
    id: places.find(({ systemId, voyageId }) => (systemId ?? voyageId) === null)?.id ?? null,
    name: '',
    type: 'station',
  });
  const { id, name, type } = values;
  return (
    <FormDialog<unknown>
      title={`${say(system.name)}: ${t('chart.places')}`}
      submitLabel={t('action.add')}
      onSubmit={() =>
        id === null
          ? attempt('place.create', { name, type, ours: false, systemId: system.id })
          : attempt('place.edit', { id, systemId: system.id })
      }
    >
      <ChoiceField
        first
        label={t('eva.place')}
        options={[{ value: null, label: t('chart.newPlace') }, ...recordOptions(places, say)]}
        {...bind('id')}
      />
      {id === null && (
        <div className="fields">
          <TextField label={t('field.name')} {...bind('name')} />
          <ChoiceField
            label={t('field.type')}
            options={optionsOf(PLACE_TYPES, (each) => t(`ship.type.${each}`))}
            {...bind('type')}
          />
        </div>
      )}
    </FormDialog>
  );
}

export const NEW_SYSTEM: Action = {
  label: 'chart.addSystem',
  icon: IconCirclePlus,
  run: () => openDialog(<SystemDialog />),
};
export const NEW_CLUSTER: Action = {
  label: 'chart.generate',
  icon: IconDice5,
  run: () => openDialog(<ClusterDialog />),
};
export const IMPORT_SECTOR: Action = {
  label: 'chart.import',
  icon: IconFileImport,
  run: () => startImport(),
};

export function openLaneDialog(from: StarSystem): void {
  openDialog(<LaneDialog from={from} />);
}

export function openPlaceHere(system: StarSystem): void {
  openDialog(<PlaceHereDialog system={system} />);
}
