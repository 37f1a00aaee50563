import type { WalkerView } from '#rules/common/decks/previews';
import type { DoorView, PlanView, RoomView } from '#rules/common/decks/views';
import { isConscious } from '#rules/common/model/lookup';
import { act, send } from '../../api/commands';

/** What the card beside the plan is about. With none, it follows the people who are picked. */
export type Selected = { kind: 'room' | 'door'; id: number; isNew?: boolean } | { kind: 'place' } | null;

/** What the pointer is over. */
export type Pointed = { kind: 'room' | 'door'; id: number } | { kind: 'outside' } | null;

export const TOOLS = ['room', 'door', 'move', 'split', 'merge'] as const;
export type Tool = (typeof TOOLS)[number];

/** The state of the screen that its parts share. */
export interface DeckDesk {
  plan: PlanView;
  walkers: WalkerView[];
  picked: WalkerView[];
  pick(ids: number[]): void;
  room: RoomView | undefined;
  door: DoorView | undefined;
  /** The room on the card was drawn just now. */
  isNew: boolean;
  select(selection: Selected): void;
  deck: number;
  showDeck(deck: number): void;
}

export type Goal = { roomId: number } | { placeId: number; zone: 'outside' };

export function walkersAmong(picked: WalkerView[]): number[] {
  return picked.filter(isConscious).map(({ id }) => id);
}

/** Go, or with `later` Send. A door that bars the way is put on the card, where it can be dealt with. */
export async function walkTo(
  desk: DeckDesk,
  goal: Goal,
  { later = false, suitUp = false } = {},
): Promise<void> {
  const input = { characterIds: walkersAmong(desk.picked), ...goal, suitUp };
  const { status } = await act(later ? 'deck.walk' : 'deck.go', input);
  if (status !== 'rejected') return desk.select(null);
  const preview = await window.hullwatch.call('view.walk', input);
  const id = preview.status === 'done' ? preview.result.obstacleId : null;
  if (desk.plan.doors.some((door) => door.id === id) && id !== null) desk.select({ kind: 'door', id });
}

export function toggleDoor({ id, state, type }: DoorView): void {
  if (state !== 'locked' && type !== 'opening')
    send('door.set', { id, state: state === 'open' ? 'closed' : 'open' });
}
