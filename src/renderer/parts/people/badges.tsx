import type { ReactNode } from 'react';
import type { CrewView } from '#rules/common/crew/views';
import type { Character } from '#rules/common/model/records';
import type { WordKey } from '#rules/core/words';
import { Pips } from '../../ui/Pips';
import { useWords } from '../../ui/words';

/** A list of hundreds does without what takes further records to know. */
type Person = Character & Partial<Pick<CrewView, 'cable' | 'load' | 'suit' | 'walking'>>;

function stateOf(who: Person): [label: WordKey, grave: boolean] | undefined {
  if (who.archived) return ['party.retired', false];
  if (who.status === 'dead') return ['status.dead', true];
  if (who.suffocation) return [`suffocation.${who.suffocation}`, true];
  if (who.status === 'down') return ['status.down', true];
  if (who.seal === 'sealed' && who.suit?.leaking) return ['eva.state.leaking', true];
  if (who.away) return ['party.away', false];
  if (who.seal === 'donning') return ['eva.state.donning', false];
  if (who.resting) return ['wait.resting', false];
  if (who.refilling) return ['eva.state.refilling', false];
  if (who.walking)
    return [
      who.walking === 'halted'
        ? 'eva.state.halted'
        : who.walking === 'searching'
          ? 'wait.searching'
          : 'wait.walking',
      who.walking === 'halted',
    ];
  if (who.carryingId !== null) return ['eva.state.carrying', false];
  if (who.cable?.feeds) return ['eva.state.onCable', false];
  return who.load?.overloaded ? ['items.overloaded', true] : undefined;
}

/** The one thing most worth knowing about someone's state, if there is any. */
export function StateTag({ who }: { who: Person }): ReactNode {
  const { t } = useWords();
  const [label, grave] = stateOf(who) ?? [];
  return label && <span className={`tag ${grave ? 'warn' : ''}`}>{t(label)}</span>;
}

export function AirPips({
  who: { suit },
  large,
  onChange,
}: {
  who: CrewView;
  large?: boolean;
  onChange?: (stages: number) => void;
}): ReactNode {
  const { t } = useWords();
  if (!suit) return null;
  const tone = suit.stages <= 1 ? 'warn' : suit.draining ? undefined : 'idle';
  return (
    <Pips
      label={t('eva.stages')}
      value={suit.stages}
      max={suit.stagesMax}
      tone={tone}
      large={large}
      onChange={onChange}
    />
  );
}
