import { SegmentedControl } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character } from '#rules/common/model/records';
import { HAGGLING_DIFFICULTY, type Roller } from '#rules/starlight/checks';
import { professionsOf } from '#rules/starlight/professions';
import { CHARACTERISTICS, MOST_CHANGE, statsOf, type Characteristic } from '#rules/starlight/stats';
import { LADDER } from '#rules/starlight/task';
import { attempt } from '../../api/commands';
import { useLiveResult } from '../../api/queries';
import { CheckFrame, Opposition, useCheck, WhoAndWhat } from '../../parts/people/check';
import { openDialog } from '../../ui/Dialog';
import { Odds } from '../../ui/Odds';
import { Stepper } from '../../ui/Stepper';
import type { Action } from '../../ui/actions';
import { optionsOf, useDraft, type Option } from '../../ui/fields';
import { somebody } from '../../ui/typed';
import { useDialogKeys } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { PoolOdds } from './PoolOdds';
import { PerkToggles, ProfessionToggles, USUAL_SHAPE } from './ShapeToggles';

function CheckDialog({
  id,
  using = 'action',
  portId,
}: {
  id?: number;
  using?: Characteristic;
  portId?: number;
}): ReactNode {
  const { t, say } = useWords();
  const check = useCheck(id, CHARACTERISTICS, using, USUAL_SHAPE, portId !== undefined);
  const {
    people,
    chosen,
    rival,
    shapeOf,
    values: { ids, field },
  } = check;
  const { values, bind, set } = useDraft({ difficulty: check.alone ? HAGGLING_DIFFICULTY : 1, modifier: 0 });
  const { difficulty, modifier } = values;
  const rollerOf = (characterId: number, characteristic: Characteristic): Roller => ({
    characterId,
    characteristic,
    ...shapeOf(characterId).value,
  });
  const rollers = people.flatMap((who) => (ids.includes(who.id) ? rollerOf(who.id, field) : []));
  const [first] = rollers;
  const contest = first && rival ? { first, second: rollerOf(rival.id, check.opponentField) } : null;
  const tasks = useLiveResult(
    'starlight.checkOdds',
    first && !contest ? { rollers, difficulty, modifier } : null,
  );
  const contested = useLiveResult('starlight.opposedOdds', contest);
  const alone = chosen.length === 1 ? chosen[0] : undefined;

  /** With their levels, unless a group is rolling. */
  function characteristicsOf(who: Character | undefined): Option<Characteristic>[] {
    return optionsOf(CHARACTERISTICS, (each) =>
      who ? `${t(`field.${each}`)} ${say(statsOf(who)[each])}` : t(`field.${each}`),
    );
  }

  function nextProfession(): void {
    const who = chosen.at(-1);
    if (!who) return;
    const { value: shape, onChange } = shapeOf(who.id);
    const slots = professionsOf(statsOf(who)).map(({ slot }) => slot);
    const profession = slots[slots.findIndex((slot) => slot === shape.profession) + 1];
    onChange({ ...shape, profession });
  }

  const harden = (step: number) => () => set({ difficulty: LADDER[difficulty + step] ?? difficulty });
  useDialogKeys([
    { strokes: ['plus'], run: harden(1) },
    { strokes: ['-'], run: harden(-1) },
    { strokes: ['p'], run: nextProfession },
  ]);

  function submit(): Promise<Outcome> {
    if (first && portId !== undefined)
      return attempt('starlight.haggle', { ...first, portId, difficulty, modifier });
    return contest
      ? attempt('starlight.opposed', contest)
      : attempt('starlight.check', { rollers: somebody(rollers), difficulty, modifier });
  }

  return (
    <CheckFrame keys="starlight.check.keys" haggling={check.alone} onSubmit={submit}>
      <WhoAndWhat
        check={check}
        label={t('field.characteristic')}
        options={characteristicsOf(alone)}
        uses={t(`starlight.uses.${field}`)}
      />
      {!contest && (
        <SegmentedControl
          className="ladder"
          aria-label={t('field.difficulty')}
          data={LADDER.map((value) => ({ value, label: `${value} ${t(`starlight.ladder.${value}`)}` }))}
          {...bind('difficulty')}
        />
      )}
      <div className="fields" style={{ alignItems: 'end', gridTemplateColumns: '1fr 1fr 1fr' }}>
        <Opposition
          check={check}
          label={t('starlight.check.opponentUses')}
          options={characteristicsOf(rival)}
        />
        {!contest && (
          <div style={{ paddingBottom: 4 }}>
            <Stepper
              most={MOST_CHANGE}
              label={t('field.modifier')}
              about={t('starlight.modifier.about')}
              {...bind('modifier')}
            />
          </div>
        )}
        {contested && (
          <span style={{ paddingBottom: 5, textAlign: 'right' }}>
            <span className="dim">{t('starlight.contest.tie')}</span> <Odds chance={contested.tie} />
          </span>
        )}
      </div>
      <table className="grid">
        <tbody>
          {(contested?.rollers ?? tasks ?? []).map((odds) => {
            const who = people.find((each) => each.id === odds.characterId);
            if (!who) return null;
            const binding = shapeOf(who.id);
            return (
              <tr key={who.id} aria-label={say(who.name)}>
                <td className="strong" style={{ width: 130 }}>
                  {say(who.name)}
                </td>
                <td>
                  <div className="row wrap shape">
                    <ProfessionToggles who={who} {...binding} />
                    <PerkToggles who={who} {...binding} />
                  </div>
                </td>
                <td style={{ width: 170, textAlign: 'right' }}>
                  <PoolOdds {...odds} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </CheckFrame>
  );
}

export function haggle(portId: number): void {
  openDialog(<CheckDialog using="influence" portId={portId} />);
}

export function checkAction(id?: number, using?: Characteristic): Action {
  return {
    label: 'check.title',
    icon: IconDice5,
    run: () => openDialog(<CheckDialog id={id} using={using} />),
  };
}
