import { IconAlertTriangle, IconGripVertical } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { targetSchema } from '#rules/common/repairs/model';
import { parseInput } from '#rules/core/rejection';
import { MINUTE } from '#rules/core/time';
import type { WordKey } from '#rules/core/vocabulary';
import { useView } from '../../api/queries';
import { useGameUi } from '../../parts/slots/game-ui';
import { useCounted } from '../../parts/stock/use-counted';
import { InlineNumber, InlineSpan } from '../../ui/Inline';
import { Odds } from '../../ui/Odds';
import { Bar } from '../../ui/Pips';
import { ChoiceField, recordOptions } from '../../ui/fields';
import { drafted } from '../../ui/typed';
import { Tick } from '../../ui/Tick';
import { useWords } from '../../ui/words';
import type { Planning, PlanRow, Wish } from './use-plan';

const PAID = 'paid';

interface RowProps {
  row: PlanRow;
  onWish: (patch: Wish) => void;
}

function Figures({ row: { what, job, skipped, wish }, onWish }: RowProps): ReactNode {
  const { t, say, span } = useWords();
  const { fields, yard } = useGameUi().repairs;
  const counted = useCounted();
  const { money } = useView('view.catalogue', {});
  const task = job ?? skipped;
  if (!task) return <td colSpan={2 + Number(fields.includes('points'))} />;
  const label = (field: WordKey): string => `${say(what)}: ${t(field)}`;
  const wishing = (field: 'points' | 'seconds' | 'parts' | 'price') => (value: number) =>
    drafted(() =>
      onWish(
        parseInput(targetSchema.pick({ points: true, seconds: true, parts: true, price: true }), {
          [field]: value,
        }),
      ),
    );
  return (
    <>
      {fields.includes('points') && (
        <td className="snug">
          <InlineNumber label={label('field.points')} value={task.points} onSave={wishing('points')} />
        </td>
      )}
      <td className="snug">
        {fields.includes('seconds') && !(yard && wish.paid) ? (
          <InlineSpan label={label('quote.work')} value={task.work} onSave={wishing('seconds')} />
        ) : (
          <span className="figure">{span(task.work, true)}</span>
        )}
      </td>
      <td className="snug">
        {task.paid ? (
          <span className="row">
            <InlineNumber label={label('field.price')} value={task.price} onSave={wishing('price')} />
            <span className="dim">{counted(money, task.price).replace(/^[\d\s,]+/, '')}</span>
          </span>
        ) : fields.includes('parts') ? (
          <InlineNumber label={label('repairs.parts')} value={task.parts} onSave={wishing('parts')} />
        ) : (
          counted(task.good, task.parts)
        )}
      </td>
    </>
  );
}

function Who({ row: { what, wish, job }, onWish }: RowProps): ReactNode {
  const { t, say } = useWords();
  const { yard } = useGameUi().repairs;
  const people = useView('view.roster', {});
  const dealt = wish.workerId === undefined ? people.find(({ id }) => id === job?.workerId) : undefined;
  return (
    <ChoiceField<number | typeof PAID | null>
      bare
      label={`${say(what)}: ${t('jobs.worker')}`}
      options={[
        { value: null, label: dealt ? t('repairs.dealtTo', { who: dealt }) : t('repairs.firstFree') },
        ...recordOptions(people, say),
        { value: PAID, label: t(yard ? 'repairs.yard' : 'repairs.craftsman') },
      ]}
      value={wish.paid ? PAID : (wish.workerId ?? null)}
      onChange={(chosen) =>
        onWish({ paid: chosen === PAID, workerId: typeof chosen === 'number' ? chosen : undefined })
      }
    />
  );
}

function Prospects({ row: { job, skipped } }: Pick<RowProps, 'row'>): ReactNode {
  const { t, say, moment } = useWords();
  if (!job)
    return (
      <td colSpan={2} className="warn">
        {skipped && say(skipped.why)}
      </td>
    );
  const { likely, about, byDeadline, warnings } = job;
  const roughly = about && (
    <span className="dim" title={t('repairs.about.why')}>
      {t('repairs.about')}{' '}
    </span>
  );
  return (
    <>
      <td className="snug">
        {likely === null ? (
          t('repairs.never')
        ) : (
          <>
            {roughly}
            <span className="figure">{moment(Math.ceil(likely / MINUTE) * MINUTE)}</span>
          </>
        )}
      </td>
      <td className="snug">
        <span className="row">
          {warnings.length > 0 && (
            <IconAlertTriangle className="warn" role="img" aria-label={say(warnings)} title={say(warnings)} />
          )}
          <Bar
            label={t('quote.byDeadline')}
            value={Math.round(100 * byDeadline.value)}
            max={100}
            tone={byDeadline.value < 0.5 ? 'warn' : undefined}
          />
          <span>
            {roughly}
            <Odds chance={byDeadline} />
          </span>
        </span>
      </td>
    </>
  );
}

/** The targets, which are put in order by dragging or with the arrows on a row's handle. */
export function PlanRows({ rows, draft, set }: Pick<Planning, 'rows' | 'draft' | 'set'>): ReactNode {
  const { t, say } = useWords();
  const { fields } = useGameUi().repairs;
  const [dragged, setDragged] = useState<string | null>(null);
  const [over, setOver] = useState<string | null>(null);
  const keys = rows.map(({ key }) => key);

  function moveTo(key: string, index: number): void {
    if (index >= 0) set({ order: keys.filter((each) => each !== key).toSpliced(index, 0, key) });
  }

  return (
    <table className="grid plan">
      <thead>
        <tr>
          <th colSpan={3}>{t('repairs.what')}</th>
          {fields.includes('points') && <th>{t('field.points')}</th>}
          <th>{t('quote.work')}</th>
          <th>{t('repairs.parts')}</th>
          <th>{t('jobs.worker')}</th>
          <th>{t('repairs.likely')}</th>
          <th>{t('repairs.inTime')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const { key, what, holder, level, wish } = row;
          const onWish = (patch: Wish): void =>
            set({ wishes: { ...draft.wishes, [key]: { ...wish, ...patch } } });
          const side = dragged !== null && keys.indexOf(dragged) < index ? 'below' : 'above';
          return (
            <tr
              key={key}
              aria-label={say(what)}
              className={wish.leftOut ? 'dim' : ''}
              data-drop={over === key && dragged !== key ? side : undefined}
              onDragOver={(event) => {
                if (dragged === null) return;
                event.preventDefault();
                setOver(key);
              }}
              onDrop={() => dragged !== null && moveTo(dragged, index)}
            >
              <td className="snug">
                <button
                  type="button"
                  draggable
                  className="icon-button handle"
                  aria-label={t('repairs.move', { what })}
                  title={t('repairs.move.about')}
                  onDragStart={() => setDragged(key)}
                  onDragEnd={() => {
                    setDragged(null);
                    setOver(null);
                  }}
                  onKeyDown={(event) => {
                    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
                    if (!step) return;
                    event.preventDefault();
                    moveTo(key, index + step);
                  }}
                >
                  <IconGripVertical />
                </button>
              </td>
              <td className="snug">
                <Tick
                  aria-label={t('repairs.include', { what })}
                  checked={!wish.leftOut}
                  onChange={({ currentTarget }) => onWish({ leftOut: !currentTarget.checked })}
                />
              </td>
              <td>
                <span className="strong">{say(what)}</span>{' '}
                {level && (
                  <span
                    className={`figure ${level.value === 0 ? 'warn' : 'dim'}`}
                  >{`${level.value}/${level.max}`}</span>
                )}
                {holder && <div className="dim small">{say(holder)}</div>}
              </td>
              <Figures row={row} onWish={onWish} />
              <td className="who">{!wish.leftOut && <Who row={row} onWish={onWish} />}</td>
              <Prospects row={row} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
