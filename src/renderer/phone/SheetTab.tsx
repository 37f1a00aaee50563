import { IconAlertTriangle, IconArrowBackUp, IconMapPin } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SeatView } from '#channels/phones';
import { isBlank } from '#rules/core/document';
import { NoteView } from '../parts/notes/NoteView';
import { useWords } from '../ui/words';
import { Belongings } from './Belongings';
import { Debts } from './Debts';
import { Card, Lines, Reading, Readings } from './controls';

function Air({
  air: { left, max, text, ends, turnBack, isLate },
}: {
  air: NonNullable<SeatView['sheet']['air']>;
}): ReactNode {
  const { t, say } = useWords();
  return (
    <Card title={t('field.air')} aside={ends && <span className="dim small">{say(ends)}</span>}>
      <div className={`air ${isLate || left <= max / 4 ? 'warn' : ''}`}>
        <p className="figure">{say(text)}</p>
        <div className="reading-bar">
          <i style={{ width: `${Math.min(100, (100 * left) / (max || 1))}%` }} />
        </div>
      </div>
      {turnBack && (
        <p className={`row strong ${isLate ? 'warn' : ''}`}>
          {isLate ? <IconAlertTriangle /> : <IconArrowBackUp />}
          {say(turnBack)}
        </p>
      )}
    </Card>
  );
}

export function SheetTab({ seat: { sheet } }: { seat: SeatView }): ReactNode {
  const { t, say } = useWords();
  const { states, where, meters, air, job, lines, note } = sheet;
  return (
    <>
      <section className="card" aria-label={say(sheet.name)}>
        <p className="row wrap dim">
          <IconMapPin />
          <span className="grow">{say(where)}</span>
          {states.map((state, index) => (
            <span key={index} className="tag warn">
              {say(state)}
            </span>
          ))}
        </p>
        <Readings meters={meters} />
      </section>
      {air && <Air air={air} />}
      {job && (
        <Card title={t('screen.jobs')}>
          <Reading
            label={
              job.target ? t('job.titleWithTarget', { job: job.name, target: job.target }) : say(job.name)
            }
            text={`${job.percent}%`}
            share={job.percent / 100}
          />
          <p className="dim">{say(job.detail)}</p>
        </Card>
      )}
      <Belongings sheet={sheet} />
      <Debts debts={sheet.debts} />
      <Card title={t('phone.about')}>
        <Lines lines={lines} />
        {!isBlank(note) && <NoteView body={note} link={() => null} />}
      </Card>
    </>
  );
}
