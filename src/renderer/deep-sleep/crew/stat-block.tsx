import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { CharacterView } from '#rules/common/views/crew';
import {
  CHARACTERISTICS,
  MISSION_FATE,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
} from '#rules/deep-sleep/stats';
import { act, attempt, send } from '../../api/commands';
import { useWords } from '../../api/words';
import { ActionMenu } from '../../controls/actions';
import { CheckField } from '../../controls/fields';
import { InlineNumber, InlineText } from '../../controls/Inline';
import { InlineChoice } from '../../controls/InlineChoice';
import { Fact } from '../../controls/Panel';
import { Bar, lowTone, Pips } from '../../controls/Pips';
import { StatTile } from '../../controls/StatTile';
import { checkAction } from './CheckDialog';
import { fateActions } from './fate-actions';
import { roleOptions } from './RoleField';

function editStats({ id }: CharacterView, stats: Partial<Block>): Promise<Outcome> {
  return attempt('character.edit', { id, stats });
}

export function CharacterStats({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const stats = statsOf(who);
  const { id } = who;
  const { stress, stressMax, fate } = stats;
  return (
    <>
      <div className="tiles">
        {CHARACTERISTICS.map((field) => (
          <StatTile
            key={field}
            label={t(`field.${field}`)}
            about={t(`sleep.uses.${field}`)}
            value={stats[field]}
            onSave={(value) => editStats(who, { [field]: value })}
            onRoll={checkAction({ id, characteristic: field }).run}
          />
        ))}
      </div>
      <dl className="facts">
        <Fact label={t('field.stress')}>
          <Bar label={t('field.stress')} value={stress} max={stressMax} tone={lowTone(stress, stressMax)} />
          <span className="figure">
            <InlineNumber
              label={t('field.stress')}
              value={stress}
              onSave={(value) => editStats(who, { stress: value })}
              onShift={(change) =>
                attempt(change < 0 ? 'deep-sleep.strain' : 'deep-sleep.calm', {
                  id,
                  amount: Math.abs(change),
                })
              }
            />
            /
            <InlineNumber
              label={t('field.stressMax')}
              value={stressMax}
              onSave={(value) => editStats(who, { stressMax: value })}
            />
          </span>
        </Fact>
        {who.type === 'player' && (
          <Fact label={t('field.fate')}>
            <Pips
              large
              label={t('sleep.fate.pips')}
              value={fate}
              max={MISSION_FATE}
              onChange={(value) => send('character.edit', { id, stats: { fate: value } })}
            />
            <InlineNumber
              label={t('field.fate')}
              value={fate}
              onSave={(value) => editStats(who, { fate: value })}
            />
            <ActionMenu of={t('field.fate')} actions={fateActions(who)} />
          </Fact>
        )}
      </dl>
    </>
  );
}

export function CharacterFacts({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const stats = statsOf(who);
  const set = (patch: Partial<Block>): Promise<Outcome> =>
    act('character.edit', { id: who.id, stats: patch });
  return (
    <>
      <Fact label={t('field.crewRole')}>
        <InlineChoice
          label={t('field.crewRole')}
          options={roleOptions(t)}
          value={stats.crewRole}
          onSave={(crewRole) => set({ crewRole })}
        />
      </Fact>
      {STORY_FIELDS.map((field) => (
        <Fact key={field} label={t(`field.${field}`)}>
          <InlineText
            wide
            label={t(`field.${field}`)}
            value={stats[field]}
            onSave={(text) => editStats(who, { [field]: text })}
          />
        </Fact>
      ))}
      <Fact label={t('sleep.psionics')}>
        <CheckField
          label={t('field.psionics')}
          value={stats.psionics}
          onChange={(psionics) => void set({ psionics })}
        />
      </Fact>
    </>
  );
}
