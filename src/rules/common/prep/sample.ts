import type { Context } from '../../core/context';
import { HOUR } from '../../core/time';
import { content } from '../../core/words';
import { addFoes } from '../encounters/foes';
import { addLine } from './lines';
import { createPlan } from './plans';

const FOES = 3;
const LOOT = 120;

/** A first night that fits any game's sample: its foes and loot are the first of the game's starter set. */
export function planSampleNight(ctx: Context): number {
  const { id } = createPlan(ctx, content('prep.sample'));
  for (const scene of ['signal', 'boarding', 'price'] as const) {
    const line = addLine(ctx, id, 'scene', { text: content(`prep.sample.${scene}`) });
    ctx.store.writeNote({ recordId: line.id, audience: 'gm', body: content(`prep.sample.${scene}.note`) });
  }
  const { targetId } = addLine(ctx, id, 'encounter', { text: content('prep.sample.fight') });
  addFoes(ctx, ctx.store.get('encounter', targetId ?? 0), {
    template: Object.keys(ctx.game.templates.foes)[0],
    count: FOES,
    side: 'enemy',
    hidden: false,
  });
  addLine(ctx, id, 'countdown', { text: content('prep.sample.countdown'), seconds: 2 * HOUR });
  addLine(ctx, id, 'loot', { good: ctx.game.money, quantity: LOOT });
  addLine(ctx, id, 'loot', { text: content('prep.sample.loot') });
  addLine(ctx, id, 'secret', { text: content('prep.sample.secret') });
  addLine(ctx, id, 'check', { text: content('prep.sample.check') });
  for (const faction of ctx.store.all('faction')) addLine(ctx, id, 'link', { targetId: faction.id });
  return id;
}
