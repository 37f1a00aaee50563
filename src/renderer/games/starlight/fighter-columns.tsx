import { IconArrowDown, IconArrowUp, IconDoorExit, IconRun, IconShoe } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FighterView } from '#rules/common/encounters/views';
import { fighterStatsOf, type Patch } from '#rules/starlight/stats';
import type { AttackView } from '#rules/starlight/views';
import { send } from '../../api/commands';
import { AttackButton } from '../../parts/fight/turn-buttons';
import type { Action, Actions } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { checkAction } from './CheckDialog';
import { briefOdds, explain } from './battle';
import { medbayAction, WoundTag } from './character';

export function ownActions(
  { who, fighter, canAct }: FighterView,
  order: number[],
  running: boolean,
): Actions {
  const { encounterId, characterId } = fighter;
  const { lostMovement } = fighterStatsOf(fighter);
  const place = order.indexOf(who.id);
  const shift = (step: number, action: Omit<Action, 'run'>): Action | false =>
    order[place + step] !== undefined && {
      ...action,
      run: () =>
        send('starlight.reorder', {
          characterIds: order.toSpliced(place, 1).toSpliced(place + step, 0, who.id),
        }),
    };
  const inTurn: Actions = [
    { label: 'starlight.battle.flee', icon: IconRun, run: () => send('starlight.flee', { characterId }) },
    {
      label: 'starlight.battle.letGo',
      icon: IconDoorExit,
      run: () => send('starlight.letGo', { characterId }),
    },
    shift(-1, { label: 'starlight.battle.earlier', icon: IconArrowUp }),
    shift(1, { label: 'starlight.battle.later', icon: IconArrowDown }),
    {
      label: lostMovement ? 'starlight.battle.giveMovement' : 'starlight.battle.takeMovement',
      icon: IconShoe,
      run: () =>
        send('encounter.editFighter', {
          encounterId,
          characterId,
          stats: { lostMovement: !lostMovement } satisfies Patch['fighter'],
        }),
    },
  ];
  return [checkAction(who.id), medbayAction(who), ...(running && canAct ? inTurn : [])];
}

export function Tags({
  each: { who, fighter, canAct },
  hasTurn,
}: {
  each: FighterView;
  hasTurn: boolean;
}): ReactNode {
  const { t } = useWords();
  const { evading, lostMovement, movementMade } = fighterStatsOf(fighter);
  return (
    canAct && (
      <>
        <WoundTag who={who} />
        {evading && (!hasTurn || movementMade) && (
          <span className="tag on">{t('starlight.tag.evading')}</span>
        )}
        {lostMovement && <span className="tag warn">{t('starlight.tag.lostMovement')}</span>}
      </>
    )
  );
}

export function Difficulty({
  attack: { weapon, difficulty, working, doubled, outOfRange },
}: {
  attack: AttackView;
}): ReactNode {
  const { t, say } = useWords();
  if (outOfRange)
    return (
      <span className="warn small" title={say(weapon)}>
        {t('starlight.outOfRange')}
      </span>
    );
  return (
    <span className="row" title={say(working)}>
      <span className="figure strong">{difficulty}</span>
      <span className="dim small clip" style={{ maxWidth: 90 }}>
        {say(weapon)}
      </span>
      {doubled && (
        <span className="tag on" title={t('starlight.rule.doubling')}>
          ×2
        </span>
      )}
    </span>
  );
}

interface AttackProps {
  each: FighterView;
  attack: AttackView;
  /** An opponent who can still fight. */
  likely: boolean;
  run: () => void;
}

export function Attack({ each: { who }, attack, likely, run }: AttackProps): ReactNode {
  const words = useWords();
  const barred = attack.objections.length > 0 || attack.verdict === 'impossible';
  return (
    <AttackButton
      who={who}
      likely={likely}
      odds={barred ? null : briefOdds(attack, words)}
      about={[explain(attack, words), ...attack.objections.map(words.say)].join('\n')}
      run={run}
    />
  );
}
