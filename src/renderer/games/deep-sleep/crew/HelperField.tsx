import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { skillOf } from '#rules/deep-sleep/crew/skills';
import { ChoiceField, type Binding } from '../../../ui/fields';
import { useWords } from '../../../ui/words';

/** Anyone may be picked, since the GM can overrule; those who have the skill show their level. */
export function HelperField({
  people,
  skill,
  value,
  onChange,
}: Binding<number | undefined> & { people: Character[]; skill: string | undefined }): ReactNode {
  const { t } = useWords();
  const helpers = people.map((who) => {
    const level = skill === undefined ? undefined : skillOf(who, skill)?.level;
    return {
      value: who.id,
      label: level ? t('sleep.check.skilledHelper', { who, level }) : t('sleep.check.helpedBy', { who }),
    };
  });
  return (
    <ChoiceField
      bare
      label={t('sleep.check.helper')}
      options={[{ value: null, label: t('sleep.check.noHelp') }, ...helpers]}
      value={value ?? null}
      onChange={(id) => onChange(id ?? undefined)}
    />
  );
}
