import type { ReactNode } from 'react';
import type { OrderedWork } from '#rules/common/repairs/index';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { Boxes, Head, NotesBox } from './parts';

/** Up to this many lines, a list fits a page in one column. */
const ONE_COLUMN = 30;

export function PriceListSheet({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const { name, money, sellRate, wares } = useView('view.sheet.prices', { id });
  const half = wares.length > ONE_COLUMN ? Math.ceil(wares.length / 2) : wares.length;
  const columns = [wares.slice(0, half), wares.slice(half)].filter((each) => each.length > 0);
  return (
    <article className="sheet s-pack">
      <Head name={name} byline={`${t('port.list')} · ${say(money)}`}>
        <p className="s-faint">{t('port.sheet.about', { percent: sellRate })}</p>
      </Head>
      <div className={`s-part ${columns.length > 1 ? 's-halves' : ''}`}>
        {columns.map((column, side) => (
          <table key={side}>
            <thead>
              <tr className="s-label">
                <th>{t('port.ware')}</th>
                <th className="s-snug">{t('port.costs')}</th>
                <th className="s-snug">{t('port.fetches')}</th>
              </tr>
            </thead>
            <tbody>
              {column.map((ware, index) => (
                <tr key={index}>
                  <td>{say(ware.name)}</td>
                  <td className="s-snug s-figure s-right">{say(ware.buy)}</td>
                  <td className="s-snug s-figure s-right">{say(ware.sell)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </article>
  );
}

function WorkRow({ job: { title, details, parts, steps, finish } }: { job: OrderedWork }): ReactNode {
  const { say, span, moment } = useWords();
  return (
    <tr>
      <td>
        <span className="s-tick">
          <Boxes max={1} />{' '}
          <span>
            <b>{say(title)}</b> <span className="s-faint">{say(details)}</span>
          </span>
        </span>
      </td>
      <td>{say(parts)}</td>
      <td>
        <span className="s-ticks">
          {steps.map(({ seconds, done }, index) => (
            <span key={index} className="s-tick s-figure">
              <Boxes max={1} value={Number(done)} /> {span(seconds, true)}
            </span>
          ))}
        </span>
      </td>
      <td className="s-figure">{finish === null ? '—' : moment(finish)}</td>
    </tr>
  );
}

export function WorkOrder(): ReactNode {
  const { t, say } = useWords();
  const jobs = useView('view.sheet.work', {});
  return (
    <article className="sheet s-work">
      <Head name={t('sheets.set.work')} byline="">
        <p className="s-faint">{t(jobs.length > 0 ? 'repairs.sheet.about' : 'jobs.empty')}</p>
      </Head>
      {[...Map.groupBy(jobs, ({ worker }) => (worker === null ? t('jobs.hired') : say(worker)))].map(
        ([worker, own]) => (
          <table key={worker}>
            <thead>
              <tr className="s-label">
                <th>{worker}</th>
                <th>{t('repairs.parts')}</th>
                <th>{t('repairs.steps')}</th>
                <th>{t('quote.finish')}</th>
              </tr>
            </thead>
            <tbody>
              {own.map((job, index) => (
                <WorkRow key={index} job={job} />
              ))}
            </tbody>
          </table>
        ),
      )}
      <NotesBox note="" />
    </article>
  );
}
