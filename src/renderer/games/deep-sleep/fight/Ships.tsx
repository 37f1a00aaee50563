import { Button, Kbd } from '@mantine/core';
import {
  IconArchiveOff,
  IconArrowsExchange,
  IconDoorEnter,
  IconDoorExit,
  IconEye,
  IconEyeOff,
  IconX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Input, Result } from '#preload/bridge';
import { POSTURES } from '#rules/deep-sleep/records';
import { shipStatsOf } from '#rules/deep-sleep/stats';
import { send } from '../../../api/commands';
import { keepInView } from '../../../parts/fight/Fighters';
import { KEYED_ROWS } from '../../../parts/fight/fight-keys';
import { GiveTurnButton } from '../../../parts/fight/turn-buttons';
import { href } from '../../../parts/routes/route';
import type { EncounterView } from '../../../parts/slots/game-ui';
import { lowTone, Track } from '../../../ui/Pips';
import { ActionMenu, type Actions } from '../../../ui/actions';
import { useWords } from '../../../ui/words';
import { hitAction } from '../ship/HitDialog';
import { jumpAction, shipCheckAction } from '../ship/roll-dialogs';
import { Initiative, initiativeActions, pass } from './initiative';

type ShipRow = Result<'view.deep-sleep.shipFight'>[number];

function actionsFor({ ship, vessel, fatePayerId }: ShipRow, running: boolean): Actions {
  const { encounterId, placeId, hidden, side, left, guest } = vessel;
  const edit = (patch: Omit<Input<'deep-sleep.editVessel'>, 'placeId'>) => () =>
    send('deep-sleep.editVessel', { encounterId, placeId, ...patch });
  const keep: Actions = [
    guest && { label: 'sleep.fleet.keep', icon: IconArchiveOff, run: edit({ guest: false }) },
  ];
  if (left) return [{ label: 'encounter.rejoin', icon: IconDoorEnter, run: edit({ left: false }) }, ...keep];
  return [
    hitAction(ship),
    shipCheckAction(ship),
    jumpAction(ship),
    ...(running ? initiativeActions(placeId, fatePayerId ?? undefined) : []),
    POSTURES.some((posture) => vessel[posture]) && {
      label: 'sleep.fleet.clear',
      icon: IconX,
      run: edit(Object.fromEntries(POSTURES.map((posture) => [posture, false]))),
    },
    {
      label: hidden ? 'encounter.reveal' : 'encounter.hide',
      icon: hidden ? IconEye : IconEyeOff,
      run: edit({ hidden: !hidden }),
    },
    {
      label: 'encounter.switchSide',
      icon: IconArrowsExchange,
      run: edit({ side: side === 'crew' ? 'enemy' : 'crew' }),
    },
    ...keep,
    { label: 'encounter.leave', icon: IconDoorExit, run: edit({ left: true }) },
  ];
}

function Tags({ row: { vessel, stealth, scanned, emergency, faults } }: { row: ShipRow }): ReactNode {
  const { t, say } = useWords();
  const tags: [holds: boolean, text: string, look: string][] = [
    [vessel.side === 'enemy', t('side.enemy').toLowerCase(), ''],
    [vessel.left, t('encounter.left'), ''],
    [vessel.hidden, t('encounter.hidden'), ''],
    [vessel.acted && !vessel.left, t('encounter.acted'), ''],
    [scanned, t('sleep.fleet.scanned'), ''],
    [stealth, t('sleep.stealthMode').toLowerCase(), 'on'],
    ...POSTURES.map((posture): (typeof tags)[number] => [
      vessel[posture],
      t(`field.${posture}`).toLowerCase(),
      posture === 'suppressed' || posture === 'shieldsDown' ? 'warn' : 'on',
    ]),
    [emergency, t('sleep.fleet.emergency'), 'warn'],
  ];
  return (
    <>
      {tags.map(
        ([holds, text, look]) =>
          holds && (
            <span key={text} className={`tag ${look}`}>
              {text}
            </span>
          ),
      )}
      {faults.length > 0 && <span className="warn small flow">{faults.map(say).join(' · ')}</span>}
    </>
  );
}

interface ShipsProps {
  encounter: EncounterView;
  rows: ShipRow[];
  aimedId: number | undefined;
  /** Adds a volley to the draft; left out while there is none. */
  onFire?: (targetId: number) => void;
}

export function Ships({ encounter: { turnId, state, round }, rows, aimedId, onFire }: ShipsProps): ReactNode {
  const { t, say } = useWords();
  const running = state === 'running';
  const ownSide = rows.find(({ ship }) => ship.id === turnId)?.vessel.side;
  return (
    <section className="panel fighters" aria-label={t('sleep.fleet.ships')}>
      <table className="grid">
        <thead>
          <tr style={{ height: 'auto' }}>
            <th colSpan={2}>{t('sleep.fleet.ships')}</th>
            {(
              [
                'field.hitPoints',
                'field.shield',
                'field.initiative',
                'sleep.fight.target',
                'sleep.fight.turn',
              ] as const
            ).map((heading) => (
              <th key={heading} className="snug">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const { ship, vessel, shield } = row;
            const { hitPoints, hitPointsMax } = shipStatsOf(ship);
            const other = running && !vessel.left && ship.id !== turnId;
            return (
              <tr
                key={ship.id}
                aria-label={say(ship.name)}
                aria-current={ship.id === turnId}
                ref={ship.id === aimedId ? keepInView : undefined}
                data-aimed={ship.id === aimedId}
                className={`${ship.id === turnId ? 'turn' : ''} ${vessel.left ? 'out' : ''}`}
              >
                <td className="snug">{index < KEYED_ROWS && <Kbd size="xs">{index + 1}</Kbd>}</td>
                <td>
                  <span className="row wrap" style={{ rowGap: 0 }}>
                    <a className="strong" href={href('ship', ship.id)}>
                      {say(ship.name)}
                    </a>
                    <Tags row={row} />
                  </span>
                </td>
                <td className="snug" style={{ minWidth: 170 }}>
                  <Track
                    label={t('field.hitPoints')}
                    value={hitPoints}
                    max={hitPointsMax}
                    most={0}
                    tone={lowTone(hitPoints, hitPointsMax)}
                  />
                </td>
                <td className="snug figure">{shield}</td>
                <td className="snug">
                  {running && !vessel.left && <Initiative who={ship} value={vessel.initiative} />}
                </td>
                <td className="snug">
                  {other && onFire && vessel.side !== ownSide && (
                    <Button
                      size="compact-sm"
                      aria-label={`${say(ship.name)}: ${t('sleep.action.volley')}`}
                      onClick={() => onFire(ship.id)}
                    >
                      {t('sleep.action.volley')}
                    </Button>
                  )}
                </td>
                <td className="snug">
                  {other && round > 0 && (
                    <GiveTurnButton who={ship} likely={false} run={() => pass(ship.id)} />
                  )}
                </td>
                <td className="snug">
                  <ActionMenu of={say(ship.name)} actions={actionsFor(row, running)} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {!rows.some(({ vessel }) => vessel.side === 'enemy') && (
        <p className="hint">{t('encounter.noEnemies')}</p>
      )}
    </section>
  );
}
