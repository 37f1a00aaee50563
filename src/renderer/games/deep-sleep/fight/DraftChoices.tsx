import { Button } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { ACTION_GROUPS, ENERGY_COSTS, isOwnAction, type OwnAction } from '#rules/deep-sleep/fight/draft';
import { moduleStatsOf } from '#rules/deep-sleep/stats';
import { KeyCap } from '../../../ui/KeyCap';
import { useShortcuts } from '../../../ui/use-shortcuts';
import { useWords } from '../../../ui/words';
import { describeModule } from '../describe';
import type { ShipView } from '../ship/ModuleSlots';
import type { DraftAction } from './DraftSteps';

/** From the letters that the clock and the common keys of a fight leave free. */
const ACTION_KEYS: Record<OwnAction, string> = {
  move: 'w',
  evade: 'v',
  position: 'o',
  loop: 'l',
  cover: 'g',
  volley: 'f',
  aimed: 'i',
  suppress: 'u',
  overcharged: 'x',
  allSystems: 'y',
  repair: 'r',
  scan: 's',
  redistribute: 'q',
};

const GROUPS = (['manoeuvres', 'attacks', 'support'] as const).map((group) => ({
  group,
  types: ACTION_GROUPS[group].filter(isOwnAction),
}));

/** For the list of keys. */
export const DRAFT_KEYS = GROUPS.map(({ group, types }) => ({
  strokes: types.map((type) => ACTION_KEYS[type]),
  label: `sleep.keys.${group}` as const,
}));

interface ChoiceProps {
  label: string;
  about: string;
  cost: number;
  stroke?: string;
  run: () => void;
}

function Choice({ label, about, cost, stroke, run }: ChoiceProps): ReactNode {
  useShortcuts(stroke ? [{ strokes: [stroke], run }] : []);
  return (
    <Button
      size="compact-sm"
      className="choice"
      aria-label={`${label}, ${cost}`}
      aria-keyshortcuts={stroke}
      title={about}
      onClick={run}
    >
      <KeyCap stroke={stroke} />
      {label} <span className="cost">{cost}</span>
    </Button>
  );
}

/** All that can be put into the draft of a ship's turn. */
export function DraftChoices({
  modules,
  onAdd,
}: Pick<ShipView, 'modules'> & { onAdd: (action: DraftAction) => void }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const switchable = modules.filter((module) => {
    const { energyCost, stealth } = moduleStatsOf(module);
    return module.state === 'idle' || (module.state === 'active' && (stealth || energyCost > 0));
  });
  return (
    <div className="action-groups">
      {GROUPS.map(({ group, types }) => (
        <Fragment key={group}>
          <span className="dim">{t(`sleep.draft.${group}`)}</span>
          <div className="row wrap">
            {types.map((type) => (
              <Choice
                key={type}
                label={t(`sleep.action.${type}`)}
                about={t(`sleep.action.${type}.about`)}
                cost={ENERGY_COSTS[type]}
                stroke={ACTION_KEYS[type]}
                run={() => onAdd(type === 'redistribute' ? { type, characteristic: 'firepower' } : { type })}
              />
            ))}
          </div>
        </Fragment>
      ))}
      {switchable.length > 0 && <span className="dim">{t('modules.title')}</span>}
      <div className="row wrap">
        {switchable.map((module) => {
          const { id: moduleId, name, description } = module;
          const idle = module.state === 'idle';
          return (
            <Choice
              key={moduleId}
              label={idle ? say(name) : t('sleep.draft.switchOff', { name })}
              about={[...describeModule(module, words), say(description)].join(' · ')}
              cost={idle ? moduleStatsOf(module).energyCost : ENERGY_COSTS.deactivate}
              run={() => onAdd({ type: idle ? 'activate' : 'deactivate', moduleId })}
            />
          );
        })}
      </div>
    </div>
  );
}
