import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { NO_RULING, type Ruling } from '#rules/ring/edge';
import { ABILITIES, statsOf, type Ability } from '#rules/ring/stats';
import { signed } from '#words/translator';
import { attempt } from '../api/commands';
import { useLiveQuery, useLiveResult } from '../api/queries';
import { useWords } from '../api/words';
import { FormDialog, Warning } from '../controls/Dialog';
import { ChoiceField, optionsOf, recordOptions, useDraft } from '../controls/fields';
import { Odds } from '../controls/Odds';
import { somebody } from '../controls/typed';
import { OpponentField, RollersField, useCandidates } from '../party/rollers';
import { useDialogKeys } from '../shell/use-shortcuts';
import { EdgeToggles } from './EdgeToggles';

interface Values {
  ids: number[];
  group: boolean;
  ability: Ability;
  opponentId: number | null;
  opponentAbility: Ability | null;
  rulings: Record<number, Ruling>;
  usedId: number | null;
}

export function CheckDialog({
  id,
  ability: firstAbility = 'body',
}: {
  id?: number;
  ability?: Ability;
}): ReactNode {
  const { t, say } = useWords();
  const { people, likeliest } = useCandidates(id);
  const { values, bind, set } = useDraft<Values>({
    ids: likeliest ? [likeliest.id] : [],
    group: false,
    ability: firstAbility,
    opponentId: null,
    opponentAbility: null,
    rulings: {},
    usedId: null,
  });
  const { ids, ability, rulings } = values;
  const rivals = ids.length === 1 ? people.filter((who) => !ids.includes(who.id)) : [];
  const rival = rivals.find((who) => who.id === values.opponentId);
  const opponentAbility = values.opponentAbility ?? ability;
  const rollerOf = (
    characterId: number,
    used: Ability,
  ): Ruling & { characterId: number; ability: Ability } => ({
    characterId,
    ability: used,
    ...(rulings[characterId] ?? NO_RULING),
  });
  const rollers = [
    ...ids.map((each) => rollerOf(each, ability)),
    ...(rival ? [rollerOf(rival.id, opponentAbility)] : []),
  ];
  const odds = useLiveQuery(
    'ring.checkOdds',
    rollers.length > 0 ? { rollers, opposed: Boolean(rival) } : null,
  );

  // What the rollers carry, and the vessels that they are at, with their modules.
  const near = people.filter((who) => ids.includes(who.id)).flatMap((who) => [who.id, who.placeId]);
  const usable = useLiveResult('view.wearables', { holderIds: near }) ?? [];
  const usedId = usable.find((thing) => thing.id === values.usedId)?.id;
  const abilities = optionsOf(ABILITIES, (each) => t(`field.${each}`));

  useDialogKeys(ABILITIES.map((each) => ({ strokes: [each.charAt(0)], run: () => set({ ability: each }) })));

  function submit(): Promise<Outcome> {
    const [initiator, opponent] = somebody(rollers);
    return rival && initiator && opponent
      ? attempt('ring.opposed', { initiator, opponent, usedId })
      : attempt('ring.check', { rollers, usedId });
  }

  return (
    <FormDialog
      focusSubmit
      title={t('check.title')}
      width={820}
      submitLabel={t('dice.roll')}
      onSubmit={submit}
      aside={<span className="dim small">{t('ring.check.keys')}</span>}
    >
      <RollersField people={people} group={bind('group')} {...bind('ids')} />
      <div className="row" style={{ gap: 12 }}>
        <SegmentedControl
          aria-label={t('ring.check.ability')}
          style={{ flex: 'none' }}
          data={abilities}
          {...bind('ability')}
        />
        <span className="dim small grow">{t(`ring.uses.${ability}`)}</span>
      </div>
      <div className="fields">
        <ChoiceField
          label={t('ring.check.used')}
          options={[{ value: null, label: t('jobs.noEffect') }, ...recordOptions(usable, say)]}
          value={usedId ?? null}
          onChange={(value) => set({ usedId: value })}
        />
        <OpponentField
          rivals={rivals}
          value={rival?.id ?? null}
          onChange={(opponentId) => set({ opponentId })}
        />
        {rival && (
          <ChoiceField
            label={t('ring.check.opponentAbility')}
            options={abilities}
            value={opponentAbility}
            onChange={(value) => set({ opponentAbility: value })}
          />
        )}
      </div>
      <table className="grid">
        <tbody>
          {odds?.status === 'done' &&
            odds.result.map(({ characterId, bonus, hindrances, warnings, chance }) => {
              const who = people.find((each) => each.id === characterId);
              return (
                who && (
                  <tr key={characterId} aria-label={say(who.name)}>
                    <td style={{ width: 170 }}>
                      <span className="strong">{say(who.name)}</span>{' '}
                      <span className="figure dim">{`d20${bonus === 0 ? '' : signed(bonus)}`}</span>
                    </td>
                    <td>
                      <div className="row wrap">
                        <EdgeToggles
                          gathered={hindrances}
                          voidPoints={who.type === 'player' ? statsOf(who).voidPoints : 0}
                          value={rulings[characterId] ?? NO_RULING}
                          onChange={(ruling) => set({ rulings: { ...rulings, [characterId]: ruling } })}
                        />
                      </div>
                      {warnings.map((warning) => (
                        <Warning key={warning.code}>{say(warning)}</Warning>
                      ))}
                    </td>
                    <td className="snug">{chance && <Odds chance={chance} />}</td>
                  </tr>
                )
              );
            })}
        </tbody>
      </table>
    </FormDialog>
  );
}
