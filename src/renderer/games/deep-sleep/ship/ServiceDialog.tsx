import { SegmentedControl } from '@mantine/core';
import { IconBuildingFactory2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import { reject } from '#rules/core/rejection';
import { DAY } from '#rules/core/time';
import { parseSpan, readSpan } from '#rules/core/typed-time';
import { YARDS } from '#rules/deep-sleep/ship/service';
import { CREDITS } from '#rules/deep-sleep/stats';
import { attempt } from '../../../api/commands';
import { useLiveQuery, useLiveResult, useView } from '../../../api/queries';
import { go } from '../../../parts/routes/route';
import { FormDialog, openDialog, Warning } from '../../../ui/Dialog';
import { Fact, Panel } from '../../../ui/Panel';
import type { Action } from '../../../ui/actions';
import {
  CheckField,
  ChoiceField,
  NumberField,
  optionsOf,
  recordOptions,
  SpanField,
  useDraft,
} from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { Objections } from '../rolls';

interface Values {
  placeId: number | null;
  at: (typeof YARDS)[number];
  length: string;
  purseId: number | null;
  /** Lines that the GM has ticked or unticked, and prices that they have changed. */
  ticks: Record<string, boolean>;
  prices: Record<string, number | null>;
}

function Bill({ outcome }: { outcome: Outcome<Result<'deep-sleep.serviceQuote'>> | undefined }): ReactNode {
  const { t, say, moment } = useWords();
  if (outcome?.status === 'rejected') return <Warning>{say(outcome.reason)}</Warning>;
  if (outcome?.status !== 'done' || outcome.result.lines.length === 0)
    return <p className="hint">{t('sleep.service.empty')}</p>;
  const { lines, total, free, finish, warnings } = outcome.result;
  return (
    <div className="column">
      <table className="grid">
        <tbody>
          {lines.map(({ code, label, price }) => (
            <tr key={code}>
              <td>{say(label)}</td>
              <td className="snug figure" style={{ textAlign: 'right' }}>
                {say(price)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl className="facts">
        <Fact label={t('stock.total')}>
          <span className="strong">{t('sleep.good.credits.counted', { count: total })}</span>
          <span className={total > free ? 'warn' : 'dim'}>
            {t(total > free ? 'sleep.service.short' : 'quote.free', { free, short: total - free })}
          </span>
        </Fact>
        <Fact label={t('quote.finish')}>{moment(finish)}</Fact>
      </dl>
      <Objections objections={warnings} />
    </div>
  );
}

function ServiceDialog({ id }: { id?: number }): ReactNode {
  const { t, say, span } = useWords();
  const ships = useView('view.places', {}).filter((place) => !place.archived && place.type !== 'site');
  const holders = useView('view.holders', {});
  const { values, bind, set } = useDraft<Values>({
    placeId: id ?? ships[0]?.id ?? null,
    at: 'station',
    length: span(DAY),
    purseId: null,
    ticks: {},
    prices: {},
  });
  const { placeId, at, ticks, prices } = values;
  const offers = (useLiveResult('deep-sleep.offers', placeId === null ? null : { placeId }) ?? []).filter(
    ({ kind }) => at === 'shipyard' || kind === 'repair',
  );
  const isTicked = ({ code, kind }: (typeof offers)[number]): boolean =>
    ticks[code] ?? (kind === 'repair' || kind === 'replace');
  const lines = offers.filter(isTicked).map(({ code }) => ({ code, price: prices[code] ?? undefined }));
  const credits = ({ holdings }: (typeof holders)[number]): number =>
    holdings.find(({ good }) => good === CREDITS)?.free ?? 0;
  // The ship pays, unless the crew keeps its money at another place.
  const purses = holders.filter((holder) => holder.kind === 'place' && credits(holder) > 0);
  const purseId =
    values.purseId ?? (purses.find((purse) => purse.id === placeId) ?? purses[0])?.id ?? placeId;
  const order = placeId === null ? null : { placeId, at, lines, purseId: purseId ?? placeId };
  const seconds = parseSpan(values.length);
  const quote = useLiveQuery('deep-sleep.serviceQuote', order && seconds ? { ...order, seconds } : null);

  return (
    <FormDialog
      focusSubmit
      title={t('sleep.service')}
      width={940}
      submitLabel={t('sleep.service.order')}
      onSubmit={() =>
        attempt('deep-sleep.service', {
          ...(order ?? reject('error.sleep.noShips')),
          seconds: readSpan(values.length),
        })
      }
      onDone={() => go('jobs')}
    >
      <div className="fields" style={{ gridTemplateColumns: 'max-content 2fr 2fr 1fr', alignItems: 'end' }}>
        <SegmentedControl
          aria-label={t('stock.where')}
          data={optionsOf(YARDS, (yard) => t(`sleep.service.at.${yard}`))}
          {...bind('at')}
        />
        <ChoiceField<number | null>
          label={t('screen.ship')}
          options={recordOptions(ships, say)}
          value={placeId}
          onChange={(chosen) => set({ placeId: chosen, ticks: {}, prices: {} })}
        />
        <ChoiceField<number | null>
          label={t('stock.payer')}
          options={holders.map((holder) => ({
            value: holder.id,
            label: `${say(holder.name)} · ${t('sleep.good.credits.counted', { count: credits(holder) })}`,
          }))}
          value={purseId}
          onChange={(chosen) => set({ purseId: chosen })}
        />
        <SpanField label={t('jobs.length')} {...bind('length')} />
      </div>
      <div className="ordering" style={{ gridTemplateColumns: '1.1fr 1fr' }}>
        <div className="column tight offers">
          {offers.length === 0 && <p className="hint">{t('sleep.service.whole')}</p>}
          {[...Map.groupBy(offers, ({ kind }) => kind)].map(([kind, group]) => [
            <h3 key={kind} className="caption">
              {t(`sleep.service.kind.${kind}`)}
            </h3>,
            ...group.map((offer) => {
              const { code, label, price } = offer;
              return (
                <div
                  key={code}
                  className="fields"
                  style={{ gridTemplateColumns: '1fr 80px', alignItems: 'center' }}
                >
                  <CheckField
                    label={say(label)}
                    value={isTicked(offer)}
                    onChange={(on) => set({ ticks: { ...ticks, [code]: on } })}
                  />
                  <NumberField
                    bare
                    label={`${say(label)}: ${t('field.price')}`}
                    placeholder={String(price)}
                    value={code in prices ? (prices[code] ?? null) : price}
                    onChange={(own) => set({ prices: { ...prices, [code]: own } })}
                  />
                </div>
              );
            }),
          ])}
        </div>
        <Panel title={t('quote.title')} className="quote offers">
          <Bill outcome={quote} />
        </Panel>
      </div>
    </FormDialog>
  );
}

export function serviceAction(id?: number): Action {
  return {
    label: 'sleep.service',
    icon: IconBuildingFactory2,
    run: () => openDialog(<ServiceDialog id={id} />),
  };
}
