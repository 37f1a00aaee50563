import type { ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { digitAt } from '../../ui/KeyCap';
import { Toggle, toggled } from '../../ui/Toggle';
import { ChoiceField, recordOptions, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

/** Anyone further down waits in a list until chosen. */
const MOST_AT_HAND = 12;

export function PeopleField({
  label,
  people,
  numbered,
  value,
  onChange,
}: Binding<number[]> & { label: string; people: Named[]; numbered?: boolean }): ReactNode {
  const { t, say } = useWords();
  const atHand = people.filter(({ id }, index) => index < MOST_AT_HAND || value.includes(id));
  const others = people.filter((who) => !atHand.includes(who));
  return (
    <div role="group" aria-label={label}>
      <div className="dim small">{label}</div>
      <div className="row wrap">
        {atHand.map(({ id, name }, index) => (
          <Toggle
            key={id}
            label={say(name)}
            stroke={numbered ? digitAt(index) : undefined}
            value={value.includes(id)}
            onChange={(on) => onChange(toggled(value, id, on))}
          />
        ))}
        {others.length > 0 && (
          <ChoiceField
            bare
            label={t('party.others')}
            options={[{ value: null, label: t('party.others') }, ...recordOptions(others, say)]}
            value={null}
            onChange={(id) => id !== null && onChange([...value, id])}
          />
        )}
      </div>
    </div>
  );
}
