import type { Result } from '#preload/bridge';
import { reject } from '#rules/core/rejection';
import type { Option } from '../../ui/fields';
import { useWords } from '../../ui/words';

export type Wearable = Result<'view.wearables'>[number];

export const DIALOG_WIDTH = 900;

export function useLabel(): (thing: Wearable) => string {
  const { say } = useWords();
  return ({ name, condition, conditionMax, holder }) =>
    `${say(name)} ${condition}/${conditionMax}${holder ? ` — ${say(holder)}` : ''}`;
}

export function useTargetOptions(things: Wearable[]): Option<number | null>[] {
  const label = useLabel();
  return things.map((thing) => ({ value: thing.id, label: label(thing) }));
}

export function chosen(targetId: number | null): number {
  return targetId ?? reject('error.ring.nothingWears');
}
