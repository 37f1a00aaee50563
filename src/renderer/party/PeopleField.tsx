import type { ReactNode } from 'react';
import type { Named } from '#rules/core/words';
import { useWords } from '../api/words';
import type { Binding } from '../controls/fields';
import { Toggle, toggled } from '../controls/Toggle';

export function PeopleField({
  label,
  people,
  value,
  onChange,
}: Binding<number[]> & { label: string; people: Named[] }): ReactNode {
  const { say } = useWords();
  return (
    <div role="group" aria-label={label}>
      <div className="dim small">{label}</div>
      <div className="row wrap">
        {people.map(({ id, name }) => (
          <Toggle
            key={id}
            label={say(name)}
            value={value.includes(id)}
            onChange={(on) => onChange(toggled(value, id, on))}
          />
        ))}
      </div>
    </div>
  );
}
