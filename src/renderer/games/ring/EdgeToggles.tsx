import type { ReactNode } from 'react';
import type { Ruling } from '#rules/ring/edge';
import { Toggle, toggled } from '../../ui/Toggle';
import type { Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

interface EdgeTogglesProps extends Binding<Ruling> {
  /** What the rules hold against this roll. Each can be switched off. */
  gathered: Ruling['waive'];
  voidPoints: number;
}

export function EdgeToggles({ value, onChange, gathered, voidPoints }: EdgeTogglesProps): ReactNode {
  const { t } = useWords();
  const set = (patch: Partial<Ruling>): void => onChange({ ...value, ...patch });
  return (
    <>
      {voidPoints > 0 && (
        <Toggle
          label={t('ring.spendVoid', { points: voidPoints })}
          value={value.spendVoid}
          onChange={(spendVoid) => set({ spendVoid })}
        />
      )}
      <Toggle
        label={t('ring.advantage')}
        value={value.advantage}
        onChange={(advantage) => set({ advantage })}
      />
      <Toggle
        against
        label={t('ring.disadvantage')}
        value={value.disadvantage}
        onChange={(disadvantage) => set({ disadvantage })}
      />
      {gathered.map((reason) => (
        <Toggle
          against
          key={reason}
          label={t(`ring.hindrance.${reason}`)}
          title={t('ring.waive')}
          value={!value.waive.includes(reason)}
          onChange={(on) => set({ waive: toggled(value.waive, reason, !on) })}
        />
      ))}
    </>
  );
}
