// The strip of a battle's four stages, and the two that come before anyone has a turn.
import { Button, Kbd, SegmentedControl, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { SIDES } from '#rules/common/model/records';
import { RANGES, STAGES, type Side } from '#rules/starlight/stats';
import type { SideShape } from '#rules/starlight/surprise';
import { send } from '../../api/commands';
import { useLiveQuery } from '../../api/queries';
import { RuleLink } from '../../parts/reference/RuleLink';
import { Odds } from '../../ui/Odds';
import { Toggle } from '../../ui/Toggle';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { useShortcuts } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { PerkToggles, USUAL_SHAPE } from './ShapeToggles';
import type { BattleProps } from './battle';

export function Stages({ battle: { stage, waiting, actor }, fighters }: BattleProps): ReactNode {
  const { t, say } = useWords();
  const next = waiting.flatMap(
    (id) => fighters.find(({ who }) => who.id === id && id !== actor?.id)?.who.name ?? [],
  );
  return (
    <div className="row" style={{ gap: 14 }}>
      <div className="stages" role="group" aria-label={t('field.battleStage')}>
        {STAGES.map((each, index) => (
          <UnstyledButton
            key={each}
            aria-current={each === stage && 'step'}
            onClick={() => each !== stage && send('starlight.setStage', { stage: each })}
          >
            {`${index + 1} ${t(`starlight.stage.${each}`)}`}
          </UnstyledButton>
        ))}
      </div>
      {actor && (
        <span className="dim small clip grow" style={{ textAlign: 'right' }} title={say(next)}>
          {next.length > 0 ? t('starlight.battle.then', { people: next }) : t('starlight.battle.lastTurn')}
        </span>
      )}
    </div>
  );
}

/** The key that ends a turn also ends these stages, so that a battle needs no mouse. */
const ONWARD_KEY = (
  <Kbd size="xs" aria-hidden>
    E
  </Kbd>
);

export function SurpriseStage({ fighters }: BattleProps): ReactNode {
  const { t, say } = useWords();
  const [shapes, setShapes] = useState<Record<Side, SideShape>>({ crew: USUAL_SHAPE, enemy: USUAL_SHAPE });
  const outcome = useLiveQuery('starlight.surpriseOdds', shapes);
  const odds = outcome?.status === 'done' ? outcome.result : undefined;
  const roll = (): void => send('starlight.surprise', shapes);
  useShortcuts(odds ? [{ strokes: ['e'], run: roll }] : []);
  const personOf = (id: number): (typeof fighters)[number]['who'] | undefined =>
    fighters.find(({ who }) => who.id === id)?.who;
  return (
    <>
      {odds && (
        <table className="grid">
          <tbody>
            {SIDES.map((side) => {
              const { scout, formula, helps, help, chance } = odds[side];
              const who = personOf(scout.id);
              const shape = shapes[side];
              const reshape = (patch: Partial<SideShape>): void =>
                setShapes({ ...shapes, [side]: { ...shape, ...patch } });
              return (
                <tr key={side} aria-label={t(`starlight.side.${side}`)}>
                  <td className="snug">
                    <div className="strong">{t(`starlight.side.${side}`)}</div>
                    <div className="dim small">{say(scout)}</div>
                  </td>
                  <td>
                    <div className="row wrap shape">
                      {helps.length > 0 && (
                        <ChoiceField
                          bare
                          label={t('starlight.professions')}
                          options={[
                            { value: -1, label: t('starlight.surprise.noProfession') },
                            ...helps.map(({ name, sides, helperId }, value) => ({
                              value,
                              label: `${t('starlight.pool.profession', { name, sides })} — ${say(personOf(helperId)?.name ?? null)}`,
                            })),
                          ]}
                          value={helps.findIndex(
                            ({ helperId, slot }) => helperId === help?.helperId && slot === help.slot,
                          )}
                          onChange={(index) =>
                            reshape({
                              profession: helps[index]?.slot ?? 'none',
                              helperId: helps[index]?.helperId,
                            })
                          }
                        />
                      )}
                      {who && <PerkToggles who={who} value={shape} onChange={reshape} />}
                    </div>
                  </td>
                  <td className="snug figure dim">{formula}</td>
                  <td className="snug">
                    <Odds chance={chance} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <div className="row">
        <span className="dim small grow">
          {outcome?.status === 'rejected' ? say(outcome.reason) : t('starlight.surprise.hint')}{' '}
          <RuleLink rule="starlight.rule.surprise" />
        </span>
        {odds && (
          <span style={{ marginRight: 6 }}>
            <span className="dim">{t('starlight.contest.tie')}</span> <Odds chance={odds.tie} />
          </span>
        )}
        <Button onClick={() => send('starlight.setStage', { stage: 'range' })}>
          {t('starlight.surprise.skip')}
        </Button>
        <Button variant="filled" disabled={!odds} rightSection={ONWARD_KEY} onClick={roll}>
          {t('starlight.surprise.roll')}
        </Button>
      </div>
    </>
  );
}

function confirmRange(): void {
  send('starlight.setStage', { stage: 'hiding' });
}

export function RangeStage({ battle: { surprise, firstSide, ranges } }: BattleProps): ReactNode {
  const { t } = useWords();
  useShortcuts([{ strokes: ['e'], run: confirmRange }]);
  const held = new Set(ranges.flatMap(({ to }) => to.map(({ range }) => range)));
  return (
    <>
      <p>
        {t(`starlight.surprise.by.${surprise.by ?? 'none'}`)}{' '}
        {surprise.range &&
          t('event.fight.starlight.rangeSuggested', {
            margin: surprise.margin,
            range: t(`starlight.range.${surprise.range}.lower`),
          })}{' '}
        <RuleLink rule="starlight.rule.range" />
      </p>
      <div className="row wrap">
        <span className="dim">{t('starlight.range.all')}</span>
        {RANGES.map((range) => (
          <Toggle
            key={range}
            label={t(`starlight.range.${range}`)}
            title={t(`starlight.range.${range}.about`)}
            value={held.size === 1 && held.has(range)}
            onChange={() => send('starlight.setRange', { range })}
          />
        ))}
        <span className="dim" style={{ marginLeft: 12 }}>
          {t('field.firstSide')}
        </span>
        <SegmentedControl
          aria-label={t('field.firstSide')}
          data={optionsOf(SIDES, (side) => t(`starlight.side.${side}`))}
          value={firstSide}
          onChange={(side) => send('starlight.reorder', { firstSide: side })}
        />
        <span className="grow" />
        <Button variant="filled" rightSection={ONWARD_KEY} onClick={confirmRange}>
          {t('starlight.range.done')}
        </Button>
      </div>
    </>
  );
}
