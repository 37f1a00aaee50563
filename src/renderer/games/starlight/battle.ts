import type { Result } from '#preload/bridge';
import type { FighterView } from '#rules/common/encounters/views';
import type { Movement } from '#rules/starlight/stats';
import type { TaskView } from '#rules/starlight/views';
import type { Translator } from '#words/translator';

export type BattleView = Result<'view.starlight.battle'>;

export interface BattleProps {
  battle: BattleView;
  fighters: FighterView[];
}

/** W and S are forward and back, with the other two beside them. R would do, but is Ring's risky attack. */
export const MOVEMENT_KEYS: Record<Movement, string> = {
  evade: 'q',
  approach: 'w',
  withdraw: 's',
  position: 'x',
};

/** The chance as it fits on a button. */
export function briefOdds({ verdict, chance }: TaskView, { percent }: Translator): string {
  return verdict === 'impossible' ? '⚠' : percent(chance);
}

export function explain({ pool, working, chance }: TaskView, { t }: Translator): string {
  return `${t('starlight.against', { count: pool, difficulty: working })} · ${chance.fraction}`;
}
