import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Due } from '#rules/common/model/dues';
import type { VoyageQuote } from '#rules/common/voyages/quote';
import { Warning } from '../../ui/Dialog';
import { Fact } from '../../ui/Panel';
import { useWords } from '../../ui/words';

/** Each thing once, by when it first falls and how often. */
function DueList({ label, dues }: { label: string; dues: Due[] }): ReactNode {
  const { say, date } = useWords();
  return (
    dues.length > 0 && (
      <div>
        <h3 className="caption">{label}</h3>
        <ul aria-label={label}>
          {[...Map.groupBy(dues, ({ subject }) => subject.id)].map(
            ([id, [first, ...later]]) =>
              first && (
                <li key={id} className="row top">
                  <span className="grow">
                    {say(first.what)}
                    {later.length > 0 && <span className="dim">{` ×${later.length + 1}`}</span>}
                  </span>
                  <span className="figure dim">{date(first.at, true)}</span>
                </li>
              ),
          )}
        </ul>
      </div>
    )
  );
}

export function QuoteFacts({ outcome }: { outcome: Outcome<VoyageQuote> | undefined }): ReactNode {
  const { t, say, span, moment } = useWords();
  if (outcome?.status !== 'done')
    return outcome?.status === 'rejected' && <Warning>{say(outcome.reason)}</Warning>;
  const {
    legs,
    hexes,
    seconds,
    arrives,
    fuel,
    fuelLeft,
    fuelShortAt,
    foodLeft,
    foodShortAt,
    savings,
    jobs,
    dues,
    warnings,
  } = outcome.result;
  const stops = legs.flatMap(({ to, byLane }) => (to ? (byLane ? t('voyage.byLane', { to }) : say(to)) : []));
  return (
    <>
      <dl className="facts" style={{ rowGap: 2, alignItems: 'baseline' }}>
        {hexes > 0 && (
          <Fact label={t('voyage.route')}>
            <span>
              {stops.join(' → ')}{' '}
              <span className="dim" style={{ whiteSpace: 'nowrap' }}>
                · {t('chart.hexes', { count: hexes })}
              </span>
            </span>
          </Fact>
        )}
        <Fact label={t('voyage.arrives')}>
          <span className="figure strong">{moment(arrives)}</span>
          <span className="figure dim">+{span(seconds)}</span>
        </Fact>
        {fuelLeft !== null && (
          <Fact label={t('field.fuel')}>
            {fuelShortAt === null
              ? t('voyage.fuel', { fuel, left: fuelLeft })
              : t('voyage.fuelNeeded', { fuel })}
          </Fact>
        )}
        {foodLeft !== null && foodShortAt === null && (
          <Fact label={t('voyage.food')}>{t('voyage.foodLeft', { left: foodLeft })}</Fact>
        )}
      </dl>
      {savings.map(({ supply, who, percent }) => (
        <p key={supply} className="dim small">
          {t(`voyage.saving.${supply}`, { who, percent })}
        </p>
      ))}
      {warnings.map((warning) => (
        <Warning key={warning.code}>{say(warning)}</Warning>
      ))}
      <DueList label={t('voyage.jobs')} dues={jobs} />
      <DueList label={t('voyage.dues')} dues={dues} />
    </>
  );
}
