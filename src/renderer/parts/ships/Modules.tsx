import { Switch } from '@mantine/core';
import {
  IconArrowsExchange,
  IconBolt,
  IconPackageExport,
  IconPackageImport,
  IconPencil,
  IconPlus,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Module } from '#rules/common/model/records';
import type { ModuleView, PlaceView } from '#rules/common/ships/views';
import { signed } from '#words/translator';
import { attempt, send } from '../../api/commands';
import { openDialog, Warning } from '../../ui/Dialog';
import { InlineNumber } from '../../ui/Inline';
import { Panel } from '../../ui/Panel';
import { Track } from '../../ui/Pips';
import { ActionButtons, ActionMenu, type Action, type Actions } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { noteAction, NoteMark } from '../notes/side-notes';
import { reuseActions } from '../reuse/record-actions';
import { useGameUi } from '../slots/game-ui';
import { ModuleDialog, TransferDialog } from './ModuleDialog';

export function addModuleAction(placeId: number): Action {
  return { label: 'modules.add', icon: IconPlus, run: () => openDialog(<ModuleDialog placeId={placeId} />) };
}

export function switchAction({ id, installed, switchedOn }: ModuleView): Action | false {
  return (
    installed && {
      label: switchedOn ? 'modules.switchOff' : 'modules.switchOn',
      icon: IconBolt,
      run: () => send('module.switch', { id, on: !switchedOn }),
    }
  );
}

export function moduleActions(module: Module): Actions {
  const { id, installed } = module;
  return [
    {
      label: 'action.edit',
      icon: IconPencil,
      run: () => openDialog(<ModuleDialog placeId={module.placeId} module={module} />),
    },
    {
      label: installed ? 'modules.uninstall' : 'modules.install',
      icon: installed ? IconPackageExport : IconPackageImport,
      run: () => send('module.install', { id, installed: !installed }),
    },
    {
      label: 'modules.transfer',
      icon: IconArrowsExchange,
      run: () => openDialog(<TransferDialog module={module} />),
    },
    noteAction(id, module.name),
    ...reuseActions(module),
    { label: 'action.remove', icon: IconTrash, run: () => send('module.remove', { id }) },
  ];
}

function Bay({ module }: { module: ModuleView }): ReactNode {
  const { t, say } = useWords();
  const game = useGameUi();
  const { id, name, state, installed, condition, conditionMax } = module;
  const power = module.powerOutput - module.powerDraw;
  return (
    <li className={`bay ${state}`} aria-label={say(name)}>
      <div className="row">
        <span className="strong grow" title={say(module.description)}>
          {say(name)}
        </span>
        <NoteMark id={id} name={name} />
        {power !== 0 && (
          <span className="row figure dim small" style={{ gap: 0, flex: 'none' }} title={t('ship.power')}>
            <IconBolt />
            {signed(power)}
          </span>
        )}
        <ActionMenu
          of={say(name)}
          actions={[...(game.upkeepActions?.(module, 'module') ?? []), ...moduleActions(module)]}
        />
      </div>
      <div className="row small wrap">
        {installed && (
          <Switch
            aria-label={t('modules.switch', { name })}
            checked={module.switchedOn}
            onChange={({ currentTarget }) => send('module.switch', { id, on: currentTarget.checked })}
          />
        )}
        <span
          className={`grow ${state === 'broken' || state === 'unpowered' ? 'warn' : 'dim'}`}
          style={{ minWidth: 'max-content' }}
        >
          {t(`modules.state.${state}`)}
        </span>
        {condition !== null && conditionMax !== null && (
          <Track
            label={`${say(name)}: ${t('field.condition')}`}
            value={condition}
            max={conditionMax}
            tone={condition === 0 ? 'warn' : undefined}
            onChange={(value) => send('module.edit', { id, condition: value })}
          />
        )}
      </div>
    </li>
  );
}

export function Modules({ place }: { place: PlaceView }): ReactNode {
  const { t } = useWords();
  const { id, power, modules } = place;
  const overdrawn = power.drawn > power.output;
  return (
    <Panel
      title={t('modules.title')}
      actions={
        <>
          {overdrawn && <Warning>{t('modules.overdrawn')}</Warning>}
          <span className="dim">{t('field.powerDraw')}</span>
          <Track
            label={t('field.powerDraw')}
            value={power.drawn}
            max={power.output}
            tone={overdrawn ? 'warn' : undefined}
          />
          <span className="dim" style={{ marginLeft: 10 }}>
            {t('modules.reactor')}
          </span>
          <InlineNumber
            label={t('field.powerOutput')}
            value={place.powerOutput}
            onSave={(powerOutput) => attempt('place.edit', { id, powerOutput })}
          />
          <ActionButtons actions={[addModuleAction(id)]} />
        </>
      }
    >
      {modules.length === 0 && <p className="hint">{t('modules.empty')}</p>}
      <ul className="bays">
        {modules.map((module) => (
          <Bay key={module.id} module={module} />
        ))}
      </ul>
    </Panel>
  );
}
