import type { ReactNode } from 'react';
import { useKept } from '../../api/kept';
import { useView } from '../../api/queries';
import { PLAN_REPAIRS, PLANNING, PRINT_WORK_ORDER } from '../../parts/jobs/plan-actions';
import { useGameUi } from '../../parts/slots/game-ui';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { NEW_CUSTOM_JOB } from './CustomJobDialog';
import { JobCard } from './JobCard';
import { Planner } from './Planner';
import './jobs.css';

const CARD_PX = 100;

export function JobsScreen(): ReactNode {
  const { t, say, span, moment } = useWords();
  const { newJobActions = [] } = useGameUi();
  const { live } = useView('view.jobs', {});
  const ended = useView('view.endedJobs', {});
  const [planning, setPlanning] = useKept(PLANNING, false);
  return (
    <div className="column">
      {planning && <Planner onClose={() => setPlanning(false)} />}
      <Panel
        title={t('jobs.live')}
        actions={
          <ActionButtons
            primary={!planning}
            actions={[
              ...newJobActions,
              NEW_CUSTOM_JOB,
              !planning && PLAN_REPAIRS,
              live.length > 0 && PRINT_WORK_ORDER,
            ]}
          />
        }
      >
        {live.length === 0 && <p className="hint">{t('jobs.empty')}</p>}
        <ul>
          <LongList as="li" all={live} rowHeight={CARD_PX}>
            {(job) => <JobCard key={job.id} job={job} />}
          </LongList>
        </ul>
      </Panel>
      {ended.length > 0 && (
        <Panel title={t('jobs.ended')}>
          <table className="grid">
            <tbody>
              {ended.map(({ id, endedAt, title, worker, hired, state, done }) => (
                <tr key={id}>
                  <td className="snug figure dim">{moment(endedAt ?? 0)}</td>
                  <td>{say(title)}</td>
                  <td className="dim">{hired ? t('jobs.hired') : say(worker)}</td>
                  <td className="snug figure">{span(done, true)}</td>
                  <td className="snug">
                    <span className={`tag ${state === 'done' ? 'on' : ''}`}>
                      {t(state === 'done' ? 'jobs.done' : 'jobs.cancelled')}
                    </span>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      )}
    </div>
  );
}
