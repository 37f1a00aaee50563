import type { ReactNode } from 'react';
import { idealPerk, starterIndex, starterPerks } from '#rules/starlight/content/perks';
import { isTwoSided } from '#rules/starlight/perks';
import {
  CHARACTERISTICS,
  MOST_CHANGE,
  type Characteristic,
  type Perk,
  type PerkFace,
} from '#rules/starlight/stats';
import { Stepper } from '../../ui/Stepper';
import { ChoiceField, optionsOf, TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export const BLANK_DRAWBACK: PerkFace = { name: '', description: '', dice: -1 };

export function ownPerk(kind: Perk['kind']): Perk {
  if (kind === 'ideal') return idealPerk('action', 1);
  const twoSided = isTwoSided(kind);
  return {
    kind,
    ...BLANK_DRAWBACK,
    dice: twoSided ? 1 : -1,
    characteristic: null,
    drawback: twoSided ? BLANK_DRAWBACK : null,
  };
}

/** A drawback that was left without a name is not there. */
export function settled(perk: Perk): Perk {
  const name = perk.drawback?.name;
  return typeof name === 'string' && name.trim() === '' ? { ...perk, drawback: null } : perk;
}

export function StarterChoice({
  label,
  bare,
  value,
  onChange,
}: Binding<Perk> & { label: string; bare?: boolean }): ReactNode {
  const { t, say } = useWords();
  const starters = starterPerks(value.kind);
  return (
    <ChoiceField
      label={label}
      bare={bare}
      options={[
        ...starters.map(({ name, drawback }, index) => ({
          value: index,
          label: [name, ...(drawback ? [drawback.name] : [])].map(say).join(' / '),
        })),
        { value: -1, label: t('starlight.own') },
      ]}
      value={starterIndex(value)}
      onChange={(index) => onChange(starters[index] ?? ownPerk(value.kind))}
    />
  );
}

/** A starter name follows the characteristic; one that the GM has typed stays. */
export function raising(perk: Perk, characteristic: Characteristic): Perk {
  const name = typeof perk.name === 'string' ? perk.name : idealPerk(characteristic, perk.dice).name;
  return { ...perk, characteristic, name };
}

export function IdealChoice({ label, value, onChange }: Binding<Perk> & { label: string }): ReactNode {
  const { t } = useWords();
  return (
    <ChoiceField
      label={label}
      options={optionsOf(CHARACTERISTICS, (each) => t(`field.${each}`))}
      value={value.characteristic ?? 'action'}
      onChange={(characteristic) => onChange(raising(value, characteristic))}
    />
  );
}

export function FaceFields({ label, value, onChange }: Binding<PerkFace> & { label: string }): ReactNode {
  const { t } = useWords();
  return (
    <div className="column tight" role="group" aria-label={label}>
      <div className="fields" style={{ gridTemplateColumns: '1fr max-content', alignItems: 'end' }}>
        <TextField label={label} value={value.name} onChange={(name) => onChange({ ...value, name })} />
        <div style={{ paddingBottom: 4 }}>
          <Stepper
            most={MOST_CHANGE}
            label={t('starlight.perk.dice')}
            about={t('starlight.perk.dice.about')}
            value={value.dice}
            onChange={(dice) => onChange({ ...value, dice })}
          />
        </div>
      </div>
      <TextField
        label={t('starlight.perk.when')}
        value={value.description}
        onChange={(description) => onChange({ ...value, description })}
      />
    </div>
  );
}
