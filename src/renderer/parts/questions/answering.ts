import type { Prompt } from '#rules/core/prompts';
import { useKept } from '../../api/kept';

/** The parked question that the GM has taken up, which is shown where a waiting one would be. */
export function useTakenUp(): [number | null, (id: number | null) => void] {
  return useKept<number | null>('parked question', null);
}

/** Changes whenever there is something else to type. */
export function formKeyOf(prompt: Prompt): string {
  const dice = prompt.type === 'dice' ? [prompt.dice, prompt.handfuls?.map(({ faces }) => faces)] : [];
  return JSON.stringify([prompt.key, ...dice]);
}
