import type { ReactNode } from 'react';
import type { Item, Stats } from '#rules/common/model/records';
import { POOLS, type ItemStats } from '#rules/deep-sleep/stats';
import { useView } from '../../api/queries';
import { ChoiceField, optionsOf, TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { knownSkills } from './crew/skill-options';

export function ItemFields({ role, value, onChange }: Binding<Stats> & { role: Item['role'] }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const skills = knownSkills(useView('view.people', {}), words);
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const { damage = null, harms = 'health', skill = 'melee' }: Partial<ItemStats> = value;
  const set = (patch: Partial<ItemStats>): void => onChange({ ...value, ...patch });
  return (
    (role === 'weapon' || damage !== null) && (
      <div className="fields">
        <TextField
          label={t('field.damage')}
          placeholder="2d6"
          value={damage ?? ''}
          onChange={(text) => set({ damage: text || null })}
        />
        <ChoiceField
          label={t('field.harms')}
          options={optionsOf(POOLS, (pool) => t(`sleep.harms.${pool}`))}
          value={harms}
          onChange={(pool) => set({ harms: pool })}
        />
        <ChoiceField
          label={t('field.skill')}
          options={skills.map(({ code, name }) => ({ value: code, label: say(name) }))}
          value={skill}
          onChange={(code) => set({ skill: code })}
        />
      </div>
    )
  );
}
