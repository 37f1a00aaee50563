import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import type { SheetPerson } from '#rules/common/players/sheets';
import { experienceOf } from '#rules/common/trade/sharing';
import { sum } from '#rules/core/prompts';
import { BUDGET, HIGHEST_STARTING_SKILL } from '#rules/deep-sleep/crew/creation';
import { standingTraits } from '#rules/deep-sleep/crew/traits';
import { POOL_PER_POINT } from '#rules/deep-sleep/pools';
import {
  CHARACTERISTICS,
  CREDITS,
  HIGHEST_SKILL,
  MISSION_FATE,
  SKILL_GROUPS,
  statsOf,
  USUAL_RANGE,
  type Skill,
  type Trait,
} from '#rules/deep-sleep/stats';
import { successChance } from '#rules/deep-sleep/under-roll';
import { signed } from '#words/translator';
import { useStatus } from '../../api/queries';
import { Owed } from '../../parts/sheets/Owed';
import {
  BlankRows,
  Boxes,
  ItemTable,
  Line,
  NotesBox,
  RulesStrip,
  StatCell,
  TrackCell,
} from '../../parts/sheets/parts';
import { AirCell, PersonHead } from '../../parts/sheets/person-parts';
import { useWords } from '../../ui/words';
import { describeItem } from './describe';

/** How many boxes a blank has. */
const BLANK = { pool: 32, fate: 6 };
/** Rows of ten are counted at a glance. */
const TEN_BOXES = '58mm';
const LEAST_SKILL_ROWS = 7;
const TARGETS = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

/** What the player has to roll with a skill when nothing else bears on it. */
function usualTarget(who: Pick<Character, 'stats'>, { characteristic, level }: Skill): number {
  const traits = standingTraits(who, characteristic).map(({ modifier }) => modifier);
  return statsOf(who)[characteristic] + level + sum(traits);
}

function SkillTable({ who }: { who?: SheetPerson }): ReactNode {
  const { t, say } = useWords();
  const skills = who ? statsOf(who).skills : [];
  const sorted = skills.toSorted((a, b) => SKILL_GROUPS.indexOf(a.group) - SKILL_GROUPS.indexOf(b.group));
  const rows = Array.from(
    { length: Math.max(LEAST_SKILL_ROWS, skills.length + 1) },
    (_, index) => sorted[index],
  );
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{t('field.skills')}</th>
          <th className="s-snug">{t('field.level')}</th>
          <th className="s-snug" style={{ textTransform: 'none' }}>
            3d6 ≤
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((skill, index) => (
          <tr key={index}>
            <td>
              {skill && (
                <>
                  <b style={{ fontWeight: 600 }}>{say(skill.name)}</b>{' '}
                  <span className="s-faint">{`${t(`field.${skill.characteristic}`)} · ${t(`sleep.group.${skill.group}`).toLowerCase()}`}</span>
                </>
              )}
            </td>
            <td className="s-snug">
              <span className="s-figure">{skill ? signed(skill.level) : '\u00a0\u00a0'}</span>
              <Boxes inRow value={skill?.level} max={HIGHEST_SKILL} />
            </td>
            <td className="s-snug s-figure" style={{ fontWeight: 600, textAlign: 'center' }}>
              {who && skill && say(usualTarget(who, skill))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TraitTable({ traits }: { traits: Trait[] }): ReactNode {
  const { t, say } = useWords();
  return (
    <table>
      <thead>
        <tr className="s-label">
          <th>{t('field.traits')}</th>
        </tr>
      </thead>
      <tbody>
        {traits.map(({ code, name, description, good, modifier, appliesTo, used }) => (
          <tr key={code}>
            <td>
              <b style={{ fontWeight: 600 }}>{say(name)}</b>
              {!good && ` (${t('sleep.traits.bad').toLowerCase()})`}
              {modifier !== 0 && ` ${signed(modifier)} ${appliesTo ? t(`field.${appliesTo}`) : ''}`}
              {good && modifier === 0 && <Boxes inRow value={Number(used)} max={1} />}
              <div className="s-faint">{say(description)}</div>
            </td>
          </tr>
        ))}
        <BlankRows rows={Math.max(1, LEAST_SKILL_ROWS - 2 * traits.length)} columns={1} />
      </tbody>
    </table>
  );
}

function OddsTable(): ReactNode {
  const { t } = useWords();
  return (
    <table className="s-odds">
      <tbody>
        <tr>
          <th className="s-figure">3d6 ≤</th>
          {TARGETS.map((target) => (
            <th key={target} className="s-figure">
              {target}
            </th>
          ))}
        </tr>
        <tr>
          <td className="s-label s-snug">{t('odds.success')}</td>
          {TARGETS.map((target) => (
            <td key={target} className="s-figure">
              {Math.round(100 * successChance(target).value)}%
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function SleepCharacterSheet({ who }: { who?: SheetPerson }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { suitAir } = useStatus().campaign;
  const stats = who && statsOf(who);
  const held = who?.holdings.filter(({ good, quantity }) => good === CREDITS || quantity > 0);
  return (
    <article className="sheet">
      <PersonHead who={who}>
        <Line
          label={t('field.crewRole')}
          value={stats?.crewRole ? t(`sleep.role.${stats.crewRole}`) : undefined}
        />
        <Line
          label={t('sleep.psionics')}
          value={stats && t(stats.psionics ? 'sleep.psionics.open' : 'sleep.skills.locked')}
        />
        <Line label={t('field.looks')} value={stats?.looks} />
        <Line label={t('field.temper')} value={stats?.temper} />
      </PersonHead>
      {!who && (
        <p className="s-faint">
          {t('sleep.sheet.creation', {
            ...BUDGET,
            ...USUAL_RANGE,
            level: HIGHEST_STARTING_SKILL,
            pool: POOL_PER_POINT,
            fate: MISSION_FATE,
          })}
        </p>
      )}
      <div className="s-strip">
        {CHARACTERISTICS.map((field) => (
          <StatCell
            key={field}
            look="s-bold"
            label={t(`field.${field}`)}
            value={stats && say(stats[field])}
            note={t(`sleep.uses.${field}`)}
          />
        ))}
      </div>
      <div className="s-strip" style={{ gridTemplateColumns: `${TEN_BOXES} ${TEN_BOXES}` }}>
        <TrackCell label={t('field.health')} value={who?.health} max={who?.healthMax ?? BLANK.pool} />
        <TrackCell label={t('field.stress')} value={stats?.stress} max={stats?.stressMax ?? BLANK.pool} />
        <div className="s-cell">
          <div className="s-cell-head">
            <span className="s-label">{t('field.fate')}</span>
            <span className="s-figure">{stats?.fate ?? '\u00a0'}</span>
          </div>
          <Boxes value={stats?.fate} max={BLANK.fate} />
        </div>
        {suitAir && <AirCell who={who} />}
      </div>
      <div className="s-halves" style={{ gridTemplateColumns: '1.2fr 1fr' }}>
        <SkillTable who={who} />
        <TraitTable traits={stats?.traits ?? []} />
      </div>
      <ItemTable
        title={[
          t('items.title'),
          ...(who ? [say(who.name)] : []),
          ...(held?.map(({ good, quantity }) =>
            t(good === CREDITS ? 'sleep.good.credits.counted' : 'sleep.good.spares.counted', {
              count: quantity,
            }),
          ) ?? [`${t('sleep.good.credits')}: ${'_'.repeat(12)}`]),
        ].join(' · ')}
        items={who?.items ?? []}
        describe={(item) => describeItem(item, words)}
        leastRows={4}
      />
      <Line label={t('field.history')} value={stats?.history} />
      {who && <Owed debts={who.debts} experience={experienceOf(who)} />}
      <NotesBox note={who?.note} />
      <OddsTable />
      <RulesStrip
        rules={[
          'sleep.strip.check',
          'sleep.strip.skill',
          'sleep.strip.fate',
          'sleep.strip.traits',
          'sleep.strip.fight',
          'sleep.strip.harm',
        ]}
      />
    </article>
  );
}
