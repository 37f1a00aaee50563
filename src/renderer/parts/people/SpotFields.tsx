import type { ReactNode } from 'react';
import { ZONES, type Zone } from '#rules/common/model/records';
import { useView } from '../../api/queries';
import { ChoiceField, optionsOf, recordOptions, type Binding } from '../../ui/fields';
import { useWords } from '../../ui/words';

export interface Spot {
  placeId: number;
  zone: Zone;
}

export function SpotFields({ value, onChange, first }: Binding<Spot> & { first?: boolean }): ReactNode {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter((place) => !place.archived);
  return (
    <div className="fields">
      <ChoiceField
        first={first}
        label={t('eva.place')}
        options={recordOptions(places, say)}
        value={value.placeId}
        onChange={(placeId) => onChange({ ...value, placeId })}
      />
      <ChoiceField
        label={t('eva.zone')}
        options={optionsOf(ZONES, (zone) => t(`zone.${zone}`))}
        value={value.zone}
        onChange={(zone) => onChange({ ...value, zone })}
      />
    </div>
  );
}
