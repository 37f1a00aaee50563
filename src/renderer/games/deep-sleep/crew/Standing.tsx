import type { ReactNode } from 'react';
import type { CrewView } from '#rules/common/crew/views';
import { MISSION_FATE, statsOf } from '#rules/deep-sleep/stats';
import { lowTone, Pips, Track } from '../../../ui/Pips';
import { useWords } from '../../../ui/words';

export function Stress({ who }: { who: CrewView }): ReactNode {
  const { t } = useWords();
  const { stress, stressMax } = statsOf(who);
  return (
    <Track
      label={t('field.stress')}
      value={stress}
      max={stressMax}
      most={0}
      tone={lowTone(stress, stressMax)}
    />
  );
}

export function Standing({ who }: { who: CrewView }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Stress who={who} />
      {who.type === 'player' && <Pips label={t('field.fate')} value={statsOf(who).fate} max={MISSION_FATE} />}
    </>
  );
}
