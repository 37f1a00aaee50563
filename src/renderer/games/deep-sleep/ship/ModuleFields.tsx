import type { ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { MODULE_HARMS, SHIP_CHARACTERISTICS, type ModuleStats } from '#rules/deep-sleep/stats';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, type Binding } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { RoleField } from '../crew/RoleField';

export function ModuleFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t } = useWords();
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const stats: Partial<ModuleStats> = value;
  const set = (patch: Partial<ModuleStats>): void => onChange({ ...value, ...patch });
  const figure = (field: 'energyCost' | 'coreBonus' | 'shield' | 'price'): ReactNode => (
    <NumberField
      label={t(`field.${field}`)}
      placeholder="0"
      value={stats[field] || null}
      onChange={(amount) => set({ [field]: amount ?? 0 })}
    />
  );
  return (
    <>
      <div className="fields">
        {figure('energyCost')}
        <RoleField value={stats.crewRole ?? null} onChange={(crewRole) => set({ crewRole })} />
        {figure('price')}
      </div>
      <div className="fields">
        {figure('coreBonus')}
        {figure('shield')}
        <TextField
          label={t('field.damage')}
          placeholder={t('value.none')}
          value={stats.damage ?? ''}
          onChange={(text) => set({ damage: text || null })}
        />
      </div>
      <div className="fields" style={{ alignItems: 'end' }}>
        <ChoiceField
          label={t('field.boosts')}
          options={[
            { value: null, label: t('value.none') },
            ...optionsOf(SHIP_CHARACTERISTICS, (field) => t(`field.${field}`)),
          ]}
          value={stats.boosts ?? null}
          onChange={(boosts) => set({ boosts })}
        />
        <ChoiceField
          label={t('field.harm')}
          options={optionsOf(MODULE_HARMS, (harm) =>
            t(harm === 'none' ? 'value.none' : `sleep.modules.${harm}`),
          )}
          value={stats.harm ?? 'none'}
          onChange={(harm) => set({ harm })}
        />
        <div style={{ paddingBottom: 6 }}>
          <CheckField
            label={t('sleep.stealthMode')}
            value={stats.stealth ?? false}
            onChange={(stealth) => set({ stealth })}
          />
        </div>
      </div>
    </>
  );
}
