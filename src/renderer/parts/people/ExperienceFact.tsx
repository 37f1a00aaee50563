import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { experienceOf } from '#rules/common/trade/sharing';
import { attempt } from '../../api/commands';
import { InlineNumber } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { useWords } from '../../ui/words';

/** For a game whose rules have no experience: it shows once the GM has given some. */
export function ExperienceFact({ who }: { who: Character }): ReactNode {
  const { t } = useWords();
  const value = experienceOf(who);
  return (
    value !== undefined && (
      <Fact label={t('field.experience')}>
        <InlineNumber
          label={t('field.experience')}
          value={value}
          onSave={(experience) => attempt('character.edit', { id: who.id, stats: { experience } })}
        />
      </Fact>
    )
  );
}
