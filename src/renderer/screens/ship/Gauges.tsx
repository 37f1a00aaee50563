import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Gauge } from '#rules/common/model/records';
import type { PlaceView } from '#rules/common/ships/views';
import { attempt, send } from '../../api/commands';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { Fact, Panel } from '../../ui/Panel';
import { lowTone, Pips } from '../../ui/Pips';
import { ActionButtons, IconButton } from '../../ui/actions';
import { CheckField, NumberField, TextField, useDraft } from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';

function GaugeDialog({ placeId }: { placeId: number }): ReactNode {
  const { t } = useWords();
  const { values, bind, set } = useDraft<{
    name: string;
    value: number | null;
    max: number | null;
    role: Gauge['role'];
  }>({ name: '', value: null, max: null, role: 'other' });
  const { name, value, max, role } = values;
  return (
    <FormDialog
      title={t('gauges.add')}
      submitLabel={t('action.add')}
      onSubmit={() =>
        attempt('gauge.add', {
          placeId,
          name,
          max,
          value: required(value ?? max, 'value'),
          role,
        })
      }
    >
      <TextField first label={t('field.name')} placeholder={t('gauges.example')} {...bind('name')} />
      <div className="fields">
        <NumberField label={t('field.value')} {...bind('value')} />
        <NumberField label={t('field.max')} placeholder={t('value.none')} {...bind('max')} />
      </div>
      <CheckField
        label={t('gauges.isAir')}
        value={role === 'air'}
        onChange={(on) => set({ role: on ? 'air' : 'other' })}
      />
      <CheckField
        label={t('gauges.isFuel')}
        value={role === 'fuel'}
        onChange={(on) => set({ role: on ? 'fuel' : 'other' })}
      />
      <CheckField
        label={t('gauges.isFood')}
        value={role === 'food'}
        onChange={(on) => set({ role: on ? 'food' : 'other' })}
      />
    </FormDialog>
  );
}

function GaugeLine({ gauge: { id, name, value, max } }: { gauge: Gauge }): ReactNode {
  const { t, say } = useWords();
  return (
    <Fact
      label={
        <InlineText
          label={t('field.name')}
          value={name}
          onSave={(text) => attempt('gauge.edit', { id, name: text })}
        />
      }
    >
      <span className="row grow">
        {max !== null && (
          <Pips
            large
            label={t('gauges.level', { name })}
            value={value}
            max={max}
            tone={lowTone(value, max)}
            onChange={(level) => send('gauge.edit', { id, value: level })}
          />
        )}
      </span>
      <span className="figure">
        <InlineNumber
          label={say(name)}
          value={value}
          onSave={(level) => attempt('gauge.edit', { id, value: level })}
        />
        /
        <InlineNumber
          label={`${say(name)}: ${t('field.max')}`}
          value={max}
          onSave={(limit) => attempt('gauge.edit', { id, max: limit })}
        />
      </span>
      <IconButton
        label={t('action.removeOf', { name })}
        icon={IconX}
        run={() => send('gauge.remove', { id })}
      />
    </Fact>
  );
}

export function Gauges({ place }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  return (
    <Panel
      title={t('gauges.title')}
      actions={
        <ActionButtons
          actions={[
            {
              label: 'gauges.add',
              icon: IconPlus,
              run: () => openDialog(<GaugeDialog placeId={place.id} />),
            },
          ]}
        />
      }
    >
      <dl className="facts">
        {place.gauges.map((gauge) => (
          <GaugeLine key={gauge.id} gauge={gauge} />
        ))}
      </dl>
      <p className="hint small">{t('gauges.about')}</p>
    </Panel>
  );
}
