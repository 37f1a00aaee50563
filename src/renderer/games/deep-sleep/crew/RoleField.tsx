import type { ReactNode } from 'react';
import { CREW_ROLES, type CrewRole } from '#rules/deep-sleep/stats';
import type { Translator } from '#words/translator';
import { ChoiceField, optionsOf, type Binding, type Option } from '../../../ui/fields';
import { useWords } from '../../../ui/words';

export function roleOptions(t: Translator['t']): Option<CrewRole | null>[] {
  return [
    { value: null, label: t('sleep.role.none') },
    ...optionsOf(CREW_ROLES, (role) => t(`sleep.role.${role}`)),
  ];
}

export function RoleField(binding: Binding<CrewRole | null>): ReactNode {
  const { t } = useWords();
  return <ChoiceField label={t('field.crewRole')} options={roleOptions(t)} {...binding} />;
}
