import type { Choice } from '#rules/core/prompts';

/** More outcomes than this are a table, whose ends are not a yes and a no. */
const MOST_KEYED_OUTCOMES = 3;

/** Plus declares the first outcome and minus the last, for players who count their own dice. */
export function keyOf(outcome: Choice, outcomes: Choice[]): '+' | '-' | undefined {
  if (outcomes.length > MOST_KEYED_OUTCOMES) return undefined;
  return outcome === outcomes[0] ? '+' : outcome === outcomes.at(-1) ? '-' : undefined;
}
