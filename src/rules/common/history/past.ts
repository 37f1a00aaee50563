import type { Effects } from '../../core/execute';
import type { Kind } from '../../core/records';
import { Store, type Change, type Note, type Source } from '../../core/store';
import type { IdsByKind, TimerName } from '../../core/trace';

/** So many records can be made in one replay before they would seem newer than those that come after it. */
const RANKS_A_REPLAY = 2 ** 24;

/** The campaign as it was, and then as it becomes while entries are played on it again. The file is only read. */
export class Past extends Store {
  /** Ids from here on are new in this replay. */
  readonly firstFresh: number;
  private free: number;
  private claims = 0;
  private reusable: IdsByKind = {};
  private heldNow: TimerName[] = [];

  /** `undone` are the changes to take back, oldest first. */
  constructor(present: Source, undone: Change[]) {
    super(present);
    this.firstFresh = this.free = present.nextId();
    for (const { kind, id, before } of undone.toReversed()) this.put(kind, id, before);
  }

  override nextId(): number {
    return this.free;
  }

  override held(): TimerName[] {
    return this.heldNow;
  }

  /** Prepares for one entry, which gives out the ids that it gave before, by kind and in order. */
  expect(made: IdsByKind, held: TimerName[]): void {
    this.reusable = Object.fromEntries(Object.entries(made).map(([kind, ids]) => [kind, ids.toReversed()]));
    this.heldNow = held;
  }

  claimId(kind: Kind, fresh: number): number {
    const id = this.reusable[kind]?.pop() ?? fresh;
    this.ranks(kind).set(id, this.firstFresh - 1 + ++this.claims / RANKS_A_REPLAY);
    return id;
  }

  /** Takes in what an entry did. Returns its notes on new records: any other may have been written since. */
  absorb({ changes, notes, nextId }: Effects): Note[] {
    const unwritten = notes.filter(({ recordId }) => recordId >= this.firstFresh);
    for (const { kind, id, after } of changes) this.put(kind, id, after);
    for (const note of unwritten) this.writeNote(note);
    this.free = nextId;
    return unwritten;
  }
}
