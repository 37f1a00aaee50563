// The part of an order that every kind of job shares: who does it, and by when it is wanted.
import type { ReactNode } from 'react';
import type { RosterView } from '#rules/common/crew/views';
import { DAY } from '#rules/core/time';
import { parseWait } from '#rules/core/typed-time';
import { useStatus, useView } from '../../api/queries';
import { CheckField, ChoiceField, optionsOf, SpanField, type Binding, type Option } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { useNearness } from '../places/nearness';

export interface Staffing {
  workerId: number | null;
  autoRefill: boolean;
  whenBusy: 'queue' | 'switch';
  goThere: boolean;
  walk: boolean;
  roomId?: number;
}

export function useWorkerOptions(): Option<number | null>[] {
  const { t, say } = useWords();
  const options = useView('view.roster', {}).map(({ id, name, task }) => ({
    value: id,
    label: task ? t('jobs.busyWorker', { name }) : say(name),
  }));
  return [...options, { value: null, label: t('jobs.nobody') }];
}

/** The likeliest worker: a player's character who is free, above all the owner of the thing or whoever was just sent out to it. */
export function useFirstStaffing(nearId?: number): Staffing {
  const near = useNearness(nearId);
  const rank = (who: RosterView): number =>
    (who.away ? 16 : 0) +
    (near(who.placeId) ? 0 : 16) +
    (who.type === 'player' ? 0 : 8) +
    (who.task || who.status !== 'active' ? 4 : 0) -
    (who.id === nearId ? 2 : 0) -
    (who.placeId === nearId && (who.nextZone ?? who.zone) !== 'inside' ? 1 : 0);
  const [worker] = useView('view.roster', {}).toSorted((a, b) => rank(a) - rank(b));
  return { workerId: worker?.id ?? null, autoRefill: false, whenBusy: 'queue', goThere: true, walk: true };
}

export function StaffingFields({
  value,
  onChange,
  exceptJobId,
  targetId,
}: Binding<Staffing> & { exceptJobId?: number; targetId?: number | null }): ReactNode {
  const { t, say } = useWords();
  const worker = useView('view.roster', {}).find(({ id }) => id === value.workerId);
  const options = useWorkerOptions();
  const { suitAir } = useStatus().campaign;
  const { placeId = null, roomId = null } =
    useView('view.wearables', {}).find(({ id }) => id === targetId) ?? {};
  const elsewhere =
    worker !== undefined &&
    placeId !== null &&
    (placeId !== (worker.nextPlaceId ?? worker.placeId) || (roomId !== null && roomId !== worker.roomId));
  return (
    <>
      <div>
        <ChoiceField
          label={t('jobs.worker')}
          options={options}
          value={value.workerId}
          onChange={(workerId) => onChange({ ...value, workerId })}
        />
        {worker && (
          <div className="dim small">{t('jobs.site', { spot: say(worker.nextSpot ?? worker.spot) })}</div>
        )}
      </div>
      {worker?.task && worker.task.id !== exceptJobId && (
        <ChoiceField
          label={t('jobs.whenBusy')}
          options={optionsOf(['queue', 'switch'] as const, (choice) => t(`prompt.busy.${choice}`))}
          value={value.whenBusy}
          onChange={(whenBusy) => onChange({ ...value, whenBusy })}
        />
      )}
      {elsewhere && (
        <CheckField
          label={t('jobs.goThere')}
          value={value.goThere}
          onChange={(goThere) => onChange({ ...value, goThere })}
        />
      )}
      {suitAir && (worker?.seal || (elsewhere && value.goThere)) && (
        <CheckField
          label={t('jobs.autoRefill')}
          value={value.autoRefill}
          onChange={(autoRefill) => onChange({ ...value, autoRefill })}
        />
      )}
    </>
  );
}

export function useFirstDeadline(): string {
  return useWords().span(DAY);
}

/** The moment that a typed "within" comes to, if it can be read. */
export function useDeadline(within: string): number | undefined {
  const { now, campaign } = useStatus();
  const seconds = parseWait(within, now, campaign);
  return seconds === undefined ? undefined : now + seconds;
}

export function DeadlineField(binding: Binding<string>): ReactNode {
  const { t, moment } = useWords();
  const deadline = useDeadline(binding.value);
  return (
    <div>
      <SpanField label={t('jobs.within')} from={useStatus().now} {...binding} />
      {deadline !== undefined && <div className="dim small">{moment(deadline)}</div>}
    </div>
  );
}
