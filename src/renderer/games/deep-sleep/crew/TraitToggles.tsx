import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import type { Approach } from '#rules/deep-sleep/crew/approach';
import { isInvocable, standingTraits } from '#rules/deep-sleep/crew/traits';
import { statsOf, type Characteristic } from '#rules/deep-sleep/stats';
import { signed } from '#words/translator';
import { Toggle, toggled } from '../../../ui/Toggle';
import type { Binding } from '../../../ui/fields';
import { useWords } from '../../../ui/words';

export function TraitToggles({
  who,
  characteristic,
  value,
  onChange,
}: Binding<Approach> & {
  who: Character; /** A ship's roll has none, and counts no trait unasked. */
  characteristic?: Characteristic;
}): ReactNode {
  const { t, say } = useWords();
  const { traits } = statsOf(who);
  const counted =
    value.traits ?? (characteristic ? standingTraits(who, characteristic) : []).map(({ code }) => code);
  return traits.map((trait) => {
    const { code, name, description, modifier, used } = trait;
    if (modifier !== 0)
      return (
        <Toggle
          key={code}
          against={modifier < 0}
          label={`${say(name)} ${signed(modifier)}`}
          title={say(description)}
          value={counted.includes(code)}
          onChange={(on) => onChange({ ...value, traits: toggled(counted, code, on) })}
        />
      );
    return (
      isInvocable(trait) && (
        <Toggle
          key={code}
          label={t(used ? 'sleep.check.invokeUsed' : 'sleep.check.invoke', { trait: name })}
          title={say(description)}
          value={value.invoke === code}
          onChange={(on) => onChange({ ...value, invoke: on ? code : undefined })}
        />
      )
    );
  });
}
