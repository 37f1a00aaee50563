import type { ReactNode } from 'react';
import { readHouseRules, type Patch } from '#rules/starlight/stats';
import { send } from '../../api/commands';
import type { HouseRulesProps } from '../../parts/slots/game-ui';
import { InlineNumber, InlineSpan, InlineText } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { isOwnProfession, ProfessionChoice } from './professions';

export function HouseRules({ stats, onSave }: HouseRulesProps): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules({ stats });
  return (
    <>
      <Fact label={t('field.roundSeconds')}>
        <InlineSpan
          label={t('field.roundSeconds')}
          value={rules.roundSeconds}
          onSave={(roundSeconds) => onSave({ roundSeconds })}
        />
      </Fact>
      {(['nightHealing', 'medbayHealing'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <span className="figure">
            <InlineText
              label={t(`field.${field}`)}
              value={rules[field]}
              onSave={(formula) => onSave({ [field]: formula })}
            />
          </span>
          <span className="dim">{t('starlight.settings.healing')}</span>
        </Fact>
      ))}
      <Fact label={t('field.blasterFar')}>
        <InlineNumber
          label={t('field.blasterFar')}
          value={rules.blasterFar}
          onSave={(blasterFar) => onSave({ blasterFar })}
          onClear={() => onSave({ blasterFar: null })}
        />
        <span className="dim">{t('starlight.settings.blasterFar')}</span>
      </Fact>
      <Fact label={t('field.attackProfession')}>
        <ProfessionChoice
          bare
          required
          label={t('field.attackProfession')}
          value={rules.attackProfession}
          onChange={(attackProfession) =>
            attackProfession &&
            send('campaign.edit', { stats: { attackProfession } satisfies Patch['campaign'] })
          }
        />
        {isOwnProfession(rules.attackProfession) && (
          <InlineText
            label={t('field.attackProfession')}
            value={rules.attackProfession}
            onSave={(attackProfession) => onSave({ attackProfession })}
          />
        )}
      </Fact>
    </>
  );
}
