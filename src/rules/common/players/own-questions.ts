// The part of a question that is one player's to answer.
import { Context } from '../../core/context';
import {
  diceByHandful,
  isObjection,
  type Addressed,
  type Choice,
  type DicePrompt,
  type Prompt,
} from '../../core/prompts';
import { message, type Message } from '../../core/words';
import type { Character } from '../model/records';
import { veiled } from '../model/telling';

export type OwnShare = { text: Message } & (
  { type: 'dice'; dice: number[] } | { type: 'decision'; choices: Choice[] }
);

function isForGm({ forPlayers }: Addressed): boolean {
  return !forPlayers || forPlayers.code === 'prompt.players.gm';
}

function diceShare(who: Character, prompt: DicePrompt): OwnShare | undefined {
  const { dice, handfuls = [], others = [], characterId, forPlayers } = prompt;
  const sides = diceByHandful(dice, handfuls);
  if (characterId === who.id)
    return forPlayers && !isForGm(prompt) ? { type: 'dice', text: forPlayers, dice } : undefined;
  const own = handfuls.flatMap((handful, index) =>
    handful.characterId === who.id && !handful.faces
      ? { said: handful.forPlayers ?? null, sides: sides[index] ?? [] }
      : [],
  );
  if (own.length > 0)
    return {
      type: 'dice',
      text: message('text', { text: own.map(({ said }) => said) }),
      dice: own.flatMap((each) => each.sides),
    };
  const other = others.find((each) => each.characterId === who.id);
  return other && diceShare(who, other);
}

export function ownShare(ctx: Context, who: Character, prompt: Prompt): OwnShare | undefined {
  if (prompt.type === 'dice') return diceShare(who, prompt);
  const ids = isObjection(prompt) ? [] : ctx.game.seats.choices(who, prompt);
  if (ids.length === 0) return undefined;
  return {
    type: 'decision',
    text: (!isForGm(prompt) && prompt.forPlayers) || message('prompt.players.choice', { who }),
    choices: prompt.choices.flatMap(({ id, label }) =>
      ids.includes(id) ? { id, label: veiled(ctx, label) } : [],
    ),
  };
}
