import { rowText } from '../common/campaign/reference';
import type { Character } from '../common/model/records';
import type { Context } from '../core/context';
import { message, type Message } from '../core/words';
import { askRuling } from './ask-ruling';
import { attemptOf, rollChecks } from './check';
import { hindrancesOf, withReasons } from './edge';
import { TABLE_ROWS } from './marks';
import { statsOf } from './stats';

/** Only a player character gets a last vision of the death that they should have had. */
export function die(ctx: Context, who: Character): void {
  ctx.store.update('character', who.id, { status: 'dead' });
  if (who.type !== 'player') return ctx.stop('event.crew.died', { who });
  const row = ctx.rollOne(`death:${who.id}`, message('ring.prompt.death', { who }), TABLE_ROWS);
  ctx.stop('event.crew.ring.died', { who, row, vision: rowText(ctx, 'ring.death', row) });
}

/** A Body check whose failure is death. The dead neither gain nor risk anything. */
export function checkForLife(
  ctx: Context,
  who: Character,
  kind: 'dying' | 'survival',
): { passed: boolean; working: Message } {
  const reason = message(`ring.prompt.${kind}`, { who });
  const attempt = attemptOf(ctx, who, 'body', askRuling(ctx, who, reason, hindrancesOf(ctx, who, 'body')));

  let result = { passed: false, working: reason };
  rollChecks(
    ctx,
    `${kind}:${who.id}`,
    withReasons(reason, attempt.edge),
    [attempt],
    (checked) => (result = checked),
  );
  return result;
}

/** Each hit at 0 hit points is a Body check for a player character or an important NPC. Anyone else just drops. */
export function downed(ctx: Context, who: Character): void {
  if (who.type !== 'player' && !statsOf(who).important) {
    if (who.status === 'active')
      ctx.warn('event.crew.dropped', { who: ctx.store.update('character', who.id, { status: 'down' }) });
    return;
  }
  const { passed, working } = checkForLife(ctx, who, 'dying');
  if (passed) {
    ctx.store.update('character', who.id, { status: 'down' });
    ctx.warn('event.crew.ring.stable', { who, working });
  } else {
    ctx.warn('event.crew.ring.failedBody', { who, working });
    die(ctx, who);
  }
}
