// What every dialog for a 3d6 roll shows: the GM's say on it, and its odds.
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Message } from '#rules/core/words';
import type { Approach } from '#rules/deep-sleep/crew/approach';
import type { RollOdds } from '#rules/deep-sleep/under-roll';
import { Warning } from '../../ui/Dialog';
import { Odds } from '../../ui/Odds';
import { Stepper } from '../../ui/Stepper';
import { Toggle } from '../../ui/Toggle';
import type { Binding } from '../../ui/fields';
import type { Shortcut } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';

/** Plus makes a roll harder and minus easier, as in the other games. */
export function complicationKeys<Value extends Approach>({ value, onChange }: Binding<Value>): Shortcut[] {
  const shift = (step: number) => () =>
    onChange({ ...value, complications: Math.max(0, value.complications + step) });
  return [
    { strokes: ['plus'], run: shift(1) },
    { strokes: ['-'], run: shift(-1) },
  ];
}

export function CircumstanceFields({ value, onChange }: Binding<Approach>): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Stepper
        label={t('field.complications')}
        least={0}
        value={value.complications}
        onChange={(complications) => onChange({ ...value, complications })}
      />
      <Stepper
        label={t('sleep.check.bonus')}
        least={0}
        value={value.bonus}
        onChange={(bonus) => onChange({ ...value, bonus })}
      />
      <Toggle
        against
        label={t('sleep.check.beyondControl')}
        title={t('sleep.check.beyondControl.about')}
        value={value.beyondControl}
        onChange={(beyondControl) => onChange({ ...value, beyondControl })}
      />
      {!value.beyondControl && (
        <Toggle
          label={t('field.rerollSuccess')}
          title={t('sleep.check.rerollSuccess.about')}
          value={value.rerollSuccess ?? false}
          onChange={(rerollSuccess) => onChange({ ...value, rerollSuccess })}
        />
      )}
    </>
  );
}

export function Target({
  odds: { target, working },
}: {
  odds: Pick<RollOdds, 'target' | 'working'>;
}): ReactNode {
  const { say } = useWords();
  return (
    <span className="flow">
      <span className="figure strong">3d6 ≤ {say(target)}</span>
      {working.code !== 'sum.base' && <span className="dim"> = {say(working)}</span>}
    </span>
  );
}

export function OddsLine({ odds, of }: { odds: RollOdds; of?: string }): ReactNode {
  const { t, percent } = useWords();
  return (
    <div className="row" role="status" aria-label={t('sleep.check.odds')}>
      <span className="grow">
        {of && `${of}: `}
        <Target odds={odds} />
      </span>
      <Odds chance={odds.chance} />
      {odds.withReroll && (
        <span className="dim" style={{ flex: 'none' }}>
          {t('sleep.check.withReroll', { chance: percent(odds.withReroll) })}
        </span>
      )}
    </div>
  );
}

export function Objections({ objections }: { objections: Message[] }): ReactNode {
  const { say } = useWords();
  return objections.map((objection, index) => <Warning key={index}>{say(objection)}</Warning>);
}

export function LiveOdds({
  outcome,
}: {
  outcome: Outcome<RollOdds & { objections: Message[] }> | undefined;
}): ReactNode {
  if (outcome?.status === 'rejected') return <Objections objections={[outcome.reason]} />;
  return (
    outcome?.status === 'done' && (
      <>
        <OddsLine odds={outcome.result} />
        <Objections objections={outcome.result.objections} />
      </>
    )
  );
}
