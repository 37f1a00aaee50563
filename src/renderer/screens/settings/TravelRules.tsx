import type { ReactNode } from 'react';
import type { Campaign } from '#rules/common/model/records';
import { timeOfDay } from '#rules/core/time';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { RuleLink } from '../../parts/reference/RuleLink';
import { useGameUi } from '../../parts/slots/game-ui';
import { InlineNumber, InlineText } from '../../ui/Inline';
import { Fact, Panel } from '../../ui/Panel';
import { readTimeOfDay } from '../../ui/typed';
import { useWords } from '../../ui/words';

/** Our rulings on meals and voyages. They show once some place has a larder or is on the chart. */
export function TravelRules({ campaign }: { campaign: Campaign }): ReactNode {
  const { t, say } = useWords();
  const { travelFigures = () => ({}) } = useGameUi();
  const isUsed = useView('view.places', {}).some(
    ({ larderId, systemId, voyageId }) => (larderId ?? systemId ?? voyageId) !== null,
  );
  if (!isUsed) return null;
  return (
    <Panel title={t('voyage.panel')} actions={<RuleLink rule="rule.provisions" />}>
      <dl className="facts">
        <Fact label={t('field.mealTime')}>
          <span className="figure">
            <InlineText
              label={t('field.mealTime')}
              value={timeOfDay(campaign.mealTime)}
              onSave={(text) => attempt('campaign.edit', { mealTime: readTimeOfDay(text) })}
            />
          </span>
        </Fact>
        <Fact label={t('field.mealSize')}>
          <InlineNumber
            label={t('field.mealSize')}
            value={campaign.mealSize}
            onSave={(mealSize) => attempt('campaign.edit', { mealSize })}
          />
        </Fact>
        {Object.entries<number>(travelFigures(campaign.stats)).map(([field, value]) => (
          <Fact key={field} label={say({ field })}>
            <InlineNumber
              label={say({ field })}
              value={value}
              onSave={(figure) => attempt('campaign.edit', { stats: { [field]: figure } })}
            />
          </Fact>
        ))}
      </dl>
      <p className="hint">{t('voyage.settings')}</p>
    </Panel>
  );
}
