import { Button, Switch } from '@mantine/core';
import { IconBolt, IconBomb, IconPlugOff, IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { Place } from '#rules/common/model/records';
import { moduleStatsOf, shipStatsOf, type ModuleStats, type Patch } from '#rules/deep-sleep/stats';
import { attempt, send } from '../../../api/commands';
import { NoteMark } from '../../../parts/notes/side-notes';
import { addModuleAction, moduleActions } from '../../../parts/ships/Modules';
import { InlineNumber } from '../../../ui/Inline';
import { Panel } from '../../../ui/Panel';
import { ActionButtons, ActionMenu } from '../../../ui/actions';
import { useWords } from '../../../ui/words';
import { describeModule } from '../describe';

export type ShipView = Result<'view.deep-sleep.ship'>;

/** The common look of a bay for each state. */
const LOOKS = { active: 'running', idle: 'off', disabled: 'broken', destroyed: 'broken', stowed: 'stowed' };

function Slot({
  module,
  stations,
}: {
  module: ShipView['modules'][number];
  stations: ShipView['stations'];
}): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { id, name, state } = module;
  const { energyCost, crewRole, harm } = moduleStatsOf(module);
  const unmanned = stations.some(({ role, manned }) => role === crewRole && !manned);
  const setHarm = (next: ModuleStats['harm']) => () =>
    send('module.edit', { id, stats: { harm: next } satisfies Patch['module'] });
  return (
    <li className={`bay ${LOOKS[state]}`} aria-label={say(name)}>
      <div className="row">
        <span className="strong grow" title={say(module.description)}>
          {say(name)}
        </span>
        <NoteMark id={id} name={name} />
        {energyCost > 0 && (
          <span
            className="row figure dim small"
            style={{ gap: 0, flex: 'none' }}
            title={t('field.energyCost')}
          >
            <IconBolt />
            {energyCost}
          </span>
        )}
        <ActionMenu
          of={say(name)}
          actions={[
            harm !== 'none' && { label: 'sleep.modules.restore', icon: IconTool, run: setHarm('none') },
            harm === 'none' && {
              label: 'sleep.modules.disable',
              icon: IconPlugOff,
              run: setHarm('disabled'),
            },
            harm !== 'destroyed' && {
              label: 'sleep.modules.destroy',
              icon: IconBomb,
              run: setHarm('destroyed'),
            },
            ...moduleActions(module),
          ]}
        />
      </div>
      <div className="dim small">{describeModule(module, words).join(' · ')}</div>
      <div className="row small wrap">
        {(state === 'active' || state === 'idle') && (
          <Switch
            aria-label={t('modules.switch', { name })}
            checked={module.switchedOn}
            onChange={({ currentTarget }) => send('module.switch', { id, on: currentTarget.checked })}
          />
        )}
        <span className={`grow ${harm === 'none' ? 'dim' : 'warn'}`} style={{ minWidth: 'max-content' }}>
          {t(state === 'stowed' ? 'modules.state.stowed' : `sleep.modules.${state}`)}
        </span>
        {crewRole && (
          <span className={`tag ${unmanned ? 'warn' : ''}`} title={t('field.crewRole')}>
            {t(unmanned ? 'sleep.modules.unmanned' : 'text', {
              text: t(`sleep.role.${crewRole}`).toLowerCase(),
            })}
          </span>
        )}
      </div>
    </li>
  );
}

export function ModuleSlots({
  ship,
  view: { modules, stations },
}: {
  ship: Place;
  view: ShipView;
}): ReactNode {
  const { t } = useWords();
  const { slots } = shipStatsOf(ship);
  const fitted = modules.filter(({ installed }) => installed).length;
  const add = addModuleAction(ship.id);
  return (
    <Panel
      title={t('modules.title')}
      actions={
        <>
          <span className="dim">{t('field.slots')}</span>
          <span className={`figure ${fitted > slots ? 'warn' : ''}`}>
            {fitted}/
            <InlineNumber
              label={t('field.slots')}
              value={slots}
              onSave={(value) =>
                attempt('place.edit', { id: ship.id, stats: { slots: value } satisfies Patch['place'] })
              }
            />
          </span>
          <ActionButtons actions={[add]} />
        </>
      }
    >
      <ul className="bays">
        {modules.map((module) => (
          <Slot key={module.id} module={module} stations={stations} />
        ))}
        {Array.from({ length: Math.max(0, slots - fitted) }, (_, index) => (
          <li key={`free ${index}`} className="bay empty">
            <Button variant="subtle" color="gray" onClick={add.run}>
              {t('sleep.modules.free')}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
