import type { ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { SLOT_SIDES, SLOTS } from '#rules/starlight/professions';
import { CHARACTERISTICS, STARTING_LEVEL, type CharacterStats } from '#rules/starlight/stats';
import { CheckField, NumberField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { NPC_FLAGS } from './character';
import { ProfessionField } from './professions';

export function FoeFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t } = useWords();
  const own: Partial<CharacterStats> = value;
  return (
    <>
      <div className="fields">
        {CHARACTERISTICS.map((each) => (
          <NumberField
            key={each}
            label={t(`field.${each}`)}
            placeholder={String(STARTING_LEVEL)}
            value={own[each] ?? null}
            onChange={(level) => onChange({ ...value, [each]: level ?? undefined })}
          />
        ))}
      </div>
      <div className="fields">
        {SLOTS.map((slot) => (
          <ProfessionField
            key={slot}
            label={`${t(`field.${slot}Profession`)}, d${SLOT_SIDES[slot]}`}
            value={own[`${slot}Profession`] ?? null}
            onChange={(name) => onChange({ ...value, [`${slot}Profession`]: name })}
          />
        ))}
      </div>
      <div className="row wrap" style={{ gap: '6px 18px' }}>
        {NPC_FLAGS.map((flag) => (
          <CheckField
            key={flag}
            label={t(`field.${flag}`)}
            value={own[flag] ?? false}
            onChange={(on) => onChange({ ...value, [flag]: on })}
          />
        ))}
      </div>
    </>
  );
}
