import type { ReactNode } from 'react';
import type { Staged } from '#rules/common/forecast/stage';
import type { Spread, Summary } from '#rules/common/forecast/summary';
import { chance } from '#rules/core/odds';
import { useWords } from '../../ui/words';

/** With more bars than this, only some are labelled. */
const MOST_LABELS = 10;
/** With more bars than this, only the tallest shows its share. */
const MOST_SHARES = 7;
const STATES = ['down', 'dead', 'fled'] as const;

function Chart({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <section className="column tight" aria-label={title}>
      <div className="row">
        <h3 className="caption grow">{title}</h3>
        <span className="dim small">{note}</span>
      </div>
      {children}
    </section>
  );
}

interface HistogramProps {
  title: string;
  spread: Spread;
  trials: number;
  remark?: string;
}

function Histogram({ title, spread: { bars, mean }, trials, remark }: HistogramProps): ReactNode {
  const { t, say, percent } = useWords();
  const tallest = Math.max(...bars.map(({ count }) => count));
  const labelWidth = bars.some(({ from, to }) => from !== to) ? 2 : 1;
  const labelEvery = Math.ceil((bars.length * labelWidth) / MOST_LABELS);
  return (
    <Chart title={title} note={[t('forecast.mean', { mean }), remark ?? []].flat().join(', ')}>
      <div className="forecast-bars figure">
        {bars.map(({ from, to, count }, index) => {
          const share = percent(chance(count, trials));
          const value = from === to ? from : t('forecast.range', { from, to });
          const label = t('forecast.bar', { value, share });
          return (
            <div key={from} role="img" aria-label={label} title={label}>
              <span className="column-bar" style={{ '--share': `${(100 * count) / tallest}%` }}>
                {count > 0 && (bars.length <= MOST_SHARES || count === tallest) && <span>{share}</span>}
              </span>
              <span className="dim">{index % labelEvery === 0 && say(value)}</span>
            </div>
          );
        })}
      </div>
    </Chart>
  );
}

function Endings({ endings, trials }: Summary): ReactNode {
  const { t, percent } = useWords();
  const shown = endings.filter(({ ending, count }) => count > 0 || ending === 'crew' || ending === 'enemy');
  return (
    <Chart title={t('forecast.winner')}>
      <table className="forecast-rows">
        <tbody>
          {shown.map(({ ending, count }) => (
            <tr key={ending} className={ending}>
              <th scope="row">{t(`forecast.ending.${ending}`)}</th>
              <td className="track" style={{ '--share': `${(100 * count) / trials}%` }} />
              <td className="figure strong">{percent(chance(count, trials))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Chart>
  );
}

function Fates({ fates, trials }: Summary): ReactNode {
  const { t, say, percent } = useWords();
  const states = STATES.filter((state) => fates.some((fate) => fate[state] > 0));
  return (
    <Chart title={t('forecast.falls')}>
      <div className="forecast-fates">
        <table className="forecast-rows">
          <thead>
            <tr className="dim small">
              <td colSpan={2} />
              {states.map((state) => (
                <th key={state} scope="col">
                  {t(`forecast.state.${state}`)}
                </th>
              ))}
            </tr>
          </thead>
          {[...Map.groupBy(fates, ({ side }) => side)]
            .toSorted(([a], [b]) => a.localeCompare(b))
            .map(([side, own]) => (
              <tbody key={side} className={side} aria-label={t(`side.${side}`)}>
                {own.map((fate) => (
                  <tr key={fate.who.id}>
                    <th scope="row" className="clip" title={say(fate.who)}>
                      {say(fate.who)}
                    </th>
                    <td
                      className="track"
                      style={{ '--share': `${(100 * (fate.down + fate.dead)) / trials}%` }}
                    />
                    {states.map((state) => (
                      <td key={state} className={fate[state] > 0 ? 'figure' : 'figure dim'}>
                        {percent(chance(fate[state], trials))}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            ))}
        </table>
      </div>
    </Chart>
  );
}

export function Charts({ summary, stake }: { summary: Summary; stake: Staged['stake'] }): ReactNode {
  const { t } = useWords();
  const { trials, deaths, fallen, rounds, lost } = summary;
  return (
    <div className="forecast-charts">
      <div>
        <Endings {...summary} />
        {deaths.mean > 0 ? (
          <Histogram title={t('forecast.deaths')} spread={deaths} trials={trials} />
        ) : (
          <Histogram
            title={t(stake === 'hull' ? 'forecast.shipsOut' : 'forecast.fallen')}
            spread={fallen}
            trials={trials}
            remark={stake === 'hull' ? undefined : t('forecast.noDeaths')}
          />
        )}
        <Histogram title={t('forecast.rounds')} spread={rounds} trials={trials} />
        {lost && <Histogram title={t(`forecast.${stake}`)} spread={lost} trials={trials} />}
      </div>
      <Fates {...summary} />
    </div>
  );
}
