import type { ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { ACTION_EFFECTS, FATE_READINGS, PRICES, readHouseRules } from '#rules/deep-sleep/stats';
import type { HouseRulesProps } from '../../parts/slots/game-ui';
import { InlineNumber, InlineSpan, InlineText } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import { ChoiceField, optionsOf, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export function FoundingRules({ value, onChange, bare }: Binding<Stats> & { bare?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <ChoiceField
      bare={bare}
      label={t('field.missionFate')}
      options={optionsOf(FATE_READINGS, (reading) => t(`sleep.missionFate.${reading}`))}
      value={readHouseRules({ stats: value }).missionFate}
      onChange={(missionFate) => onChange({ missionFate })}
    />
  );
}

export function HouseRules({ stats, onSave }: HouseRulesProps): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules({ stats });
  const figures = (
    fields: readonly ((typeof ACTION_EFFECTS)[number] | (typeof PRICES)[number])[],
    withSign: boolean,
  ): ReactNode =>
    fields.map((field) => (
      <span key={field} className="row" style={{ marginRight: 12 }}>
        {t(`field.${field}`)}
        <InlineNumber
          withSign={withSign}
          label={t(`field.${field}`)}
          value={rules[field]}
          onSave={(value) => onSave({ [field]: value })}
        />
      </span>
    ));
  return (
    <>
      <Fact label={t('field.missionFate')}>
        <FoundingRules bare value={stats} onChange={(patch) => void onSave(patch)} />
      </Fact>
      <Fact label={t('field.noSkill')}>
        <InlineNumber
          withSign
          label={t('field.noSkill')}
          value={rules.noSkill}
          onSave={(noSkill) => onSave({ noSkill })}
        />
      </Fact>
      {(['roundSeconds', 'shipTurnSeconds', 'reserveAirSeconds'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineSpan
            label={t(`field.${field}`)}
            value={rules[field]}
            onSave={(value) => onSave({ [field]: value })}
          />
        </Fact>
      ))}
      {(['restDice', 'shipWeapon'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <span className="figure">
            <InlineText
              label={t(`field.${field}`)}
              value={rules[field]}
              onSave={(value) => onSave({ [field]: value })}
            />
          </span>
        </Fact>
      ))}
      <Fact label={t('sleep.settings.effects')}>{figures(ACTION_EFFECTS, true)}</Fact>
      <Fact label={t('sleep.settings.prices')}>{figures(PRICES, false)}</Fact>
    </>
  );
}
