import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { hexesBetween, hexLabel, type Hex } from '#rules/common/model/hexes';
import { matchesAll } from '#words/matching';
import { useView } from '../../api/queries';
import { LongList } from '../../ui/LongList';
import { useWords } from '../../ui/words';
import type { ChartView } from './ChartCanvas';

interface ListProps {
  chart: ChartView;
  filter: string;
  selectedId: number | undefined;
  /** Where the ship is. */
  from: Hex | undefined;
  onPick: (id: number) => void;
}

/** The chart as a table, for the keyboard, for screen readers and for a search. */
export function SystemList({ chart, filter, selectedId, from, onPick }: ListProps): ReactNode {
  const { t, say } = useWords();
  const tags = new Map(useView('view.systemTags', {}).map((each) => [each.id, each.tags]));
  const places = Map.groupBy(
    useView('view.places', {}).filter(({ archived }) => !archived),
    ({ systemId }) => systemId,
  );
  const rows = chart.systems
    .map((system, index) => {
      const id = chart.ids[index] ?? 0;
      const faction = chart.factions[system.faction ?? -1];
      return {
        ...system,
        id,
        about: say([...(faction ? [faction] : []), ...(places.get(id) ?? []), ...(tags.get(id) ?? [])]),
      };
    })
    .filter((row) => matchesAll(`${hexLabel(row)} ${say(row.name)} ${row.about}`, filter));

  return (
    <div className="chart-list">
      {rows.length === 0 && <p className="hint">{t('chart.nothingFound')}</p>}
      <table className="grid" aria-label={t('chart.systems')} hidden={rows.length === 0}>
        <thead>
          <tr>
            <th>{t('chart.hex')}</th>
            <th>{t('field.systemId')}</th>
            <th>{t('chart.about')}</th>
            {from && <th>{t('chart.distance')}</th>}
          </tr>
        </thead>
        <tbody>
          <LongList all={rows} current={rows.find(({ id }) => id === selectedId)} as="tr">
            {(row) => (
              <tr key={row.id} aria-current={row.id === selectedId}>
                <td className="snug figure dim">{hexLabel(row)}</td>
                <td>
                  <UnstyledButton className="strong" fz="inherit" onClick={() => onPick(row.id)}>
                    {say(row.name)}
                  </UnstyledButton>{' '}
                  {(row.visited || !row.known) && (
                    <span className={`tag ${row.known ? 'on' : ''}`}>
                      {t(row.known ? 'chart.visited' : 'chart.secret')}
                    </span>
                  )}
                </td>
                <td className="dim">{row.about}</td>
                {from && <td className="snug">{t('chart.hexes', { count: hexesBetween(from, row) })}</td>}
              </tr>
            )}
          </LongList>
        </tbody>
      </table>
    </div>
  );
}
