import { Button } from '@mantine/core';
import { IconBasket, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Shortage } from '#rules/common/repairs/plan';
import { MINUTE } from '#rules/core/time';
import { message } from '#rules/core/words';
import { act } from '../../api/commands';
import { useStatus, useView } from '../../api/queries';
import { PeopleField } from '../../parts/people/PeopleField';
import { go } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { useCounted } from '../../parts/stock/use-counted';
import { useBasket, withLine } from '../../parts/trade/basket';
import { NEW_PORT } from '../../parts/trade/port-actions';
import { Warning } from '../../ui/Dialog';
import { InlineSpan } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { ActionButtons, IconButton } from '../../ui/actions';
import { ChoiceField, recordOptions, TextField } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { drafted } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { PlanRows } from './PlanRows';
import { usePlan } from './use-plan';

function Shopping({
  shopping,
  portId,
  onPort,
}: {
  shopping: Shortage[];
  portId: number | undefined;
  onPort: (portId: number) => void;
}): ReactNode {
  const { t, say } = useWords();
  const { goods, money } = useView('view.catalogue', {});
  const { ports } = useView('view.ports', {});
  const port = ports.find(({ placeId }) => placeId === portId);
  const [basket, setBasket] = useBasket(portId ?? 0);
  const counted = useCounted();

  function fill(marketId: number): void {
    const lines = shopping.reduce((all, { good, quantity, storeId: holderId }) => {
      const name = { key: goods.find(({ id }) => id === good)?.name ?? good };
      return withLine(all, { good, quantity, holderId, name }, (had) => Math.max(had, quantity));
    }, basket.lines);
    setBasket({ lines });
    go('stock', marketId);
  }

  return (
    <section className="row shopping" aria-label={t('repairs.shopping')}>
      <h3 className="caption">{t('repairs.shopping')}</h3>
      <ul className="grow">
        {shopping.map(({ good, quantity, price, craftsman }) => (
          <li key={good}>
            <span className="strong">{`${counted(good, quantity)} — ${counted(money, price)}`}</span>{' '}
            <span className="dim">{t('repairs.orCraftsman', { price: counted(money, craftsman) })}</span>
          </li>
        ))}
      </ul>
      {port && ports.length > 1 && (
        <ChoiceField
          bare
          label={t('port.title')}
          options={ports.map(({ placeId, name }) => ({ value: placeId, label: say(name) }))}
          value={port.placeId}
          onChange={onPort}
        />
      )}
      <ActionButtons
        actions={[
          port ? { label: 'repairs.toBasket', icon: IconBasket, run: () => fill(port.id) } : NEW_PORT,
        ]}
      />
    </section>
  );
}

export function Planner({ onClose }: { onClose: () => void }): ReactNode {
  const { t, say, moment } = useWords();
  const { game, now } = useStatus();
  const { about, yard } = useGameUi().repairs;
  const { money } = useView('view.catalogue', {});
  const people = useView('view.roster', {});
  const holders = useView('view.holders', {});
  const planning = usePlan();
  const { draft, set, rows, request, deadline, plan, problem, leaving } = planning;
  const [busy, setBusy] = useState(false);
  const inStore = holders.find(({ id }) => id === request.storeId)?.holdings ?? [];
  const counted = useCounted();
  const passedOver = (plan?.passedOver ?? []).flatMap(({ workerId, reason }) => {
    const who = people.find(({ id }) => id === workerId);
    return who ? message(`repairs.passedOver.${reason}`, { who }) : [];
  });

  async function start(): Promise<void> {
    if (deadline === undefined) return;
    setBusy(true);
    const outcome = await act(`${game}.startRepairs`, { ...request, deadline });
    setBusy(false);
    whenDone(outcome, () => {
      set({ order: [], wishes: {} });
      onClose();
    });
  }

  return (
    <Panel
      title={t('repairs.title')}
      actions={<IconButton label={t('repairs.close')} icon={IconX} run={onClose} />}
    >
      {rows.length === 0 ? (
        <p className="hint">{t('repairs.nothingWorn')}</p>
      ) : (
        <div className="column">
          <div className="plan-terms">
            <div>
              <TextField
                label={t('repairs.leaving')}
                placeholder={t('repairs.leaving.example')}
                value={leaving}
                onChange={(text) => set({ leaving: { text, at: now } })}
              />
              {deadline !== undefined && <div className="dim small">{moment(deadline)}</div>}
            </div>
            <div>
              <ChoiceField
                label={t('repairs.store')}
                options={recordOptions(holders, say)}
                value={request.storeId}
                onChange={(storeId) => set({ storeId })}
              />
              <div className="dim small">{say(inStore.map(({ good, free }) => counted(good, free)))}</div>
            </div>
            <div>
              <PeopleField
                label={t('repairs.workers')}
                people={people}
                value={request.workerIds}
                onChange={(workerIds) => set({ workerIds })}
              />
              {passedOver.length > 0 && (
                <div className="dim small">{t('repairs.passedOver', { people: passedOver })}</div>
              )}
            </div>
          </div>
          <PlanRows {...planning} />
          {problem && <Warning boxed>{say(problem)}</Warning>}
          {plan && plan.shopping.length > 0 && (
            <Shopping shopping={plan.shopping} portId={request.portId} onPort={(portId) => set({ portId })} />
          )}
          <div className="row" style={{ gap: 14 }}>
            <p className="dim small grow">{t(about)}</p>
            {yard && request.targets.some(({ paid }) => paid) && (
              <span className="row">
                <span className="dim">{t('field.yardSeconds')}</span>
                <InlineSpan
                  label={t('field.yardSeconds')}
                  value={draft.yardSeconds}
                  onSave={(yardSeconds) => drafted(() => set({ yardSeconds: Math.max(MINUTE, yardSeconds) }))}
                />
              </span>
            )}
            {plan && plan.bill > 0 && (
              <span className="strong">{t('repairs.bill', { price: counted(money, plan.bill) })}</span>
            )}
            <Button variant="filled" disabled={busy || !plan?.jobs.length} onClick={() => void start()}>
              {t('repairs.start')}
            </Button>
          </div>
        </div>
      )}
    </Panel>
  );
}
