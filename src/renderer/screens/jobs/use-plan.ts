import type { Target, Worn } from '#rules/common/repairs/model';
import type { PlanInput, PlannedJob, RepairPlan, Skipped } from '#rules/common/repairs/plan';
import { reject, Rejection } from '#rules/core/rejection';
import { DAY } from '#rules/core/time';
import { parseAdvance, secondsOf } from '#rules/core/typed-time';
import type { Message } from '#rules/core/words';
import { useKept } from '../../api/kept';
import { useLiveQuery, useStatus, useView } from '../../api/queries';
import { useGameUi } from '../../parts/slots/game-ui';
import { useWords } from '../../ui/words';

/** What the GM has said of one target. */
export type Wish = Omit<Target, 'id' | 'code'> & { leftOut?: boolean };

export interface PlanDraft {
  /** The keys of the targets, once she has moved any. What is worn later comes last. */
  order: string[];
  wishes: Record<string, Wish>;
  workerIds?: number[];
  storeId?: number;
  portId?: number;
  yardSeconds: number;
  /** As typed, and the moment at which it was. */
  leaving?: { text: string; at: number };
}

export const BLANK_PLAN: PlanDraft = { order: [], wishes: {}, yardSeconds: DAY };

export interface PlanRow extends Worn {
  key: string;
  wish: Wish;
  job: PlannedJob | undefined;
  skipped: Skipped | undefined;
}

/** A time of day is the hour of leaving, and anything else is read as the clock's own field reads it. */
function readDeadline({ text, at }: { text: string; at: number }): number {
  const stretches = parseAdvance(/^\s*\d{1,2}:\d\d\s*$/.test(text) ? `until ${text.trim()}` : text, at);
  return (
    at +
    secondsOf(
      stretches,
      () => reject('error.time.rollFirst', { text }),
      () => reject('error.time.noRounds', { text }),
    )
  );
}

function deadlineOf(leaving: { text: string; at: number }): number | Message {
  try {
    return readDeadline(leaving);
  } catch (error) {
    if (error instanceof Rejection) return error.reason;
    throw error;
  }
}

export interface Planning {
  draft: PlanDraft;
  set: (patch: Partial<PlanDraft>) => void;
  leaving: string;
  rows: PlanRow[];
  request: Omit<PlanInput, 'deadline'> & { storeId: number };
  deadline: number | undefined;
  plan: RepairPlan | undefined;
  problem: Message | undefined;
}

export function usePlan(): Planning {
  const { span } = useWords();
  const { game, now } = useStatus();
  const { yard } = useGameUi().repairs;
  const usual = useView(`${game}.worn`, {});
  const { ports } = useView('view.ports', {});
  const holders = useView('view.holders', {});
  const [draft, keepDraft] = useKept('repair plan', BLANK_PLAN);
  const isThere = (id: number | undefined): boolean => holders.some((holder) => holder.id === id);
  const places = new Map(draft.order.map((key, index) => [key, index]));
  const things = usual.things
    .map((thing) => {
      const key = `${thing.id} ${thing.code}`;
      return { ...thing, key, wish: draft.wishes[key] ?? {} };
    })
    .toSorted((a, b) => (places.get(a.key) ?? places.size) - (places.get(b.key) ?? places.size));
  const request = {
    targets: things.flatMap(({ id, code, wish: { leftOut, ...wish } }) =>
      leftOut ? [] : { id, ...(code !== null && { code }), ...wish },
    ),
    workerIds: (draft.workerIds ?? usual.workerIds).filter(isThere),
    storeId: (isThere(draft.storeId) && draft.storeId) || usual.storeId,
    portId: (ports.find(({ placeId }) => placeId === draft.portId) ?? ports[0])?.placeId,
    walk: true,
    ...(yard && { yardSeconds: draft.yardSeconds }),
  };
  const leaving = draft.leaving ?? { text: span(3 * DAY), at: now };
  const read = deadlineOf(leaving);
  const deadline = typeof read === 'number' ? read : undefined;
  const outcome = useLiveQuery(
    `${game}.planRepairs`,
    deadline === undefined ? null : { ...request, deadline },
  );
  const plan = outcome?.status === 'done' ? outcome.result : undefined;
  const rows = things.map((thing) => {
    const isIts = ({ targetId, code }: PlannedJob | Skipped): boolean =>
      !thing.wish.leftOut && targetId === thing.id && code === thing.code;
    return { ...thing, job: plan?.jobs.find(isIts), skipped: plan?.skipped.find(isIts) };
  });
  return {
    draft,
    set: (patch) => keepDraft({ ...draft, ...patch }),
    leaving: leaving.text,
    rows,
    request,
    deadline,
    plan,
    problem: typeof read === 'number' ? (outcome?.status === 'rejected' ? outcome.reason : undefined) : read,
  };
}
