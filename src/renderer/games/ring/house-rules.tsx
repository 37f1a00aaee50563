import { Radio } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Stats } from '#rules/common/model/records';
import { CORRUPTION_READINGS, readHouseRules } from '#rules/ring/stats';
import type { HouseRulesProps } from '../../parts/slots/game-ui';
import { InlineNumber } from '../../ui/Inline';
import { Fact } from '../../ui/Panel';
import type { Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

function CorruptionChoice({
  stats,
  onChange,
  labelled,
}: {
  stats: Stats;
  onChange: (patch: Stats) => void;
  labelled?: boolean;
}): ReactNode {
  const { t } = useWords();
  const label = t('field.corruption');
  return (
    <Radio.Group
      {...(labelled ? { label } : { 'aria-label': label })}
      value={readHouseRules({ stats }).corruption}
      onChange={(corruption) => onChange({ corruption })}
    >
      <div className="column tight" style={{ paddingBlock: 4 }}>
        {CORRUPTION_READINGS.map((reading) => (
          <Radio key={reading} value={reading} label={t(`ring.reading.${reading}`)} />
        ))}
      </div>
    </Radio.Group>
  );
}

export function FoundingRules({ value, onChange }: Binding<Stats>): ReactNode {
  return <CorruptionChoice labelled stats={value} onChange={onChange} />;
}

export function HouseRules({ stats, onSave }: HouseRulesProps): ReactNode {
  const { t } = useWords();
  const rules = readHouseRules({ stats });
  return (
    <>
      {(['itemRepairPrice', 'vehicleRepairPrice'] as const).map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineNumber
            label={t(`field.${field}`)}
            value={rules[field]}
            onSave={(price) => onSave({ [field]: price })}
          />
          <span className="dim">{t('ring.good.holos').toLowerCase()}</span>
        </Fact>
      ))}
      <Fact label={t('field.corruption')}>
        <CorruptionChoice stats={stats} onChange={(patch) => void onSave(patch)} />
      </Fact>
    </>
  );
}
