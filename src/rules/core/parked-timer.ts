import { z } from 'zod';
import { fire } from './clock';
import type { Game } from './game';
import { command, type Operation } from './operation';
import { idSchema } from './records';

export const FIRE_TIMER = 'timer.fire';

/** What a parked timer becomes. It has no name for `run`: answering its question is what plays it. */
export const fireParkedTimer = command({
  about: 'Fires a timer that the clock has passed over, if it is still due.',
  input: z.strictObject({ type: z.string(), subjectId: idSchema }),
  run(ctx, { type, subjectId }) {
    const timer = ctx.timers.find(type, subjectId);
    if (timer && timer.due <= ctx.now) fire(ctx, timer);
  },
});

/** The operation behind an action or an entry. A command that needs the file has none. */
export function operationNamed({ operations }: Game, name: string): Operation | undefined {
  if (name === FIRE_TIMER) return fireParkedTimer;
  return Object.hasOwn(operations, name) ? operations[name] : undefined;
}
