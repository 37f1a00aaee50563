import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Quote } from '#rules/common/jobs/quote';
import { MINUTE } from '#rules/core/time';
import { Warning } from '../../ui/Dialog';
import { Odds } from '../../ui/Odds';
import { Fact, Panel } from '../../ui/Panel';
import { useWords } from '../../ui/words';
import { useCounted } from '../stock/use-counted';

function Times({ quote }: { quote: Quote }): ReactNode {
  const { t, span, moment } = useWords();
  const certain = quote.shortest.work === quote.longest.work;
  const rows = certain ? (['likely'] as const) : (['shortest', 'likely', 'longest'] as const);
  const refills = quote.longest.refills > 0;
  return (
    <table className="grid">
      <thead>
        <tr>
          <td style={{ border: 0 }} />
          <th>{t('quote.work')}</th>
          <th>{t('quote.finish')}</th>
          {refills && <th>{t('quote.refills')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row} className={row === 'likely' ? 'strong' : ''}>
            <td className="snug">{t(certain ? 'quote.exactly' : `quote.${row}`)}</td>
            <td className="figure">{span(quote[row].work, true)}</td>
            <td className="figure">
              {quote[row].finish === null ? '—' : moment(Math.ceil(quote[row].finish / MINUTE) * MINUTE)}
            </td>
            {refills && <td className="figure">{quote[row].refills}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Lines({ quote, autoRefill }: { quote: Quote; autoRefill: boolean }): ReactNode {
  const { t, say } = useWords();
  const counted = useCounted();
  const { air, byDeadline, store } = quote;
  return (
    <div className="column">
      <dl className="facts">
        {quote.needs.map(({ good, quantity, free, short }) => (
          <Fact key={good} label={t('quote.needs')}>
            <span className="strong">{counted(good, quantity)}</span>
            <span className={short > 0 ? 'warn' : 'dim'}>
              {t(short > 0 ? 'quote.short' : 'quote.free', { store, free, short })}
            </span>
          </Fact>
        ))}
        {quote.yields.map(({ good, least, most }) => (
          <Fact key={good} label={t('quote.yields')}>
            <span className="strong">
              {least === most ? counted(good, most) : `${least}–${counted(good, most)}`}
            </span>
            <span className="dim">→ {say(store)}</span>
          </Fact>
        ))}
        {quote.dice && <Fact label={t('quote.dice')}>{say(quote.dice)}</Fact>}
      </dl>
      <Times quote={quote} />
      <dl className="facts">
        {byDeadline && (
          <Fact label={t('quote.byDeadline')}>
            <Odds chance={byDeadline} />
          </Fact>
        )}
        {air && (
          <Fact label={t('quote.withinAir')}>
            <Odds chance={air.chance} />
          </Fact>
        )}
      </dl>
      {air && autoRefill && <p className="dim">{t('quote.willRefill')}</p>}
      {air && !autoRefill && (
        <Warning>
          {t(air.chance.value < 0.5 ? 'quote.airWillNotLast' : 'quote.airMayNotLast', {
            work: { span: air.work < MINUTE ? air.work : air.work - (air.work % MINUTE) },
          })}
        </Warning>
      )}
      {quote.warnings.map((warning, index) => (
        <Warning key={index}>{say(warning)}</Warning>
      ))}
    </div>
  );
}

export function QuotePanel({
  outcome,
  autoRefill,
}: {
  outcome: Outcome<Quote> | undefined;
  autoRefill: boolean;
}): ReactNode {
  const { t, say } = useWords();
  return (
    <Panel title={t('quote.title')} className="quote">
      {outcome === undefined && <p className="hint">{t('quote.empty')}</p>}
      {outcome?.status === 'rejected' && <Warning>{say(outcome.reason)}</Warning>}
      {outcome?.status === 'done' && <Lines quote={outcome.result} autoRefill={autoRefill} />}
    </Panel>
  );
}
