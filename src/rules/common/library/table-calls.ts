import { Context } from '../../core/context';
import { diceIn } from '../../core/notation';
import { wordsOf } from '../model/links';
import type { RollTable } from './records';
import { BRACKETS, rowsOf, tablesOf } from './table';

function folded(name: string): string {
  return name.normalize('NFC').trim().toLowerCase().replaceAll('ё', 'е').replace(/\s+/g, ' ');
}

/** Which table calls which, as they stood when this was made. Each table's rows are read once. */
export class TableCalls {
  private readonly ctx: Context;
  /** Of two tables with one name, the later is called. */
  private readonly byName: Map<string, RollTable>;
  private readonly calls = new Map<number, { tables: RollTable[]; unknown: string[] }>();

  constructor(ctx: Context) {
    this.ctx = ctx;
    this.byName = new Map(
      tablesOf(ctx).flatMap((table) => ctx.store.wordings(table.name).map((name) => [folded(name), table])),
    );
  }

  called(name: string): RollTable | undefined {
    return this.byName.get(folded(name));
  }

  /** The tables that a table's rows call, and the names that no table has. */
  madeBy(tableId: number): { tables: RollTable[]; unknown: string[] } {
    const known = this.calls.get(tableId);
    if (known) return known;
    const brackets = rowsOf(this.ctx, tableId).flatMap(({ text }) => [
      ...wordsOf(this.ctx, text).matchAll(BRACKETS),
    ]);
    const names = [...new Set(brackets.map(([, inside = '']) => inside))].filter((name) => !diceIn(name));
    const made = {
      tables: names.flatMap((name) => this.called(name) ?? []),
      unknown: names.filter((name) => !this.called(name)),
    };
    this.calls.set(tableId, made);
    return made;
  }

  /** The id of each table that `start` leads to, nearest first, with its caller on the shortest way there. */
  reachedFrom(start: RollTable): Map<number, RollTable> {
    const callers = new Map<number, RollTable>();
    const queue = [start];
    for (const table of queue)
      for (const called of this.madeBy(table.id).tables) {
        if (callers.has(called.id)) continue;
        callers.set(called.id, table);
        queue.push(called);
      }
    return callers;
  }

  /** The shortest chain of calls from a table back to itself, with it at both ends. */
  loopOf(start: RollTable): RollTable[] | undefined {
    const callers = this.reachedFrom(start);
    const chain = [start];
    for (let caller = callers.get(start.id); caller; caller = callers.get(caller.id)) {
      chain.push(caller);
      if (caller.id === start.id) return chain.toReversed();
    }
    return undefined;
  }
}
