import type { Character } from '../common/records';
import type { Context } from '../core/context';
import { message } from '../core/words';
import { rollCheck } from './check';

/** Only a player character gets a last vision of the death that they should have had. */
export function die(ctx: Context, who: Character): void {
  ctx.store.update('character', who.id, { status: 'dead' });
  if (who.type !== 'player') return ctx.stop('event.crew.died', { who });
  const row = ctx.rollOne(`death:${who.id}`, message('ring.prompt.death', { who }), 20);
  ctx.stop('event.crew.ring.died', { who, row, vision: { key: `ring.death.${row}` } });
}

/** Each hit at 0 hit points is a Body check for a player character. Anyone else just drops. */
export function downed(ctx: Context, who: Character): void {
  if (who.type !== 'player') {
    ctx.store.update('character', who.id, { status: 'down' });
    return ctx.warn('event.crew.dropped', { who });
  }
  const { passed, working } = rollCheck(
    ctx,
    who,
    'body',
    `dying:${who.id}`,
    message('ring.prompt.dying', { who }),
  );
  if (passed) {
    ctx.store.update('character', who.id, { status: 'down' });
    ctx.warn('event.crew.ring.stable', { who, working });
  } else {
    ctx.warn('event.crew.ring.failedBody', { who, working });
    die(ctx, who);
  }
}
