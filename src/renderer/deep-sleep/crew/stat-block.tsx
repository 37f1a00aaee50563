import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Stats } from '#rules/common/records';
import type { CharacterView, CrewView } from '#rules/common/views/crew';
import {
  AVERAGE,
  CHARACTERISTICS,
  CREW_ROLES,
  MISSION_FATE,
  statsOf,
  STORY_FIELDS,
  type CharacterStats as Block,
} from '#rules/deep-sleep/stats';
import { attempt, send } from '../../api/commands';
import { useWords } from '../../api/words';
import { ActionMenu } from '../../controls/actions';
import { CheckField, ChoiceField, NumberField, optionsOf, type Binding } from '../../controls/fields';
import { InlineNumber, InlineText } from '../../controls/Inline';
import { Fact } from '../../controls/Panel';
import { Bar, lowTone, Pips, Track } from '../../controls/Pips';
import { StatTile } from '../../controls/StatTile';
import { checkAction } from './CheckDialog';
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

export function RoleField({ bare, ...binding }: Binding<Block['crewRole']> & { bare?: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <ChoiceField
      bare={bare}
      label={t('field.crewRole')}
      options={[
        { value: null, label: t('sleep.role.none') },
        ...optionsOf(CREW_ROLES, (role) => t(`sleep.role.${role}`)),
      ]}
      {...binding}
    />
  );
}

export function CharacterFacts({ who }: { who: CharacterView }): ReactNode {
  const { t } = useWords();
  const stats = statsOf(who);
  const set = (patch: Partial<Block>): void => send('character.edit', { id: who.id, stats: patch });
  return (
    <>
      <Fact label={t('field.crewRole')}>
        <RoleField bare value={stats.crewRole} onChange={(crewRole) => set({ crewRole })} />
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
          onChange={(psionics) => set({ psionics })}
        />
      </Fact>
    </>
  );
}

export function Stress({ who }: { who: CrewView }): ReactNode {
  const { t } = useWords();
  const { stress, stressMax } = statsOf(who);
  return (
    <Track
      label={t('field.stress')}
      value={stress}
      max={stressMax}
      most={0}
      tone={lowTone(stress, stressMax)}
    />
  );
}

export function Standing({ who }: { who: CrewView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Stress who={who} />
      {who.type === 'player' && <Pips label={t('field.fate')} value={statsOf(who).fate} max={MISSION_FATE} />}
    </>
  );
}

export function FoeFields({ value, onChange }: Binding<Stats>): ReactNode {
  const { t, say } = useWords();
  // Not validated here: a value that is half typed is for main to reject, with its cause.
  const stats: Partial<Block> = value;
  return (
    <>
      <div className="fields">
        {CHARACTERISTICS.map((field) => (
          <NumberField
            key={field}
            label={t(`field.${field}`)}
            placeholder={String(AVERAGE)}
            value={stats[field] ?? null}
            onChange={(score) => onChange({ ...value, [field]: score ?? undefined })}
          />
        ))}
      </div>
      {stats.skills && (
        <p className="dim">
          {t('field.skills')}: {say(stats.skills.map(({ name, level }) => `${say(name)} ${level}`))}
        </p>
      )}
    </>
  );
}
