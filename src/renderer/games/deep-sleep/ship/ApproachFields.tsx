import type { ReactNode } from 'react';
import type { Approach } from '#rules/deep-sleep/crew/approach';
import type { Characteristic, ShipCharacteristic } from '#rules/deep-sleep/stats';
import { useLiveResult, useView } from '../../../api/queries';
import type { Binding } from '../../../ui/fields';
import { HelperField } from '../crew/HelperField';
import { TraitToggles } from '../crew/TraitToggles';
import { CircumstanceFields } from '../rolls';

/** Who makes a roll for a ship. */
export interface Maker {
  placeId: number;
  officerId: number | null | undefined;
  skill: string | undefined;
  /** For a person's own check, in which their standing traits count. */
  characteristic?: Characteristic;
}

/** The helper, traits and circumstances of a roll aboard a ship. */
export function ApproachFields({ maker, value, onChange }: Binding<Approach> & { maker: Maker }): ReactNode {
  const people = useView('view.roster', {});
  const who = people.find(({ id }) => id === maker.officerId);
  const helpers = people.filter((other) => other !== who && other.placeId === maker.placeId);
  return (
    <div className="row wrap">
      {helpers.length > 0 && (
        <HelperField
          people={helpers}
          skill={maker.skill}
          value={value.helperId}
          onChange={(helperId) => onChange({ ...value, helperId })}
        />
      )}
      {who && (
        <TraitToggles who={who} characteristic={maker.characteristic} value={value} onChange={onChange} />
      )}
      <CircumstanceFields value={value} onChange={onChange} />
    </div>
  );
}

/** Traits and help belong to whoever was rolling. */
export function forAnother<Given extends Partial<Approach>>(given: Given): Given {
  return { ...given, traits: undefined, invoke: undefined, helperId: undefined };
}

export function useStationMaker(placeId: number, characteristic: ShipCharacteristic): Maker {
  const odds = useLiveResult('deep-sleep.shipOdds', { placeId, characteristic });
  return { placeId, officerId: odds?.officerId, skill: odds?.skills[0] };
}
