import type { Text } from '#rules/core/words';
import type { BasketLine } from '#rules/common/trade/basket';
import { useKept } from '../../api/kept';

/** A line keeps its name, so that it can still be told and removed when its thing is gone. */
export type DraftLine = BasketLine & { name: Text; quantity: number };

export interface BasketDraft {
  lines: DraftLine[];
  /** `null` has everyone pay for their own; left out, the ship pays. */
  purseId?: number | null;
  /** Whom the next line is for. */
  holderId?: number;
}

const EMPTY: BasketDraft = { lines: [] };

export function keyOfLine({ wareId, good, supply, itemId, sell, holderId }: BasketLine): string {
  return JSON.stringify([wareId, good, supply, itemId, Boolean(sell), holderId]);
}

/** `join` gives the quantity of a line that is there already. */
export function withLine(
  lines: DraftLine[],
  line: DraftLine,
  join = (had: number) => had + line.quantity,
): DraftLine[] {
  const index = lines.findIndex((each) => keyOfLine(each) === keyOfLine(line));
  const old = lines[index];
  return old
    ? lines.with(index, { ...old, quantity: join(old.quantity), price: undefined })
    : [...lines, line];
}

export function useBasket(placeId: number): [BasketDraft, (patch: Partial<BasketDraft>) => void] {
  const [basket, keepBasket] = useKept(`basket ${placeId}`, EMPTY);
  return [basket, (patch) => keepBasket({ ...basket, ...patch })];
}
