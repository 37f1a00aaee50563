// What the GM has typed into a correction, and the request that it makes.
import type { Input, Result } from '#preload/bridge';
import type { Path } from '#rules/common/history/fields';
import type { Caveat } from '#rules/common/history/replay';
import { isFields, type Fields } from '#rules/core/fields';
import type { Roll } from '#rules/core/prompts';
import { readSpan } from '#rules/core/typed-time';
import type { Translator } from '#words/translator';
import type { Draft } from '../../ui/fields';
import { readWhole } from '../../ui/typed';
import { faceOf } from '../dice/typed-faces';

export type Entry = Result<'view.journalEntry'> & { id: number };
export type CorrectionRequest = Input<'history.preview'>;
type Given = NonNullable<CorrectionRequest['answers']>;

export interface CorrectionDraft {
  /** By the path of a field of the request. A figure is as it was typed. */
  fields: Record<string, string | number | boolean | null>;
  /** By the key of a question that the entry had: faces as they were typed, or the id of a choice. */
  typed: Record<string, string>;
  remove: boolean;
  /** The answers to the replay's new questions. */
  answers: Given;
  skipped: Caveat[];
  overruled: Caveat[];
}

export type Drafting = Pick<Draft<CorrectionDraft>, 'values' | 'set'>;

export const UNTOUCHED: CorrectionDraft = {
  fields: {},
  typed: {},
  remove: false,
  answers: {},
  skipped: [],
  overruled: [],
};

export function pathKey(path: Path): string {
  return path.join('.');
}

function withValue(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (Array.isArray(whole)) return whole.with(Number(step), withValue(whole[Number(step)], rest, value));
  const fields = isFields(whole) ? whole : {};
  return { ...fields, [step]: withValue(fields[step], rest, value) };
}

function changedInput({ input, fields }: Entry, draft: CorrectionDraft, { say }: Translator): Fields {
  const changed: Fields = {};
  for (const { path, label, type, value: was } of fields) {
    const typed = draft.fields[pathKey(path)];
    if (typed === undefined) continue;
    const text = String(typed);
    const value =
      type === 'number'
        ? readWhole(text, say(label))
        : type === 'span'
          ? text.trim() === '0'
            ? 0
            : readSpan(text)
          : typed;
    const [top = '', ...rest] = path;
    if (value !== was) changed[top] = withValue(changed[top] ?? input[top], rest, value);
  }
  return changed;
}

/** `4 2` or `4, 2` are faces, and `=6` is a declared total. */
function readAnswer(text: string, { dice }: Roll, label: string): Given[string] {
  if (text.trim().startsWith('=')) return { total: readWhole(text.replace('=', ''), label) };
  const faces = text.split(/[\s,;+]+/).filter(Boolean);
  return faces.map((face, index) =>
    /^\d+$/.test(face) ? faceOf(face, dice[index] ?? 0) : readWhole(face, label),
  );
}

export function writeAnswer({ faces, declared }: Roll): string {
  return typeof declared === 'number' ? `=${declared}` : faces.join(' ');
}

function changedAnswers({ questions }: Entry, { typed }: CorrectionDraft, { say }: Translator): Given {
  const answers: Given = {};
  for (const { key, reason, answer, choices = [] } of questions) {
    const text = typed[key];
    const was =
      typeof answer === 'string'
        ? answer
        : typeof answer.declared === 'string'
          ? answer.declared
          : writeAnswer(answer);
    if (text === undefined || text === was) continue;
    const isChoice = typeof answer === 'string' || choices.some(({ id }) => id === text);
    answers[key] = isChoice ? text : readAnswer(text, answer, say(reason));
  }
  return answers;
}

/** It rejects what cannot be read. Without an entry, it is the replay of what is set aside. */
export function requestOf(
  entry: Entry | undefined,
  draft: CorrectionDraft,
  words: Translator,
): CorrectionRequest {
  const idsOf = (caveats: Caveat[]): number[] => caveats.map(({ entryId }) => entryId);
  const { remove, answers } = draft;
  const common = { skipIds: idsOf(draft.skipped), overruleIds: idsOf(draft.overruled), answers };
  if (!entry) return common;
  if (remove) return { ...common, entryId: entry.id, remove };
  return {
    ...common,
    entryId: entry.id,
    input: changedInput(entry, draft, words),
    answers: { ...answers, ...changedAnswers(entry, draft, words) },
  };
}
