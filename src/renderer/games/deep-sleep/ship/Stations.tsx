import type { ReactNode } from 'react';
import type { Place } from '#rules/common/model/records';
import { shipStatsOf, type Patch } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { act, attempt } from '../../../api/commands';
import { useView } from '../../../api/queries';
import { RuleLink } from '../../../parts/reference/RuleLink';
import { InlineNumber } from '../../../ui/Inline';
import { InlineChoice } from '../../../ui/InlineChoice';
import { Panel } from '../../../ui/Panel';
import { recordOptions } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import type { ShipView } from './ModuleSlots';

export function Stations({ ship, stations }: { ship: Place; stations: ShipView['stations'] }): ReactNode {
  const { t, say } = useWords();
  const people = useView('view.people', {}).filter((who) => !who.archived && who.type !== 'foe');
  const { crewSkill } = shipStatsOf(ship);
  const setCrewSkill = (value: number | null): ReturnType<typeof attempt> =>
    attempt('place.edit', { id: ship.id, stats: { crewSkill: value } satisfies Patch['place'] });
  return (
    <Panel
      title={t('sleep.ship.stations')}
      className="stations"
      actions={
        <>
          <span className="dim small">{t('field.crewSkill')}</span>
          <InlineNumber
            label={t('field.crewSkill')}
            value={crewSkill}
            onSave={setCrewSkill}
            onClear={() => setCrewSkill(null)}
          />
          <RuleLink rule="sleep.rule.stations" />
        </>
      }
    >
      <table className="grid">
        <tbody>
          {stations.map(({ role, officer, manned, skill, adds }) => (
            <tr key={role} aria-label={t(`sleep.role.${role}`)}>
              <td className="snug">{t(`sleep.role.${role}`)}</td>
              <td style={{ width: 160, paddingInline: 0 }}>
                <InlineChoice
                  label={t(`sleep.role.${role}`)}
                  options={[
                    { value: null, label: t(manned && !officer ? 'sleep.ship.unnamed' : 'jobs.nobody') },
                    ...recordOptions(people, say),
                  ]}
                  value={officer?.id ?? null}
                  onSave={(officerId) => act('deep-sleep.takeStation', { placeId: ship.id, role, officerId })}
                />
              </td>
              <td className="small" title={skill === null ? undefined : say(skill)}>
                {officer && !manned && <span className="warn">{t('sleep.ship.absent')}</span>}
                {manned && role !== 'captain' && <span className="figure strong">{signed(adds)} </span>}
                {manned && <span className="dim">{t(`sleep.station.${role}`)}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
