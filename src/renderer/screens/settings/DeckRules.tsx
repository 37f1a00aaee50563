import type { ReactNode } from 'react';
import type { Campaign } from '#rules/common/model/records';
import type { WordKey } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { useView } from '../../api/queries';
import { RuleLink } from '../../parts/reference/RuleLink';
import { InlineNumber, InlineSpan } from '../../ui/Inline';
import { Fact, Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';

const SPANS = ['doorSeconds', 'airlockSeconds', 'crossingSeconds', 'searchSeconds'] as const;
const FLOWS = ['pinholeFlow', 'holeFlow', 'supplyFlow'] as const;

/** Our rulings on rooms. They show once there is a plan, and those on air only where it is counted. */
export function DeckRules({ campaign }: { campaign: Campaign }): ReactNode {
  const { t } = useWords();
  const planned = useView('view.places', {}).some((place) => place.planned && !place.archived);
  if (!planned) return null;
  const span = (field: (typeof SPANS)[number] | 'marginSeconds'): ReactNode => (
    <Fact key={field} label={t(`field.${field}`)}>
      <InlineSpan
        label={t(`field.${field}`)}
        value={campaign[field]}
        onSave={(value) => attempt('campaign.edit', { [field]: value })}
      />
    </Fact>
  );
  const figure = (
    field: (typeof FLOWS)[number] | 'breathLitres' | 'leakFactor',
    unit: WordKey,
  ): ReactNode => (
    <Fact key={field} label={t(`field.${field}`)}>
      <InlineNumber
        label={t(`field.${field}`)}
        value={campaign[field]}
        onSave={(value) => attempt('campaign.edit', { [field]: value })}
      />
      <span className="dim">{t(unit)}</span>
    </Fact>
  );
  return (
    <div className="columns">
      <Panel title={t('rule.walking')} actions={<RuleLink rule="rule.walking" />}>
        <dl className="facts">
          {SPANS.map(span)}
          {campaign.suitAir && span('marginSeconds')}
        </dl>
      </Panel>
      {campaign.suitAir && (
        <Panel title={t('rule.roomAir')} actions={<RuleLink rule="rule.roomAir" />}>
          <dl className="facts">
            {FLOWS.map((field) => figure(field, 'deck.unit.flow'))}
            {figure('breathLitres', 'deck.unit.litres')}
            {figure('leakFactor', 'deck.unit.times')}
          </dl>
        </Panel>
      )}
    </div>
  );
}
