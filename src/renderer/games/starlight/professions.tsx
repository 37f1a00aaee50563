import type { ReactNode } from 'react';
import type { Text } from '#rules/core/words';
import { profession, PROFESSIONS, shippedProfession, type Profession } from '#rules/starlight/professions';
import type { Translator } from '#words/translator';
import { ChoiceField, optionsOf, TextField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export function aboutProfession(name: Text | null, { t }: Translator): string {
  const id = shippedProfession(name);
  return id ? t(`starlight.profession.${id}.about`) : '';
}

interface ProfessionProps extends Binding<Text | null> {
  label: string;
  bare?: boolean;
  required?: boolean;
}

/** One of the twenty, or none. Choosing "my own" gives a name to type over. */
export function ProfessionChoice({ value, onChange, required, ...field }: ProfessionProps): ReactNode {
  const { t, language } = useWords();
  const shipped = optionsOf(PROFESSIONS, (id) => t(`starlight.profession.${id}`));
  return (
    <ChoiceField<Profession | 'own' | null>
      {...field}
      options={[
        ...(required ? [] : [{ value: null, label: t('value.none') }]),
        ...shipped.toSorted((a, b) => a.label.localeCompare(b.label, language)),
        { value: 'own', label: t('starlight.own') },
      ]}
      value={value === null ? null : (shippedProfession(value) ?? 'own')}
      onChange={(id) => onChange(id === 'own' ? t('starlight.profession.own') : id && profession(id))}
    />
  );
}

export function isOwnProfession(name: Text | null): name is Text {
  return name !== null && !shippedProfession(name);
}

export function ProfessionField({ label, value, onChange }: ProfessionProps): ReactNode {
  const words = useWords();
  return (
    <div className="column tight">
      <ProfessionChoice label={label} value={value} onChange={onChange} />
      {isOwnProfession(value) ? (
        <TextField label={words.t('field.name')} value={value} onChange={onChange} />
      ) : (
        <span className="dim small">{aboutProfession(value, words)}</span>
      )}
    </div>
  );
}
