import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { isSwitchable, PLAIN, type Shape } from '#rules/starlight/pool';
import { professionsOf, type Slot } from '#rules/starlight/professions';
import { MOST_CHANGE, statsOf, type PerkFace } from '#rules/starlight/stats';
import { isWounded } from '#rules/starlight/wounds';
import { signed } from '#words/translator';
import { Stepper } from '../../ui/Stepper';
import { Toggle, toggled } from '../../ui/Toggle';
import type { Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { aboutProfession } from './professions';

type ShapeProps = Binding<Shape> & { who: Character };

/** A revival's penalty is on until the GM switches it off. */
export const USUAL_SHAPE: Shape = { ...PLAIN, penalty: true };

/** One profession a roll, so switching one on switches the other off. */
export function ProfessionToggles({
  who,
  usual,
  value,
  onChange,
}: ShapeProps & { usual?: Slot | null }): ReactNode {
  const words = useWords();
  return professionsOf(statsOf(who)).map(({ slot, name, sides }) => (
    <Toggle
      key={slot}
      label={words.t('starlight.pool.profession', { name, sides })}
      title={aboutProfession(name, words)}
      value={(value.profession ?? usual) === slot}
      onChange={(on) => onChange({ ...value, profession: on ? slot : 'none' })}
    />
  ));
}

export function PerkToggles({ who, value, onChange }: ShapeProps): ReactNode {
  const { t, say } = useWords();
  const toggle = (face: PerkFace, list: 'perks' | 'drawbacks', index: number): ReactNode => (
    <Toggle
      key={`${list} ${index}`}
      against={face.dice < 0}
      label={`${say(face.name)} ${signed(face.dice)}`}
      title={say(face.description)}
      value={value[list].includes(index)}
      onChange={(on) => onChange({ ...value, [list]: toggled(value[list], index, on) })}
    />
  );
  return (
    <>
      {statsOf(who).perks.flatMap((perk, index) => [
        perk.kind === 'penalty' ? (
          <Toggle
            key={`penalty ${index}`}
            against
            label={`${say(perk.name)} ${signed(perk.dice)}`}
            title={say(perk.description)}
            value={value.penalty ?? false}
            onChange={(penalty) => onChange({ ...value, penalty })}
          />
        ) : (
          isSwitchable(perk) && toggle(perk, 'perks', index)
        ),
        perk.drawback && toggle(perk.drawback, 'drawbacks', index),
      ])}
      {isWounded(who) && (
        <Toggle
          against
          label={t('starlight.wounded')}
          title={t('starlight.wounded.about')}
          value={!value.ignoreWound}
          onChange={(on) => onChange({ ...value, ignoreWound: !on })}
        />
      )}
      <Stepper
        most={MOST_CHANGE}
        label={t('field.skill')}
        about={t('starlight.skill.about')}
        value={value.skill}
        onChange={(skill) => onChange({ ...value, skill })}
      />
    </>
  );
}
