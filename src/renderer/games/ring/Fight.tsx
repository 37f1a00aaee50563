import {
  IconAnchor,
  IconCrown,
  IconDice5,
  IconMoodSmile,
  IconShield,
  IconShieldOff,
} from '@tabler/icons-react';
import { useDeferredValue, type ReactNode } from 'react';
import type { FighterView } from '#rules/common/encounters/views';
import { NO_RULING } from '#rules/ring/edge';
import { COVERS, fighterStatsOf, type Patch } from '#rules/ring/stats';
import { act, send } from '../../api/commands';
import { useKept } from '../../api/kept';
import { useView } from '../../api/queries';
import { Fighters, type OwnColumns } from '../../parts/fight/Fighters';
import { useFightKeys } from '../../parts/fight/fight-keys';
import { AttackButton, GiveTurnButton } from '../../parts/fight/turn-buttons';
import type { EncounterView } from '../../parts/slots/game-ui';
import { openDialog } from '../../ui/Dialog';
import { InlineChoice } from '../../ui/InlineChoice';
import type { Actions } from '../../ui/actions';
import { optionsOf } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { useShortcuts, type Shortcut } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { CheckDialog } from './CheckDialog';
import { MoraleCalls, TurnBar, type FightView, type Plan } from './TurnBar';
import { moraleActions } from './npc';

const NO_PLAN: Plan = { ...NO_RULING, weaponId: undefined, risky: false };
const FLAGS = ['leader', 'shaken', 'adrift', 'picksNext'] as const;

function ownActions(each: FighterView, shieldBearer: FighterView | undefined): Actions {
  const { who, fighter } = each;
  const { leader, shaken, adrift } = fighterStatsOf(fighter);
  const { encounterId, characterId } = fighter;
  const flag = (stats: Partial<ReturnType<typeof fighterStatsOf>>) => () =>
    send('encounter.editFighter', { encounterId, characterId, stats });
  const shielded = shieldBearer?.fighter.guardingId === who.id;
  return [
    { label: 'check.title', icon: IconDice5, run: () => openDialog(<CheckDialog id={who.id} />) },
    ...moraleActions(who),
    shaken && { label: 'ring.fight.rally', icon: IconMoodSmile, run: flag({ shaken: false }) },
    adrift && { label: 'ring.fight.steady', icon: IconAnchor, run: flag({ adrift: false }) },
    fighter.side === 'enemy' && {
      label: leader ? 'ring.fight.demote' : 'ring.fight.promote',
      icon: IconCrown,
      run: flag({ leader: !leader }),
    },
    shieldBearer && {
      label: shielded ? 'ring.fight.leaveShield' : 'ring.fight.behindShield',
      icon: shielded ? IconShieldOff : IconShield,
      run: () =>
        send('encounter.editFighter', {
          encounterId,
          characterId: shieldBearer.who.id,
          guardingId: shielded ? null : who.id,
        }),
    },
  ];
}

function Tags({
  each,
  effects,
}: {
  each: FighterView;
  effects: FightView['fighters'][number]['effects'];
}): ReactNode {
  const { t, say } = useWords();
  const stats = fighterStatsOf(each.fighter);
  return [
    ...FLAGS.filter((flag) => stats[flag]).map((flag) => (
      <span key={flag} className={`tag ${flag === 'leader' ? '' : 'warn'}`}>
        {t(`field.${flag}`).toLowerCase()}
      </span>
    )),
    ...effects.map(({ id, name }) => (
      <span key={id} className="tag on">
        {say(name)}
      </span>
    )),
  ];
}

function CoverCell({
  each: { who, fighter },
  cover,
}: {
  each: FighterView;
  cover: FightView['fighters'][number]['cover'];
}): ReactNode {
  const { t, say } = useWords();
  const { encounterId, characterId } = fighter;
  if (cover !== fighterStatsOf(fighter).cover)
    return <span className="tag on">{t('ring.cover.byShield', { cover: t(`cover.${cover}`) })}</span>;
  return (
    <div style={{ width: 116 }}>
      <InlineChoice
        label={`${say(who.name)}: ${t('field.cover')}`}
        options={optionsOf(COVERS, (option) => t(`cover.${option}`))}
        value={cover}
        onSave={(chosen) =>
          act('encounter.editFighter', {
            encounterId,
            characterId,
            stats: { cover: chosen } satisfies Patch['fighter'],
          })
        }
      />
    </div>
  );
}

export function Fight({ encounter }: { encounter: EncounterView }): ReactNode {
  const { t, say, percent } = useWords();
  const { id, turnId, round, fighters } = encounter;
  const turnHolder = fighters.find(({ who }) => who.id === turnId)?.fighter;
  // A plan lasts until its attack is made, so cancelling a prompt keeps it.
  const [plan, setPlan] = useKept(`ring.plan ${id} ${round} ${turnId} ${turnHolder?.acted}`, NO_PLAN);
  const { risky: _risky, ...aim } = useDeferredValue(plan);
  const fight = useView('view.ring.fight', { id, ...aim });
  const running = encounter.state === 'running';
  const ownSide = turnHolder?.side;

  async function attack(targetId: number): Promise<void> {
    whenDone(await act('ring.attack', { ...plan, targetId }), () => setPlan(NO_PLAN));
  }

  const aimedId = useFightKeys({
    ids: running ? fighters.map(({ who }) => who.id) : [],
    turnId,
    pass: (toId) => send('ring.pass', { toId }),
    attack: (targetId) => void attack(targetId),
  });
  const shortcuts: Shortcut[] = [
    { strokes: ['e'], run: () => send('ring.pass', {}) },
    { strokes: ['r'], run: () => setPlan({ ...plan, risky: !plan.risky }) },
    {
      strokes: ['v'],
      run: () => setPlan({ ...plan, spendVoid: !plan.spendVoid && Boolean(fight.attacker?.voidPoints) }),
    },
  ];
  useShortcuts(running ? shortcuts : []);

  function own(each: FighterView): OwnColumns {
    const { who, fighter, canAct } = each;
    const figures = fight.fighters.find((other) => other.id === who.id);
    if (!figures) return { cells: [], tags: null, actions: [] };
    const { defense, cover, effects, attack: odds } = figures;
    const inPlay = running && !fighter.left;
    const due = canAct && (fight.roundIsOver || (!fighter.acted && who.id !== turnId));
    const bearer = fighters.find(
      (other) =>
        other !== each &&
        other.fighter.side === fighter.side &&
        fight.fighters.some((one) => one.id === other.who.id && one.bearsShield),
    );
    return {
      tags: <Tags each={each} effects={effects} />,
      actions: ownActions(each, bearer),
      cells: [
        <span key="defense" className="figure strong" title={say(defense.working)}>
          {defense.total}
        </span>,
        !fighter.left && <CoverCell key="cover" each={each} cover={cover} />,
        inPlay && odds && (
          <AttackButton
            key="attack"
            who={who}
            likely={fighter.side !== ownSide && canAct}
            odds={odds.objections.length > 0 ? null : percent(odds.chance)}
            about={[odds.reasons ?? [], ...odds.objections].flat().map(say).join('\n')}
            run={() => void attack(who.id)}
          />
        ),
        inPlay && (
          <GiveTurnButton key="turn" who={who} likely={due} run={() => send('ring.pass', { toId: who.id })} />
        ),
      ],
    };
  }

  return (
    <>
      {running && <TurnBar fight={fight} value={plan} onChange={setPlan} />}
      <Fighters
        encounter={encounter}
        headings={[t('ring.fight.defense'), t('field.cover'), t('ring.fight.target'), t('ring.fight.turn')]}
        aimedId={aimedId}
        own={own}
      />
      {running && <MoraleCalls morale={fight.morale} />}
    </>
  );
}
