import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { act } from '../../api/commands';
import { useView } from '../../api/queries';
import { go, href, type Route } from '../../parts/routes/route';
import { Panel } from '../../ui/Panel';
import { ActionButtons, type Action } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { PlanPage } from './PlanPage';
import './prep.css';

async function createPlan(): Promise<void> {
  const outcome = await act('plan.create', {});
  if (outcome.status === 'done') go('prep', outcome.result.id);
}

export const NEW_PLAN: Action = { label: 'prep.new', icon: IconPlus, run: () => void createPlan() };

export function PrepScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t, say } = useWords();
  const plans = useView('view.plans', { alsoId: id });
  const inState = (wanted: string): (typeof plans)[number] | undefined =>
    plans.find(({ state }) => state === wanted);
  const current =
    plans.find((plan) => plan.id === id) ?? inState('playing') ?? inState('draft') ?? plans.at(-1);
  return (
    <div className="split">
      <Panel title={t('prep.plans')}>
        <div className="column">
          <ActionButtons actions={[NEW_PLAN]} />
          <ul className="picks">
            {plans.toReversed().map((plan) => (
              <li key={plan.id}>
                <a href={href('prep', plan.id)} aria-current={plan === current}>
                  <span className="grow">
                    <div className="strong clip">{say(plan.name)}</div>
                    <span className="small dim">{t(`prep.state.${plan.state}`)}</span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </div>
      </Panel>
      {current ? <PlanPage key={current.id} id={current.id} /> : <p className="hint">{t('prep.empty')}</p>}
    </div>
  );
}
