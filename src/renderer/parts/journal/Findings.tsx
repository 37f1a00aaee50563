import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { Caveat, Conflict } from '#rules/common/history/replay';
import type { Message, WordKey } from '#rules/core/words';
import { Toggle } from '../../ui/Toggle';
import { useWords } from '../../ui/words';
import type { Drafting } from './correction-draft';

const MOST_LINES = 60;

function Section({
  title,
  warns,
  children,
}: {
  title: string;
  warns?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="column tight" aria-label={title}>
      <h3 className={`caption ${warns ? 'warn' : ''}`}>{title}</h3>
      <ul className="column tight">{children}</ul>
    </section>
  );
}

function Lines({
  title,
  lines,
  warns,
}: {
  title: WordKey;
  lines: { at?: number; message: Message }[];
  warns?: boolean;
}): ReactNode {
  const { t, say, moment } = useWords();
  return (
    lines.length > 0 && (
      <Section title={t(title)} warns={warns}>
        {lines.slice(0, MOST_LINES).map(({ at, message }, index) => (
          <li key={index} className="row top">
            {at !== undefined && <span className="figure dim">{moment(at)}</span>}
            <span className="grow">{say(message)}</span>
          </li>
        ))}
        {lines.length > MOST_LINES && (
          <li className="dim">{t('correct.more', { more: lines.length - MOST_LINES })}</li>
        )}
      </Section>
    )
  );
}

function EntryLine({
  caveat: { at, title, reason },
  children,
}: {
  caveat: Caveat;
  children: ReactNode;
}): ReactNode {
  const { say, moment } = useWords();
  return (
    <li className="row top">
      <span className="figure dim">{moment(at)}</span>
      <span className="grow">
        {say(title)}
        <br />
        <span className="small dim">{say(reason)}</span>
      </span>
      {children}
    </li>
  );
}

/** What a correction would come to, with the GM's say on each entry that it disturbs. */
export function Findings({
  preview,
  draft: { values, set },
}: {
  preview: Result<'history.preview'>;
  draft: Drafting;
}): ReactNode {
  const { t } = useWords();
  const { changes, stops, warnings, spared, prompt } = preview;
  const isAmong = (list: Caveat[], { entryId }: Caveat): boolean =>
    list.some((each) => each.entryId === entryId);
  const switched = (list: Caveat[], caveat: Caveat, on: boolean): Caveat[] => [
    ...list.filter(({ entryId }) => entryId !== caveat.entryId),
    ...(on ? [caveat] : []),
  ];
  // An entry that she has ruled on is no longer found, and stays in its list so that she can think again.
  const withRuled = <Found extends Caveat>(found: Found[], ruled: Found[]): Found[] =>
    [...found, ...ruled.filter((each) => !isAmong(found, each))].toSorted(
      (a, b) => a.at - b.at || a.entryId - b.entryId,
    );
  const conflicts = withRuled<Conflict>(
    preview.conflicts,
    values.overruled.map((each) => ({ ...each, overrulable: true })),
  );
  // One turn that is taken out of a fight puts all those after it out of turn.
  const open = preview.conflicts.filter((each) => each.overrulable && !isAmong(values.overruled, each));
  const masks = withRuled<Caveat>(preview.masks, values.skipped);
  return (
    <>
      <Lines title="correct.changes" lines={changes} />
      {changes.length === 0 && !prompt && <p className="dim">{t('correct.same')}</p>}
      {conflicts.length > 0 && (
        <Section title={t('correct.conflicts', { count: conflicts.length })} warns>
          {conflicts.map((conflict) => {
            const isOverruled = conflict.overrulable && isAmong(values.overruled, conflict);
            return (
              <EntryLine key={conflict.entryId} caveat={conflict}>
                {!isOverruled && <span className="tag warn">{t('correct.skipped')}</span>}
                {conflict.overrulable && (
                  <Toggle
                    label={t('prompt.overrule')}
                    value={isOverruled}
                    onChange={(on) => set({ overruled: switched(values.overruled, conflict, on) })}
                  />
                )}
              </EntryLine>
            );
          })}
          {open.length > 1 && (
            <li>
              <Button size="compact-sm" onClick={() => set({ overruled: [...values.overruled, ...open] })}>
                {t('correct.overruleAll')}
              </Button>
            </li>
          )}
        </Section>
      )}
      {masks.length > 0 && (
        <Section title={t('correct.masks')} warns>
          {masks.map((mask, index) => (
            <EntryLine key={index} caveat={mask}>
              <Toggle
                label={t('correct.skip')}
                value={isAmong(values.skipped, mask)}
                onChange={(on) => set({ skipped: switched(values.skipped, mask, on) })}
              />
            </EntryLine>
          ))}
        </Section>
      )}
      <Lines title="correct.stops" lines={stops} warns />
      <Lines title="correct.warnings" lines={warnings} />
      <Lines title="correct.spared" lines={spared} />
    </>
  );
}
