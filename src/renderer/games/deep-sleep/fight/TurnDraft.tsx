import { Button } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import type { Place } from '#rules/common/model/records';
import type { Named } from '#rules/core/words';
import { PLAIN, type Approach } from '#rules/deep-sleep/crew/approach';
import { useLiveQuery, useLiveResult } from '../../../api/queries';
import { RuleLink } from '../../../parts/reference/RuleLink';
import { Warning } from '../../../ui/Dialog';
import { Odds } from '../../../ui/Odds';
import { Toggle } from '../../../ui/Toggle';
import { IconButton } from '../../../ui/actions';
import type { Binding } from '../../../ui/fields';
import { useShortcuts } from '../../../ui/use-shortcuts';
import { useWords } from '../../../ui/words';
import { Objections, Target } from '../rolls';
import { ApproachFields, useStationMaker } from '../ship/ApproachFields';
import { DraftChoices } from './DraftChoices';
import { DraftStep, type DraftAction, type Weighed } from './DraftSteps';

export interface Draft {
  actions: DraftAction[];
  orderOverload: boolean;
  overload?: Approach;
}

export const EMPTY_DRAFT: Draft = { actions: [], orderOverload: false };

/** The captain has one order a turn, so giving it takes it from wherever it was. */
function withoutOrder({ actions, overload }: Draft): Draft {
  return {
    overload,
    actions: actions.map((action) => ({ ...action, ordered: false })),
    orderOverload: false,
  };
}

function EnergyBar({ spent, energy }: Pick<Weighed, 'spent' | 'energy'>): ReactNode {
  const { t } = useWords();
  return (
    <>
      <span
        className="energy"
        role="meter"
        aria-label={t('sleep.energy')}
        aria-valuenow={spent}
        aria-valuemax={Math.max(energy, spent)}
      >
        {Array.from({ length: Math.max(energy, spent) }, (_, index) => (
          <i key={index} className={index >= energy ? 'over' : index < spent ? 'spent' : ''} />
        ))}
      </span>
      <span className={`figure strong ${spent > energy ? 'warn' : ''}`}>{`${spent}/${energy}`}</span>
    </>
  );
}

export function TurnDraft({
  ship,
  targets,
  value,
  onChange,
  onAdd,
  onCommit,
}: Binding<Draft> & {
  ship: Place;
  targets: Named[];
  onAdd: (action: DraftAction) => void;
  onCommit: () => void;
}): ReactNode {
  const { t, say, percent } = useWords();
  // Waiting for it would blank the screen at every change of turn.
  const { stations = [], modules = [] } = useLiveResult('view.deep-sleep.ship', { id: ship.id }) ?? {};
  const outcome = useLiveQuery('deep-sleep.draftTurn', { placeId: ship.id, ...value });
  const weighed = outcome?.status === 'done' ? outcome.result : undefined;
  const hasCaptain = stations.some(({ role, manned }) => role === 'captain' && manned);
  const overload = weighed?.overload;
  const engineer = useStationMaker(ship.id, 'systems');

  useShortcuts([
    { strokes: ['backspace'], run: () => onChange({ ...value, actions: value.actions.slice(0, -1) }) },
  ]);

  function change(index: number, action: DraftAction | undefined): void {
    const rest = action?.ordered ? withoutOrder(value) : value;
    onChange({
      ...rest,
      actions: action ? rest.actions.with(index, action) : rest.actions.toSpliced(index, 1),
    });
  }

  return (
    <section className="panel" aria-label={t('sleep.fight.turn')}>
      <div className="column" style={{ paddingTop: 4, gap: 8 }}>
        <div className="row wrap" style={{ gap: '4px 10px' }}>
          <span className="strong flow" style={{ fontSize: 15 }}>
            {say(ship.name)}
          </span>
          {weighed && <EnergyBar {...weighed} />}
          <span className="row wrap grow" role="status" aria-label={t('sleep.draft.overload')}>
            {overload ? (
              <>
                <span className="warn">{t('sleep.draft.overloadFails')}</span>
                <Odds chance={overload.chance} />
                {overload.withReroll && (
                  <span className="dim">
                    {t('sleep.check.withReroll', { chance: percent(overload.withReroll) })}
                  </span>
                )}
              </>
            ) : (
              <span className="dim">{t('sleep.draft.safe')}</span>
            )}
            <RuleLink rule={overload ? 'sleep.rule.overload' : 'sleep.rule.energy'} />
          </span>
          <Button variant="filled" onClick={onCommit}>
            {t(value.actions.length > 0 ? 'sleep.draft.commit' : 'sleep.fight.endTurn')}
          </Button>
        </div>
        <div className="draft">
          <DraftChoices modules={modules} onAdd={onAdd} />
          <ul className="steps-list" aria-label={t('sleep.draft.title')}>
            {Boolean(weighed?.upkeep) && (
              <li className="row" style={{ minHeight: 28 }}>
                <span className="figure dim">{weighed?.upkeep}</span>
                {t('sleep.draft.upkeep')}
              </li>
            )}
            {value.actions.map((action, index) => (
              <DraftStep
                key={index}
                placeId={ship.id}
                action={action}
                step={weighed?.steps[index]}
                targets={targets}
                modules={modules}
                hasCaptain={hasCaptain}
                onChange={(next) => change(index, next)}
              />
            ))}
            {value.actions.length === 0 && <li className="hint">{t('sleep.draft.empty')}</li>}
            {overload && (
              <li className="row" style={{ minHeight: 28 }}>
                <span className="warn strong">{t('sleep.draft.overload')}</span>
                <span className="grow">
                  <Target odds={overload} />
                </span>
                {hasCaptain && (
                  <Toggle
                    label="+1"
                    title={t('sleep.draft.order')}
                    value={value.orderOverload}
                    onChange={(orderOverload) => onChange({ ...withoutOrder(value), orderOverload })}
                  />
                )}
                <IconButton
                  label={t('sleep.draft.modifiers')}
                  icon={IconAdjustmentsHorizontal}
                  on={value.overload !== undefined}
                  run={() => onChange({ ...value, overload: value.overload ? undefined : PLAIN })}
                />
              </li>
            )}
            <Suspense>
              {overload && value.overload && (
                <li>
                  <ApproachFields
                    maker={engineer}
                    value={value.overload}
                    onChange={(given) => onChange({ ...value, overload: given })}
                  />
                </li>
              )}
            </Suspense>
          </ul>
        </div>
        {weighed && <Objections objections={weighed.objections} />}
        {outcome?.status === 'rejected' && <Warning>{say(outcome.reason)}</Warning>}
      </div>
    </section>
  );
}
