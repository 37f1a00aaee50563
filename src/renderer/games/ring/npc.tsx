import { IconCoinOff, IconMoodNervous } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '#rules/common/crew/views';
import type { Character, Stats } from '#rules/common/model/records';
import { ABILITIES, ringStats, statsOf, type CharacterStats } from '#rules/ring/stats';
import { attempt, send } from '../../api/commands';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, type Actions } from '../../ui/actions';
import { CheckField, NumberField, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

/** Left empty, the first two are worked out from abilities, and Morale never breaks. */
const FIGURES = ['fixedDefense', 'attackBonus', 'morale'] as const;
const FLAGS = ['important', 'contractor', 'breathless'] as const;

export function moraleActions(who: Character): Actions {
  const { morale, contractor } = statsOf(who);
  if (who.type === 'player' || morale === null) return [];
  const characterIds = [who.id];
  return [
    { label: 'ring.morale.roll', icon: IconMoodNervous, run: () => send('ring.morale', { characterIds }) },
    contractor && {
      label: 'ring.morale.rollUnpaid',
      icon: IconCoinOff,
      run: () => send('ring.morale', { characterIds, unpaid: true }),
    },
  ];
}

export function NpcPanel({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const stats = statsOf(who);
  const { id } = who;
  return (
    <Panel title={t('party.type.npc')} actions={<ActionButtons actions={moraleActions(who)} />}>
      <div className="row wrap" style={{ gap: '6px 18px' }}>
        {FIGURES.map((field) => (
          <span key={field} className="row">
            <span className="dim">{t(`field.${field}`)}</span>
            <InlineNumber
              label={t(`field.${field}`)}
              withSign={field === 'attackBonus'}
              value={stats[field]}
              onSave={(value) => attempt('character.edit', { id, stats: { [field]: value } })}
              onClear={() => attempt('character.edit', { id, stats: { [field]: null } })}
            />
          </span>
        ))}
        {FLAGS.map((field) => (
          <CheckField
            key={field}
            label={t(`field.${field}`)}
            value={stats[field]}
            onChange={(on) => send('character.edit', { id, stats: { [field]: on } })}
          />
        ))}
      </div>
    </Panel>
  );
}

export function FoeFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t } = useWords();
  const own: Partial<CharacterStats> = value;
  const stats = { ...ringStats.character.parse({}), ...own };
  return (
    <>
      <div className="fields">
        {ABILITIES.map((ability) => (
          <NumberField
            key={ability}
            label={t(`field.${ability}`)}
            placeholder="0"
            value={stats[ability] || null}
            onChange={(score) => onChange({ ...value, [ability]: score ?? 0 })}
          />
        ))}
      </div>
      <div className="fields">
        {FIGURES.map((field) => (
          <NumberField
            key={field}
            label={t(`field.${field}`)}
            placeholder={t(field === 'morale' ? 'ring.foe.fearless' : 'ring.foe.fromAbilities')}
            value={stats[field]}
            onChange={(figure) => onChange({ ...value, [field]: figure })}
          />
        ))}
      </div>
      <div className="row wrap" style={{ gap: '6px 18px' }}>
        {FLAGS.map((field) => (
          <CheckField
            key={field}
            label={t(`field.${field}`)}
            value={stats[field]}
            onChange={(on) => onChange({ ...value, [field]: on })}
          />
        ))}
      </div>
    </>
  );
}
