import { Button } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useCallback, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import { ROLL_FOR_ME, type Answer, type Prompt } from '#rules/core/prompts';
import type { Message } from '#rules/core/words';
import { attempt } from '../../api/commands';
import { closeDialog, Dialog, Warning } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields';
import { outcomeOf } from '../../ui/typed';
import { useWords } from '../../ui/words';
import { AnswerForm } from '../questions/AnswerForm';
import { formKeyOf } from '../questions/answering';
import { EntryFields } from './EntryFields';
import { Findings } from './Findings';
import { requestOf, UNTOUCHED, type CorrectionDraft, type Entry } from './correction-draft';
import './journal.css';

const TYPING_PAUSE_MS = 150;

interface Previewed {
  of: CorrectionDraft;
  outcome: Outcome<Result<'history.preview'>>;
}

type Preview = (draft: CorrectionDraft) => Promise<Previewed>;

/** It is asked for by hand, so that accepting does not set off a second replay of what has just been replayed. */
function usePreview(
  entry: Entry | undefined,
  draft: CorrectionDraft,
): [latest: Previewed | undefined, preview: Preview, show: (previewed: Previewed) => void] {
  const words = useWords();
  const [settled] = useDebouncedValue(draft, TYPING_PAUSE_MS);
  const [previewed, setPreviewed] = useState<Previewed>();
  const preview = useCallback<Preview>(
    async (of) => ({
      of,
      outcome: await outcomeOf(() => window.hullwatch.call('history.preview', requestOf(entry, of, words))),
    }),
    [entry, words],
  );
  const isNeeded = settled === draft && settled !== previewed?.of && !(entry && settled === UNTOUCHED);
  useEffect(() => {
    let isWanted = true;
    if (isNeeded) void preview(settled).then((latest) => isWanted && setPreviewed(latest));
    return () => void (isWanted = false);
  }, [isNeeded, preview, settled]);
  return [previewed, preview, setPreviewed];
}

/** Corrects or removes an entry; without one, replays what is set aside. Nothing is written until the GM accepts. */
export default function CorrectionDialog({
  entry,
  start,
}: {
  entry?: Entry;
  start: Partial<CorrectionDraft>;
}): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const isPrefilled = Object.keys(start).length > 0;
  const [values, setValues] = useState(isPrefilled ? { ...UNTOUCHED, ...start } : UNTOUCHED);
  const set = (patch: Partial<CorrectionDraft>): void => setValues({ ...values, ...patch });
  const [previewed, tryOut, show] = usePreview(entry, values);
  const preview = previewed?.outcome.status === 'done' ? previewed.outcome.result : undefined;
  const [refusal, setRefusal] = useState<{ of: CorrectionDraft; reason: Message }>();
  const [isAccepting, setAccepting] = useState(false);
  const formId = useId();
  const acceptButton = useRef<HTMLButtonElement>(null);
  const isCurrent = previewed?.of === values;
  const isReady = isCurrent && preview?.prompt === null && !isAccepting;
  const problem =
    previewed?.outcome.status === 'rejected'
      ? previewed.outcome.reason
      : refusal?.of === values
        ? refusal.reason
        : undefined;
  const body = useRef<HTMLDivElement>(null);

  // With nothing left to type, Enter accepts.
  useEffect(() => {
    const isBusyElsewhere = document.activeElement?.closest('.correction :is(input, select, button)');
    if (isReady && !isBusyElsewhere) acceptButton.current?.focus();
  }, [isReady]);

  async function accept(): Promise<void> {
    if (!isReady) return;
    setAccepting(true);
    const request = requestOf(entry, values, words);
    const skipIds = [...(request.skipIds ?? []), ...preview.conflicts.map(({ entryId }) => entryId)];
    const outcome = await (entry
      ? attempt('history.amend', { ...request, skipIds, entryId: entry.id })
      : attempt('history.replay', { ...request, skipIds }));
    setAccepting(false);
    if (outcome.status === 'rejected') setRefusal({ of: values, reason: outcome.reason });
    else closeDialog();
  }

  async function answer(prompt: Prompt, given: Answer): Promise<Outcome> {
    const rolled =
      prompt.type === 'dice' && given === ROLL_FOR_ME
        ? await window.hullwatch.call('view.roll', { dice: prompt.dice })
        : undefined;
    const answers = {
      ...values.answers,
      [prompt.key]: rolled?.status === 'done' ? { rolled: rolled.result } : given,
    };
    // It is tried first, so that a slip is told beside its field.
    const tried = await tryOut({ ...values, answers });
    if (tried.outcome.status === 'done') {
      setValues(tried.of);
      show(tried);
    }
    return tried.outcome;
  }

  const title = entry
    ? t(values.remove ? 'correct.removeTitle' : 'correct.title', { title: entry.title })
    : t('correct.replayTitle');
  const question = preview?.prompt;
  return (
    <Dialog title={title} width={720}>
      <div ref={body} className="column correction">
        <form
          id={formId}
          noValidate
          hidden={!entry || values.remove}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !question) return;
            event.preventDefault();
            body.current?.querySelector<HTMLElement>('[data-wants-focus]')?.focus();
          }}
          onSubmit={(event) => {
            event.preventDefault();
            void accept();
          }}
        >
          {entry && !values.remove && (
            <EntryFields
              entry={entry}
              first={!isPrefilled}
              draft={{ values, set: (patch) => set({ ...patch, answers: {} }) }}
            />
          )}
        </form>
        <div className="column findings" aria-busy={!isCurrent} aria-live="polite">
          {!previewed && (values !== UNTOUCHED || !entry) && <p className="dim">{t('correct.working')}</p>}
          {problem && <Warning boxed>{say(problem)}</Warning>}
          {preview && <Findings preview={preview} draft={{ values, set }} />}
        </div>
        {question && (
          <div className="column tight">
            <h3 className="caption">{t('correct.question')}</h3>
            <AnswerForm
              key={formKeyOf(question)}
              prompt={question}
              soFar={preview.promptEvents}
              onReply={(reply) => answer(question, reply.answer)}
            />
          </div>
        )}
        <div className="row">
          <div className="grow">
            {entry && (
              <CheckField
                label={t('correct.remove')}
                value={values.remove}
                onChange={(remove) => set({ remove, answers: {} })}
              />
            )}
          </div>
          <Button onClick={closeDialog}>{t('action.cancel')}</Button>
          <Button ref={acceptButton} type="submit" form={formId} variant="filled" disabled={!isReady}>
            {t('correct.accept')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
