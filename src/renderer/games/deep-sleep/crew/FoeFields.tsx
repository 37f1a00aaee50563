import type { ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { AVERAGE, CHARACTERISTICS, type CharacterStats } from '#rules/deep-sleep/stats';
import { NumberField, type Binding } from '../../../ui/fields';
import { useWords } from '../../../ui/words';

export function FoeFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t, say } = useWords();
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const stats: Partial<CharacterStats> = value;
  return (
    <>
      <div className="fields">
        {CHARACTERISTICS.map((field) => (
          <NumberField
            key={field}
            label={t(`field.${field}`)}
            placeholder={String(AVERAGE)}
            value={stats[field] ?? null}
            onChange={(score) => onChange({ ...value, [field]: score ?? undefined })}
          />
        ))}
      </div>
      {stats.skills && (
        <p className="dim">
          {t('field.skills')}: {say(stats.skills.map(({ name, level }) => `${say(name)} ${level}`))}
        </p>
      )}
    </>
  );
}
