import { IconHourglass } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { STOP_RULES, type Countdown } from '#rules/common/model/records';
import { readSpan, readWait } from '#rules/core/typed-time';
import { attempt } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import type { Action } from '../../ui/actions';
import {
  CheckField,
  ChoiceField,
  NumberField,
  optionsOf,
  SpanField,
  TextField,
  useDraft,
} from '../../ui/fields';
import { required } from '../../ui/typed';
import { useWords } from '../../ui/words';

type Target = Pick<Countdown, 'targetId' | 'good'> & { value: string; label: string };

function keyOf({ targetId, good }: Pick<Countdown, 'targetId' | 'good'>): string {
  return `${targetId} ${good}`;
}

/** Every gauge, and every holder's every good. */
function useTargets(): Target[] {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter((place) => !place.archived);
  const holders = useView('view.holders', {});
  const { goods } = useView('view.catalogue', {});
  return [
    { targetId: null, good: null, label: t('countdown.noTarget') },
    ...places.flatMap((place) =>
      place.gauges.map(({ id, name }) => ({
        targetId: id,
        good: null,
        label: `${say(name)} — ${say(place.name)}`,
      })),
    ),
    ...holders.flatMap((holder) =>
      goods.map(({ id, name }) => ({
        targetId: holder.id,
        good: id,
        label: `${t(name)} — ${say(holder.name)}`,
      })),
    ),
  ].map((target) => ({ ...target, value: keyOf(target) }));
}

interface Values extends Pick<Countdown, 'name' | 'times'> {
  wait: string;
  monthly: boolean;
  every: string;
  stop: Countdown['stop'] | undefined;
  target: string;
  change: number | null;
}

export function CountdownDialog({ countdown, at }: { countdown?: Countdown; at?: number }): ReactNode {
  const { t, span, moment, calendar } = useWords();
  const { now } = useStatus();
  const targets = useTargets();
  const { values, bind, set } = useDraft<Values>({
    name: countdown?.name ?? '',
    wait: countdown ? span(countdown.due - now) : at === undefined ? '' : moment(at),
    monthly: Boolean(countdown?.monthDay),
    every: countdown?.every ? span(countdown.every) : '',
    times: countdown?.times ?? null,
    stop: countdown?.stop,
    target: keyOf(countdown ?? { targetId: null, good: null }),
    change: countdown?.change || -1,
  });
  const { targetId = null, good = null } = targets.find(({ value }) => value === values.target) ?? {};

  // Until the GM chooses: something that is used up on a trip should not stop the clock at every tick.
  const stop = values.stop ?? (targetId !== null && values.every.trim() !== '' ? 'whenEmpty' : 'always');

  function submit(): Promise<Outcome> {
    const { name, times, wait, monthly } = values;
    const every = monthly || values.every.trim() === '' ? null : readSpan(values.every);
    const seconds = wait.trim() === '' && every !== null ? every : readWait(wait, now, calendar);
    const change = targetId === null ? 0 : required(values.change, 'change');
    const fields = {
      name,
      seconds,
      every,
      monthly,
      times: every === null && !monthly ? null : times,
      stop,
      targetId,
      good,
      change,
    };
    return countdown
      ? attempt('countdown.edit', { id: countdown.id, ...fields })
      : attempt('countdown.create', fields);
  }

  return (
    <FormDialog
      title={t(countdown ? 'countdown.edit' : 'countdown.new')}
      width={560}
      submitLabel={t(countdown ? 'action.save' : 'action.start')}
      onSubmit={submit}
    >
      <TextField first label={t('field.name')} placeholder={t('countdown.example')} {...bind('name')} />
      <div className="fields">
        <SpanField label={t('countdown.wait')} from={now} {...bind('wait')} />
        {!values.monthly && <SpanField label={t('field.every')} {...bind('every')} />}
        <NumberField label={t('field.times')} placeholder={t('countdown.endless')} {...bind('times')} />
      </div>
      {(at !== undefined || countdown?.monthDay || calendar.calendar !== 'days') && (
        <CheckField label={t('calendar.monthly')} {...bind('monthly')} />
      )}
      <div className="fields" style={{ gridTemplateColumns: '2fr 1fr' }}>
        <ChoiceField label={t('countdown.target')} options={targets} {...bind('target')} />
        {targetId !== null && <NumberField label={t('field.change')} {...bind('change')} />}
      </div>
      <ChoiceField
        label={t('field.stop')}
        options={optionsOf(STOP_RULES, (rule) => t(`countdown.stop.${rule}`))}
        value={stop}
        onChange={(chosen) => set({ stop: chosen })}
      />
    </FormDialog>
  );
}

export const NEW_COUNTDOWN: Action = {
  label: 'countdown.new',
  icon: IconHourglass,
  run: () => openDialog(<CountdownDialog />),
};
