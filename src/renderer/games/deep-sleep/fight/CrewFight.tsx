import { Button } from '@mantine/core';
import { IconReload } from '@tabler/icons-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { FighterView } from '#rules/common/encounters/views';
import type { Character } from '#rules/common/model/records';
import { PLAIN, type Approach } from '#rules/deep-sleep/crew/approach';
import { fighterStatsOf } from '#rules/deep-sleep/stats';
import { act, send } from '../../../api/commands';
import { useKept } from '../../../api/kept';
import { useView } from '../../../api/queries';
import { Fighters, type OwnColumns } from '../../../parts/fight/Fighters';
import { useFightKeys } from '../../../parts/fight/fight-keys';
import { AttackButton, GiveTurnButton } from '../../../parts/fight/turn-buttons';
import type { EncounterView } from '../../../parts/slots/game-ui';
import { IconButton } from '../../../ui/actions';
import { ChoiceField, type Binding } from '../../../ui/fields';
import { whenDone } from '../../../ui/sequel';
import { useShortcuts } from '../../../ui/use-shortcuts';
import { useWords } from '../../../ui/words';
import { checkAction } from '../crew/CheckDialog';
import { HelperField } from '../crew/HelperField';
import { Stress } from '../crew/Standing';
import { strainAction } from '../crew/StrainDialog';
import { TraitToggles } from '../crew/TraitToggles';
import { fateActions } from '../crew/fate-actions';
import { describeItem } from '../describe';
import { CircumstanceFields, complicationKeys, Objections, OddsLine } from '../rolls';
import { Initiative, initiativeActions, Opening, pass } from './initiative';

type Attack = NonNullable<Result<'view.deep-sleep.fight'>['attack']>;
type Plan = Approach & { weaponId?: number | null };

function TurnBar({
  who,
  allies,
  attack,
  value,
  onChange,
}: Binding<Plan> & { who: Character; allies: Character[]; attack: Attack }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  useShortcuts(complicationKeys({ value, onChange }));
  const weapon = attack.weapons.find(({ id }) => id === attack.weaponId);
  const weapons = attack.weapons.map((item) => ({
    value: item.id,
    label: [
      say(item.name),
      describeItem(item, words)[0],
      ...(item.ammo === null ? [] : [`${item.ammo}/${item.ammoMax}`]),
    ].join(' · '),
  }));
  return (
    <section className="panel turn-bar" aria-label={t('sleep.fight.turn')}>
      <div className="column tight" style={{ paddingTop: 4 }}>
        <div className="row wrap">
          <span className="strong" style={{ fontSize: 15, marginRight: 6 }}>
            {say(who.name)}
          </span>
          <ChoiceField
            bare
            label={t('items.role.weapon')}
            options={[...weapons, { value: null, label: t('sleep.bareHands') }]}
            value={attack.weaponId}
            onChange={(weaponId) => onChange({ ...value, weaponId })}
          />
          {weapon && weapon.ammo !== weapon.ammoMax && (
            <IconButton
              label={t('sleep.fight.reload')}
              icon={IconReload}
              run={() => send('item.edit', { id: weapon.id, ammo: weapon.ammoMax })}
            />
          )}
          <span className="grow">
            <OddsLine odds={attack} />
          </span>
          <Button onClick={() => pass()}>{t('sleep.fight.endTurn')}</Button>
        </div>
        <div className="row wrap">
          <TraitToggles
            who={who}
            characteristic={attack.characteristic}
            value={value}
            onChange={(approach) => onChange({ ...value, ...approach })}
          />
          {allies.length > 0 && (
            <HelperField
              people={allies}
              skill={attack.skill}
              value={value.helperId}
              onChange={(helperId) => onChange({ ...value, helperId })}
            />
          )}
          <CircumstanceFields value={value} onChange={(given) => onChange({ ...value, ...given })} />
        </div>
        <Objections objections={attack.objections} />
      </div>
    </section>
  );
}

export function CrewFight({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t, percent } = useWords();
  const { id, turnId, round } = encounter;
  const [plan, setPlan] = useKept<Plan>(`sleep.plan ${id} ${round} ${turnId}`, PLAIN);
  // A plan that lags behind the turn would name another's weapon and traits.
  const deferred = useDeferredValue(useMemo(() => ({ turnId, plan }), [turnId, plan]));
  const { order, attack: odds } = useView('view.deep-sleep.fight', {
    id,
    ...(deferred.turnId === turnId ? deferred.plan : plan),
  });
  const fighters = encounter.fighters.toSorted((a, b) => order.indexOf(a.who.id) - order.indexOf(b.who.id));
  const actor = fighters.find(({ who }) => who.id === turnId);
  const allies = fighters.filter(
    (each) => each !== actor && each.canAct && each.fighter.side === actor?.fighter.side,
  );
  const running = encounter.state === 'running';

  async function attack(targetId: number): Promise<void> {
    whenDone(await act('deep-sleep.attack', { ...plan, targetId }), () => setPlan(PLAIN));
  }

  const aimedId = useFightKeys({
    ids: running ? fighters.map(({ who }) => who.id) : [],
    turnId,
    pass,
    attack: (targetId) => void (odds && attack(targetId)),
  });
  useShortcuts(running ? [{ strokes: ['e'], run: () => pass() }] : []);

  function own({ who, fighter, canAct }: FighterView): OwnColumns {
    const inPlay = running && !fighter.left;
    const hostile = canAct && fighter.side !== actor?.fighter.side;
    return {
      tags: fighter.side === 'enemy' && who.type === 'foe' && (
        <span className="tag">{t('side.enemy').toLowerCase()}</span>
      ),
      actions: [
        checkAction({ id: who.id }),
        strainAction(who),
        ...fateActions(who),
        ...(running ? initiativeActions(who.id, who.type === 'player' ? who.id : undefined) : []),
      ],
      cells: [
        <Stress key="stress" who={who} />,
        inPlay && <Initiative key="initiative" who={who} value={fighterStatsOf(fighter).initiative} />,
        inPlay && odds && who.id !== turnId && (
          <AttackButton
            key="attack"
            who={who}
            likely={hostile}
            odds={percent(odds.chance)}
            run={() => void attack(who.id)}
          />
        ),
        inPlay && round > 0 && who.id !== turnId && (
          <GiveTurnButton key="turn" who={who} likely={false} run={() => pass(who.id)} />
        ),
      ],
    };
  }

  return (
    <>
      {running &&
        (actor && odds ? (
          <TurnBar
            who={actor.who}
            allies={allies.map(({ who }) => who)}
            attack={odds}
            value={plan}
            onChange={setPlan}
          />
        ) : (
          <Opening round={round} />
        ))}
      <Fighters
        encounter={{ ...encounter, fighters }}
        headings={[t('field.stress'), t('field.initiative'), t('sleep.fight.target'), t('sleep.fight.turn')]}
        aimedId={aimedId}
        own={own}
      />
    </>
  );
}
