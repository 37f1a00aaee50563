import { Kbd } from '@mantine/core';
import {
  IconArrowsExchange,
  IconCheck,
  IconDoorEnter,
  IconDoorExit,
  IconEye,
  IconEyeOff,
  IconRefresh,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { FighterView } from '#rules/common/encounters/views';
import { send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { lowTone, Track } from '../../ui/Pips';
import { ActionMenu, type Actions } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { AirPips, StateTag } from '../people/badges';
import { harmActions } from '../people/character-actions';
import { href } from '../routes/route';
import type { EncounterView } from '../slots/game-ui';
import { KEYED_ROWS } from './fight-keys';

function frameActions({
  who,
  fighter: { encounterId, characterId, hidden, side, acted, left },
}: FighterView): Actions {
  const which = { encounterId, characterId };
  if (left)
    return [
      {
        label: 'encounter.rejoin',
        icon: IconDoorEnter,
        run: () => send('encounter.join', { encounterId, characterIds: [characterId], side }),
      },
    ];
  return [
    ...harmActions(who),
    {
      label: hidden ? 'encounter.reveal' : 'encounter.hide',
      icon: hidden ? IconEye : IconEyeOff,
      run: () => send('encounter.editFighter', { ...which, hidden: !hidden }),
    },
    {
      label: acted ? 'encounter.markFresh' : 'encounter.markActed',
      icon: acted ? IconRefresh : IconCheck,
      run: () => send('encounter.editFighter', { ...which, acted: !acted }),
    },
    {
      label: 'encounter.switchSide',
      icon: IconArrowsExchange,
      run: () => send('encounter.editFighter', { ...which, side: side === 'crew' ? 'enemy' : 'crew' }),
    },
    { label: 'encounter.leave', icon: IconDoorExit, run: () => send('encounter.leave', which) },
  ];
}

export interface OwnColumns {
  cells: ReactNode[];
  tags: ReactNode;
  actions: Actions;
}

export function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

interface FightersProps {
  encounter: EncounterView;
  /** The game's own columns: their headings, and for each fighter its cells, tags and actions. */
  headings: string[];
  own: (fighter: FighterView) => OwnColumns;
  /** The row that the arrow keys have reached. */
  aimedId: number | undefined;
}

/** The table of fighters that every game's encounter shows. */
export function Fighters({
  encounter: { fighters, turnId },
  headings,
  own,
  aimedId,
}: FightersProps): ReactNode {
  const { t, say } = useWords();
  const { suitAir } = useStatus().campaign;
  const changesOfSide = fighters.flatMap(({ fighter }, index) =>
    index > 0 && fighter.side !== fighters[index - 1]?.fighter.side ? index : [],
  );
  // Sides that initiative has mixed get no line between them.
  const divideAt = changesOfSide.length === 1 ? changesOfSide[0] : undefined;
  return (
    <section className="panel fighters" aria-label={t('encounter.fighters')}>
      <table className="grid">
        <thead>
          <tr style={{ height: 'auto' }}>
            <th colSpan={2}>{t('encounter.fighters')}</th>
            {[t('field.health'), ...(suitAir ? [t('field.air')] : []), ...headings].map((heading) => (
              <th key={heading} className="snug">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fighters.map((each, index) => {
            const { who, fighter, canAct, note } = each;
            const { cells, tags, actions } = own(each);
            return (
              <tr
                key={who.id}
                aria-label={say(who.name)}
                aria-current={who.id === turnId}
                ref={who.id === aimedId ? keepInView : undefined}
                data-aimed={who.id === aimedId}
                className={`${who.id === turnId ? 'turn' : ''} ${canAct ? '' : 'out'} ${index === divideAt ? 'divide' : ''}`}
              >
                <td className="snug">{index < KEYED_ROWS && <Kbd size="xs">{index + 1}</Kbd>}</td>
                <td>
                  <span className="row wrap" style={{ rowGap: 0 }}>
                    <a className="strong" href={href('party', who.id)} title={say(note)}>
                      {say(who.name)}
                    </a>
                    {fighter.side === 'enemy' && who.type !== 'foe' && (
                      <span className="tag">{t('side.enemy')}</span>
                    )}
                    {fighter.left && <span className="tag">{t('encounter.left')}</span>}
                    {fighter.hidden && <span className="tag">{t('encounter.hidden')}</span>}
                    {fighter.acted && canAct && <span className="tag">{t('encounter.acted')}</span>}
                    <StateTag who={who} />
                    {tags}
                  </span>
                </td>
                <td className="snug">
                  <Track
                    label={t('field.health')}
                    value={who.health}
                    max={who.healthMax}
                    tone={lowTone(who.health, who.healthMax)}
                  />
                </td>
                {suitAir && <td className="snug">{who.seal === 'sealed' && <AirPips who={who} />}</td>}
                {cells.map((cell, column) => (
                  <td key={column} className="snug">
                    {cell}
                  </td>
                ))}
                <td className="snug">
                  <ActionMenu
                    of={say(who.name)}
                    actions={[...(fighter.left ? [] : actions), ...frameActions(each)]}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {!fighters.some(({ fighter }) => fighter.side === 'enemy') && (
        <p className="hint">{t('encounter.noEnemies')}</p>
      )}
    </section>
  );
}
