import { useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { NO_RULING } from '#rules/ring/edge';
import { ABILITIES, statsOf, type Ability } from '#rules/ring/stats';
import { signed } from '#words/translator';
import { attempt } from '../../api/commands';
import { useLiveQuery, useLiveResult } from '../../api/queries';
import { CheckFrame, Opposition, useCheck, WhoAndWhat } from '../../parts/people/check';
import { Warning } from '../../ui/Dialog';
import { Odds } from '../../ui/Odds';
import { ChoiceField, optionsOf, recordOptions } from '../../ui/fields';
import { somebody } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { EdgeToggles } from './EdgeToggles';

export function CheckDialog({
  id,
  ability = 'body',
  portId,
}: {
  id?: number;
  ability?: Ability;
  portId?: number;
}): ReactNode {
  const { t, say } = useWords();
  const check = useCheck(id, ABILITIES, ability, NO_RULING, portId !== undefined);
  const {
    people,
    chosen,
    rival,
    shapeOf,
    values: { field },
  } = check;
  const [pickedId, setPickedId] = useState<number | null>(null);
  const rollers = [...chosen, ...(rival ? [rival] : [])].map((who) => ({
    characterId: who.id,
    ability: who === rival ? check.opponentField : field,
    ...shapeOf(who.id).value,
  }));
  const odds = useLiveQuery(
    'ring.checkOdds',
    rollers.length > 0 ? { rollers, opposed: Boolean(rival) } : null,
  );

  // What the rollers carry, and the vessels that they are at, with their modules.
  const near = chosen.flatMap((who) => [who.id, who.placeId]);
  const usable = useLiveResult('view.wearables', { holderIds: near }) ?? [];
  const usedId = usable.find((thing) => thing.id === pickedId)?.id;
  const abilities = optionsOf(ABILITIES, (each) => t(`field.${each}`));

  function submit(): Promise<Outcome> {
    const [initiator, opponent] = somebody(rollers);
    if (initiator && portId !== undefined) return attempt('ring.haggle', { ...initiator, portId, usedId });
    return rival && initiator && opponent
      ? attempt('ring.opposed', { initiator, opponent, usedId })
      : attempt('ring.check', { rollers, usedId });
  }

  return (
    <CheckFrame keys="ring.check.keys" haggling={check.alone} onSubmit={submit}>
      <WhoAndWhat
        check={check}
        label={t('ring.check.ability')}
        options={abilities}
        uses={t(`ring.uses.${field}`)}
      />
      <div className="fields">
        <ChoiceField
          label={t('ring.check.used')}
          options={[{ value: null, label: t('jobs.noEffect') }, ...recordOptions(usable, say)]}
          value={usedId ?? null}
          onChange={setPickedId}
        />
        <Opposition check={check} label={t('ring.check.opponentAbility')} options={abilities} />
      </div>{' '}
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
                          {...shapeOf(characterId)}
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
    </CheckFrame>
  );
}
