// What a night came to, read from the changes that its journal entries made.
import type { Context } from '../../core/context';
import { sum } from '../../core/prompts';
import type { Change } from '../../core/store';
import { message, type Message, type Named, type Param, type WordKey } from '../../core/words';
import { countdownFeature } from '../countdowns/index';
import { encounterFeature } from '../encounters/index';
import { stack } from '../items/hand-over';
import { jobFeature } from '../jobs/index';
import type { JobBar } from '../jobs/scene';
import { nameOf } from '../model/lookup';
import type { Item } from '../model/records';
import { isOwn } from '../model/secrecy';
import { hullOf } from '../model/ship';
import { counted } from '../stock/stock';
import { linesOf } from './plans';
import type { LineType, Plan, PlanLine } from './records';
import { storyOf, type Passage } from './story';

export interface Recap {
  time: Message;
  sections: { heading: WordKey; lines: Param[] }[];
}

/** Adds up how far something of each record has gone down and up. */
class Swings {
  private readonly totals = new Map<
    number,
    { what: Named; down: number; up: number; value: number; max: number }
  >();

  note(what: Named, before: number, value: number, max: number): void {
    const { down = 0, up = 0 } = this.totals.get(what.id) ?? {};
    this.totals.set(what.id, {
      what: nameOf(what),
      value,
      max,
      down: down + Math.max(0, before - value),
      up: up + Math.max(0, value - before),
    });
  }

  lines(way: 'down' | 'up', code: WordKey): Message[] {
    return [...this.totals.values()].flatMap(({ what, value, max, ...ways }) =>
      ways[way] > 0 ? message(code, { what, amount: ways[way], value, max }) : [],
    );
  }
}

function wearAndTear(ctx: Context, changes: Change[]): { harm: Message[]; repairs: Message[] } {
  const [people, hulls, things] = [new Swings(), new Swings(), new Swings()];
  const dead = new Map<number, Message>();
  for (const { kind, id, before, after } of changes) {
    if (!before || !after || !isOwn(ctx, kind === 'item' ? before.holderId : id)) continue;
    if (kind === 'character') {
      people.note(after, before.health, after.health, after.healthMax);
      if (after.status !== 'dead') dead.delete(id);
      else if (before.status !== 'dead') dead.set(id, message('event.crew.died', { who: after }));
    } else if (kind === 'place') {
      const [was, now] = [hullOf(ctx, before), hullOf(ctx, after)];
      if (was && now && was.max === now.max) hulls.note(after, was.value, now.value, now.max);
    }
    if (
      (kind === 'item' || kind === 'module' || kind === 'place') &&
      before.condition !== null &&
      after.condition !== null
    ) {
      things.note(after, before.condition, after.condition, after.conditionMax ?? 0);
    }
  }
  return {
    harm: [
      ...people.lines('down', 'recap.hurt'),
      ...dead.values(),
      ...hulls.lines('down', 'recap.hullLost'),
      ...things.lines('down', 'recap.damaged'),
    ],
    repairs: [...hulls.lines('up', 'recap.hullMended'), ...things.lines('up', 'recap.mended')],
  };
}

function gains(ctx: Context, changes: Change[]): Message[] {
  const goods = new Map<string, number>();
  /** For each item, whether the crew had it before the night, and the item if they have it after. */
  const items = new Map<number, { had: boolean; has: Item | null }>();
  for (const { kind, id, before, after } of changes) {
    if (kind === 'ledgerEntry' && after && !before) {
      const net = Number(isOwn(ctx, after.toId)) - Number(isOwn(ctx, after.fromId));
      goods.set(after.good, (goods.get(after.good) ?? 0) + net * after.quantity);
    } else if (kind === 'item' && after) {
      // A piece split off a stack of the crew's is no gain.
      const split =
        !before &&
        changes.some(
          (other) =>
            other.kind === 'item' &&
            other.before?.name === after.name &&
            other.before.quantity > (other.after?.quantity ?? 0) &&
            isOwn(ctx, other.before.holderId),
        );
      const had = items.get(id)?.had ?? (split || isOwn(ctx, before?.holderId ?? null));
      items.set(id, { had, has: !after.archived && isOwn(ctx, after.holderId) ? after : null });
    }
  }
  // Not in the order of their first change, which may have been a secret one.
  const found = [...items].toSorted(([a], [b]) => a - b).flatMap(([, { had, has }]) => (!had && has) || []);
  return [
    ...[...Map.groupBy(found, ({ name }) => JSON.stringify(name)).values()].flatMap((alike) =>
      alike
        .slice(0, 1)
        .map((item) => stack({ ...item, quantity: sum(alike.map(({ quantity }) => quantity)) })),
    ),
    ...ctx.game.goods.flatMap(({ id }) => {
      const net = goods.get(id) ?? 0;
      return net === 0
        ? []
        : message(net > 0 ? 'recap.gained' : 'recap.spent', { goods: counted(ctx, id, Math.abs(net)) });
    }),
  ];
}

/** It is read off the players' own screen. */
function stillRunning(ctx: Context): Message[] {
  const { fight, jobs, countdowns } = {
    ...encounterFeature.scene(ctx),
    ...jobFeature.scene(ctx),
    ...countdownFeature.scene(ctx),
  };
  return [
    ...(fight ? [message('recap.fight')] : []),
    ...jobs.map((job) => message('recap.job', { job: jobTitle(job), span: { span: job.left } })),
    ...countdowns.map(({ name, left }) =>
      message('attention.countdown', { what: name, span: { span: left } }),
    ),
  ];
}

function jobTitle({ name, target }: Pick<JobBar, 'name' | 'target'>): Message {
  return message(target ? 'job.titleWithTarget' : 'job.title', { job: name, target });
}

/** `passages` are those of the night, oldest first. What is still running is as of now. */
export function recapOf(ctx: Context, plan: Plan, passages: Passage[]): Recap {
  const [from, until] = [plan.startedAt ?? ctx.now, plan.endedAt ?? ctx.now];
  const used = (type: LineType): PlanLine[] =>
    linesOf(ctx, plan.id).filter((line) => line.type === type && line.done);
  const changes = passages.flatMap((passage) => passage.changes);
  const { harm, repairs } = wearAndTear(ctx, changes);
  const sections: Recap['sections'] = [
    { heading: 'recap.story', lines: storyOf(ctx, passages, true, used('scene')) },
    { heading: 'recap.secrets', lines: used('secret').map(({ text }) => text) },
    { heading: 'recap.repairs', lines: repairs },
    { heading: 'recap.harm', lines: harm },
    { heading: 'recap.gains', lines: gains(ctx, changes) },
    { heading: 'recap.running', lines: stillRunning(ctx) },
  ];
  return {
    time: message('recap.time', {
      from: { moment: from },
      until: { moment: until },
      span: { span: until - from },
    }),
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}
