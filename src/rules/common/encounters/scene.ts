import type { Context } from '../../core/context';
import { content, type Text } from '../../core/words';
import { runningEncounter } from '../model/combatants';
import type { Participant } from '../model/participant';
import { inSightOf, isSeenFight } from '../model/sight';

function shapeOf({ able, value, max }: Participant): Text {
  if (!able) return content('players.shape.out');
  const share = value / max;
  return content(
    share >= 1
      ? 'players.shape.whole'
      : share > 1 / 2
        ? 'players.shape.scratched'
        : share > 1 / 4
          ? 'players.shape.hurt'
          : 'players.shape.failing',
  );
}

interface SeenFight {
  round: number;
  order: { name: Text; enemy: boolean; current: boolean; able: boolean; shape: Text }[];
}

export function seenFight(ctx: Context): SeenFight | null {
  const encounter = runningEncounter(ctx);
  if (!encounter || !isSeenFight(ctx, encounter)) return null;
  const seen = inSightOf(ctx, encounter).filter(({ left }) => !left);
  return {
    round: encounter.seenRound,
    order: seen.map((each) => ({
      name: each.name,
      enemy: each.side === 'enemy',
      current: each.id === encounter.seenTurnId,
      able: each.able,
      shape: shapeOf(each),
    })),
  };
}
