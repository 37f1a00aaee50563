import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { CharacterView } from '#rules/common/crew/views';
import {
  CHARACTERISTICS,
  MISSION_FATE,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
  type Patch,
} from '#rules/deep-sleep/stats';
import { act, attempt, send } from '../../../api/commands';
import { ExperienceFact } from '../../../parts/people/ExperienceFact';
import { InlineNumber, InlineText } from '../../../ui/Inline';
import { InlineChoice } from '../../../ui/InlineChoice';
import { Fact } from '../../../ui/Panel';
import { Bar, lowTone, Pips } from '../../../ui/Pips';
import { StatTile } from '../../../ui/StatTile';
import { ActionMenu } from '../../../ui/actions';
import { CheckField } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { checkAction } from './CheckDialog';
import { roleOptions } from './RoleField';
import { fateActions } from './fate-actions';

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
              onChange={(value) =>
                send('character.edit', { id, stats: { fate: value } satisfies Patch['character'] })
              }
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
      <ExperienceFact who={who} />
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
