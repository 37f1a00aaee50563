// Whose question a prompt is, and how it may be put to the players.
import { Context } from '../../core/context';
import { writeDice } from '../../core/formula';
import { diceByHandful, isObjection, type DicePrompt, type Prompt } from '../../core/prompts';
import { mentions, message, type Message } from '../../core/words';
import { isOwn } from './secrecy';
import { isWatched, subjectOf, veiled } from './telling';

function characterIn(ctx: Context, said: Message): number | undefined {
  const ids = mentions(said);
  const isCharacter = (id: number | undefined): boolean =>
    id !== undefined && ctx.store.kindOf(id) === 'character';
  return ids.find(isCharacter) ?? ids.map((id) => ctx.store.find('item', id)?.holderId).find(isCharacter);
}

/** Their own roll is put to them as they would be told of it. Of anyone else's, they learn only that they wait. */
function wording(ctx: Context, said: Message, characterId: number | null, dice: number[] | null): Message {
  const ids = mentions(said);
  const isTheirs = characterId === null ? ids.some((id) => isOwn(ctx, id)) : isOwn(ctx, characterId);
  if (!isTheirs) return message('prompt.players.gm');
  if (ids.every((id) => isWatched(ctx, id))) return veiled(ctx, said);
  const who = ctx.store.find('character', characterId);
  if (!who) return message('prompt.players.gm');
  return dice
    ? message('prompt.players.roll', { who, dice: writeDice(dice) })
    : message('prompt.players.choice', { who });
}

function addressRoll(ctx: Context, prompt: DicePrompt): DicePrompt {
  const { reason, dice, handfuls = [], others } = prompt;
  const first = prompt.characterId ?? characterIn(ctx, reason) ?? null;
  const sides = diceByHandful(dice, handfuls);
  const parts = handfuls.map((handful, index) => {
    const isNamed = mentions(handful.label).length > 0;
    const characterId = isNamed ? (characterIn(ctx, handful.label) ?? null) : first;
    const isTheirs = isOwn(ctx, subjectOf(isNamed ? handful.label : reason));
    const forPlayers = wording(ctx, isNamed ? handful.label : reason, characterId, sides[index] ?? []);
    return { isTheirs, handful: { ...handful, characterId, forPlayers } };
  });
  const isShared = parts.some(({ handful }) => handful.characterId !== first);
  const theirs = parts.flatMap(({ isTheirs, handful }) => (isTheirs ? handful.forPlayers : []));
  const characterId = isShared ? null : first;
  return {
    ...prompt,
    characterId,
    // The reason of an opposed roll has the other side's figures in it.
    forPlayers:
      theirs.length > 0 && theirs.length < parts.length
        ? message('text', { text: theirs })
        : wording(ctx, reason, characterId, dice),
    ...(prompt.handfuls && { handfuls: parts.map(({ handful }) => handful) }),
    ...(others && { others: others.map((other) => addressRoll(ctx, other)) }),
  };
}

export function address(ctx: Context, prompt: Prompt): Prompt {
  if (prompt.type === 'dice') return addressRoll(ctx, prompt);
  const characterId = characterIn(ctx, prompt.reason) ?? null;
  const forPlayers = isObjection(prompt)
    ? message('prompt.players.gm')
    : wording(ctx, prompt.reason, characterId, null);
  return { ...prompt, characterId, forPlayers };
}
