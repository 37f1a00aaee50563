import type { ReactNode } from 'react';
import type { Item, Stats } from '#rules/common/model/records';
import { ABILITIES, ATTACK_KINDS, type ItemStats } from '#rules/ring/stats';
import { CheckField, ChoiceField, NumberField, optionsOf, TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export function ItemFields({ role, value, onChange }: Binding<Stats> & { role: Item['role'] }): ReactNode {
  const { t } = useWords();
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const {
    attack = null,
    damage = '',
    attackAbility = null,
    armor = 0,
    armorAgainst = null,
    heavy = false,
    shield = false,
    thrusters = false,
  }: Partial<ItemStats> = value;
  const set = (patch: Partial<ItemStats>): void => onChange({ ...value, ...patch });
  const kinds = optionsOf(ATTACK_KINDS, (kind) => t(`ring.attack.${kind}`));
  if (role === 'armor' || role === 'suit') {
    return (
      <div className="fields" style={{ alignItems: 'end' }}>
        <NumberField
          label={t('field.armor')}
          value={armor}
          onChange={(bonus) => set({ armor: bonus ?? 0 })}
        />
        <ChoiceField
          label={t('field.armorAgainst')}
          options={[{ value: null, label: t('ring.attack.any') }, ...kinds]}
          value={armorAgainst}
          onChange={(kind) => set({ armorAgainst: kind })}
        />
        {role === 'armor' && (
          <CheckField
            label={t('field.shield')}
            value={shield}
            onChange={(checked) => set({ shield: checked })}
          />
        )}
        {role === 'suit' && (
          <CheckField
            label={t('field.heavy')}
            value={heavy}
            onChange={(checked) => set({ heavy: checked })}
          />
        )}
      </div>
    );
  }
  if (role === 'gear' && attack === null)
    return (
      <CheckField
        label={t('field.thrusters')}
        value={thrusters}
        onChange={(checked) => set({ thrusters: checked })}
      />
    );
  return (
    (role === 'weapon' || attack !== null) && (
      <div className="fields">
        <ChoiceField
          label={t('field.attack')}
          options={[{ value: null, label: t('value.none') }, ...kinds]}
          value={attack}
          onChange={(kind) => set({ attack: kind })}
        />
        <TextField
          label={t('field.damage')}
          placeholder="1d6"
          value={damage}
          onChange={(text) => set({ damage: text })}
        />
        <ChoiceField
          label={t('field.attackAbility')}
          options={[
            { value: null, label: t('ring.attack.usualAbility') },
            ...optionsOf(ABILITIES, (ability) => t(`field.${ability}`)),
          ]}
          value={attackAbility}
          onChange={(ability) => set({ attackAbility: ability })}
        />
      </div>
    )
  );
}
