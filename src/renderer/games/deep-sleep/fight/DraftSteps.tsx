import { IconAdjustmentsHorizontal, IconX } from '@tabler/icons-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { Input, Result } from '#preload/bridge';
import type { Named } from '#rules/core/words';
import { SHIP_CHARACTERISTICS, type ShipCharacteristic } from '#rules/deep-sleep/stats';
import { Toggle } from '../../../ui/Toggle';
import { IconButton } from '../../../ui/actions';
import { ChoiceField, optionsOf, recordOptions } from '../../../ui/fields';
import { useWords } from '../../../ui/words';
import { ApproachFields, forAnother, useStationMaker } from '../ship/ApproachFields';
import { useRepairers } from '../ship/roll-dialogs';

export type DraftAction = NonNullable<Input<'deep-sleep.shipTurn'>['actions']>[number];
export type Weighed = Result<'deep-sleep.draftTurn'>;

interface StepProps {
  placeId: number;
  action: DraftAction;
  step: Weighed['steps'][number] | undefined;
  targets: Named[];
  modules: Named[];
  hasCaptain: boolean;
  onChange: (action: DraftAction | undefined) => void;
}

function Repairer({ placeId, action, onChange }: StepProps): ReactNode {
  const { t } = useWords();
  const options = useRepairers(placeId);
  return (
    <ChoiceField
      bare
      label={t('check.who')}
      options={options}
      value={action.workerId === undefined ? (options[0]?.value ?? null) : action.workerId}
      onChange={(workerId) => onChange({ ...forAnother(action), workerId })}
    />
  );
}

/** The one thing that there is to choose about an action, if there is any. */
function Detail(props: StepProps): ReactNode {
  const { t, say } = useWords();
  const { action, step, targets, modules, onChange } = props;
  if (action.type === 'repair')
    return (
      <Suspense>
        <Repairer {...props} />
      </Suspense>
    );
  if (action.characteristic)
    return (
      <ChoiceField
        bare
        label={t('field.characteristic')}
        options={optionsOf(SHIP_CHARACTERISTICS, (field) => t(`field.${field}`))}
        value={action.characteristic}
        onChange={(characteristic) => onChange({ ...action, characteristic })}
      />
    );
  if (action.moduleId)
    return <div className="clip">{say(modules.find(({ id }) => id === action.moduleId) ?? null)}</div>;
  const targetId = action.targetId ?? step?.targetId;
  return (
    targetId && (
      <ChoiceField
        bare
        label={t('sleep.fight.target')}
        options={recordOptions(targets, say)}
        value={targetId}
        onChange={(id) => onChange({ ...action, targetId: id })}
      />
    )
  );
}

/** The ship's characteristic behind each roll that is not an attack. */
const ROLLED_ON: Partial<Record<DraftAction['type'], ShipCharacteristic>> = {
  loop: 'manoeuvrability',
  scan: 'sensors',
  repair: 'systems',
};

function StepApproach({ placeId, action, onChange }: StepProps): ReactNode {
  const station = useStationMaker(placeId, ROLLED_ON[action.type] ?? 'firepower');
  const [usual] = useRepairers(placeId);
  const officerId = action.workerId === undefined ? usual?.value : action.workerId;
  return (
    <ApproachFields
      maker={
        action.type === 'repair' && officerId
          ? { placeId, officerId, skill: 'repair', characteristic: 'mind' }
          : station
      }
      value={{
        ...action,
        bonus: action.bonus ?? 0,
        complications: action.complications ?? 0,
        beyondControl: action.beyondControl ?? false,
      }}
      onChange={(given) => onChange({ ...action, ...given })}
    />
  );
}

export function DraftStep(props: StepProps): ReactNode {
  const { t, say, percent } = useWords();
  const { action, step, hasCaptain, onChange } = props;
  const name = t(`sleep.action.${action.type}`);
  const odds = step?.odds;
  const [shaping, setShaping] = useState(false);
  return (
    <li aria-label={name}>
      <div className="row" style={{ minHeight: 28 }}>
        <span className="figure dim">{step?.cost}</span>
        <span className="strong" style={{ flex: 'none', minWidth: 140 }}>
          {name}
        </span>
        <span className="grow">
          <Detail {...props} />
        </span>
        {odds && (
          <span className="figure" title={odds.working && say(odds.working)}>
            <span className="dim">≤{say(odds.target ?? null)}</span> {percent(odds.chance)}
          </span>
        )}
        {odds && hasCaptain && (
          <Toggle
            label="+1"
            title={t('sleep.draft.order')}
            value={action.ordered ?? false}
            onChange={(ordered) => onChange({ ...action, ordered })}
          />
        )}
        {odds && (
          <IconButton
            label={t('sleep.draft.modifiers')}
            icon={IconAdjustmentsHorizontal}
            on={shaping}
            run={() => setShaping(!shaping)}
          />
        )}
        <IconButton label={t('action.removeOf', { name })} icon={IconX} run={() => onChange(undefined)} />
      </div>
      <Suspense>{odds && shaping && <StepApproach {...props} />}</Suspense>
    </li>
  );
}
