import { useState, type ReactNode } from 'react';
import type { CrewView } from '#rules/common/crew/views';
import { attempt } from '../../api/commands';
import { useLiveResult, useStatus } from '../../api/queries';
import { FormDialog, Warning } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { SpotFields, usualSpot, type Spot } from './SpotFields';

export function MoveDialog({ people }: { people: CrewView[] }): ReactNode {
  const { t } = useWords();
  const { suitAir } = useStatus().campaign;
  const [spot, setSpot] = useState<Spot>(people[0] ? usualSpot(people[0]) : { placeId: 0, zone: 'inside' });
  const [suitUp, setSuitUp] = useState(true);
  const airless = useLiveResult('view.spot', spot)?.breathable === false && suitAir;
  const unsuited = airless ? people.filter(({ seal, status }) => seal === null && status !== 'dead') : [];
  const exposed = unsuited.filter(({ suit }) => !(suit && suitUp));
  return (
    <FormDialog
      title={t('eva.moveOf', { people })}
      submitLabel={t('eva.go')}
      onSubmit={() => attempt('eva.move', { characterIds: people.map(({ id }) => id), ...spot, suitUp })}
    >
      <SpotFields first value={spot} onChange={setSpot} />
      {unsuited.some(({ suit }) => suit) && (
        <CheckField label={t('eva.suitUpFirst')} value={suitUp} onChange={setSuitUp} />
      )}
      {exposed.length > 0 && <Warning>{t('eva.exposed', { people: exposed })}</Warning>}
    </FormDialog>
  );
}
