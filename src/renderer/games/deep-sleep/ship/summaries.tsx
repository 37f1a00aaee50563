// A ship in brief: on the Bridge, and in the list of places.
import type { ReactNode } from 'react';
import type { Place } from '#rules/common/model/records';
import { shipStatsOf } from '#rules/deep-sleep/stats';
import { useView } from '../../../api/queries';
import { Level } from '../../../ui/Level';
import { Fact } from '../../../ui/Panel';
import { Pips } from '../../../ui/Pips';
import { useWords } from '../../../ui/words';

export function ShipFacts({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  const { shield, energy } = useView('view.deep-sleep.ship', { id: place.id });
  const { hitPoints, hitPointsMax } = shipStatsOf(place);
  return (
    <>
      <Level label={t('field.hitPoints')} value={hitPoints} max={hitPointsMax} />
      <Level label={t('field.shield')} value={shield} max={null} />
      <Fact label={t('sleep.energy')}>
        <Pips label={t('sleep.energy')} value={energy} max={energy} />
        <span className="figure">{energy}</span>
      </Fact>
    </>
  );
}

export function ShipBrief({ place }: { place: Place }): ReactNode {
  const { hitPoints, hitPointsMax } = shipStatsOf(place);
  return <span className={`figure ${hitPoints === 0 ? 'warn' : ''}`}>{`${hitPoints}/${hitPointsMax}`}</span>;
}
