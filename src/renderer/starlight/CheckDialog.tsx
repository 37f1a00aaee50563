import { SegmentedControl } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import type { Character } from '#rules/common/records';
import type { Roller } from '#rules/starlight/checks';
import type { Shape } from '#rules/starlight/pool';
import { professionsOf } from '#rules/starlight/professions';
import { CHARACTERISTICS, MOST_CHANGE, statsOf, type Characteristic } from '#rules/starlight/stats';
import { LADDER } from '#rules/starlight/task';
import { attempt } from '../api/commands';
import { useLiveResult } from '../api/queries';
import { useWords } from '../api/words';
import { FormDialog, openDialog } from '../controls/Dialog';
import { Odds } from '../controls/Odds';
import { Stepper } from '../controls/Stepper';
import type { Action } from '../controls/actions';
import { ChoiceField, optionsOf, useDraft, type Option } from '../controls/fields';
import { somebody } from '../controls/typed';
import { OpponentField, RollersField, useCandidates } from '../party/rollers';
import { useDialogKeys } from '../shell/use-shortcuts';
import { PoolOdds } from './PoolOdds';
import { PerkToggles, ProfessionToggles, USUAL_SHAPE } from './ShapeToggles';

interface Values {
  ids: number[];
  group: boolean;
  characteristic: Characteristic;
  difficulty: number;
  modifier: number;
  opponentId: number | null;
  opponentCharacteristic: Characteristic | null;
  shapes: Record<number, Shape>;
}

function CheckDialog({ id, using = 'action' }: { id?: number; using?: Characteristic }): ReactNode {
  const { t, say } = useWords();
  const { people, likeliest } = useCandidates(id);
  const { values, bind, set } = useDraft<Values>({
    ids: likeliest ? [likeliest.id] : [],
    group: false,
    characteristic: using,
    difficulty: 1,
    modifier: 0,
    opponentId: null,
    opponentCharacteristic: null,
    shapes: {},
  });
  const { ids, characteristic, difficulty, modifier, shapes } = values;
  const rivals = ids.length === 1 ? people.filter((who) => !ids.includes(who.id)) : [];
  const rival = rivals.find((who) => who.id === values.opponentId);
  const opposing = values.opponentCharacteristic ?? characteristic;
  const rollerOf = (characterId: number, used: Characteristic): Roller => ({
    characterId,
    characteristic: used,
    ...(shapes[characterId] ?? USUAL_SHAPE),
  });
  const rollers = people.flatMap((who) => (ids.includes(who.id) ? rollerOf(who.id, characteristic) : []));
  const [first] = rollers;
  const contest = first && rival ? { first, second: rollerOf(rival.id, opposing) } : null;
  const tasks = useLiveResult(
    'starlight.checkOdds',
    first && !contest ? { rollers, difficulty, modifier } : null,
  );
  const contested = useLiveResult('starlight.opposedOdds', contest);
  const alone = rollers.length === 1 ? people.find((who) => who.id === first?.characterId) : undefined;

  /** With their levels, unless a group is rolling. */
  function characteristicsOf(who: Character | undefined): Option<Characteristic>[] {
    return optionsOf(CHARACTERISTICS, (each) =>
      who ? `${t(`field.${each}`)} ${say(statsOf(who)[each])}` : t(`field.${each}`),
    );
  }

  function nextProfession(): void {
    const who = people.find((each) => each.id === ids.at(-1));
    if (!who) return;
    const shape = shapes[who.id] ?? USUAL_SHAPE;
    const slots = professionsOf(statsOf(who)).map(({ slot }) => slot);
    const profession = slots[slots.findIndex((slot) => slot === shape.profession) + 1];
    set({ shapes: { ...shapes, [who.id]: { ...shape, profession } } });
  }

  const harden = (step: number) => () => set({ difficulty: LADDER[difficulty + step] ?? difficulty });
  useDialogKeys([
    ...CHARACTERISTICS.map((each) => ({
      strokes: [each.charAt(0)],
      run: () => set({ characteristic: each }),
    })),
    { strokes: ['plus'], run: harden(1) },
    { strokes: ['-'], run: harden(-1) },
    { strokes: ['p'], run: nextProfession },
  ]);

  function submit(): Promise<Outcome> {
    return contest
      ? attempt('starlight.opposed', contest)
      : attempt('starlight.check', { rollers: somebody(rollers), difficulty, modifier });
  }

  return (
    <FormDialog
      focusSubmit
      title={t('check.title')}
      width={880}
      submitLabel={t('dice.roll')}
      onSubmit={submit}
      aside={<span className="dim small">{t('starlight.check.keys')}</span>}
    >
      <RollersField people={people} group={bind('group')} {...bind('ids')} />
      <div className="row" style={{ gap: 12 }}>
        <SegmentedControl
          aria-label={t('field.characteristic')}
          style={{ flex: 'none' }}
          data={characteristicsOf(alone)}
          {...bind('characteristic')}
        />
        <span className="dim small grow">{t(`starlight.uses.${characteristic}`)}</span>
      </div>
      {!contest && (
        <SegmentedControl
          className="ladder"
          aria-label={t('field.difficulty')}
          data={LADDER.map((value) => ({ value, label: `${value} ${t(`starlight.ladder.${value}`)}` }))}
          {...bind('difficulty')}
        />
      )}
      <div className="fields" style={{ alignItems: 'end', gridTemplateColumns: '1fr 1fr 1fr' }}>
        <OpponentField
          rivals={rivals}
          value={rival?.id ?? null}
          onChange={(opponentId) => set({ opponentId })}
        />
        {contest ? (
          <ChoiceField
            label={t('starlight.check.opponentUses')}
            options={characteristicsOf(rival)}
            value={opposing}
            onChange={(opponentCharacteristic) => set({ opponentCharacteristic })}
          />
        ) : (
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
            const binding = {
              value: shapes[who.id] ?? USUAL_SHAPE,
              onChange: (shape: Shape) => set({ shapes: { ...shapes, [who.id]: shape } }),
            };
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
    </FormDialog>
  );
}

export function checkAction(id?: number, using?: Characteristic): Action {
  return {
    label: 'check.title',
    icon: IconDice5,
    run: () => openDialog(<CheckDialog id={id} using={using} />),
  };
}
