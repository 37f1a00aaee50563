import { Textarea } from '@mantine/core';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Outcome } from '#preload/bridge';
import { documentOf, paragraph, type NoteDocument, type Part } from '#rules/core/document';
import { message } from '#rules/core/words';
import { attempt, report } from '../../api/commands';
import { useKept } from '../../api/kept';
import { useLiveResult } from '../../api/queries';
import { FormDialog, openDialog } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields';
import { strokeOf } from '../../ui/keys';
import { useWords } from '../../ui/words';
import { whereIs } from '../notes/links';
import './journal.css';

const MOST_CHOICES = 6;
/** An `@` at the start of a word, and what has been typed after it. */
const LINK_BEGUN = /(?<![\p{L}\p{N}])@([^@\n]{0,40})$/u;

/** A line as it is typed: a link is an `@` and a name, and `links` says which record each name that was picked means. */
export interface LineDraft {
  text: string;
  links: Record<string, number>;
  told: boolean;
}

const BLANK: LineDraft = { text: '', links: {}, told: false };

function documentOfDraft({ text, links }: LineDraft): NoteDocument {
  const picked = Object.entries(links).toSorted(([a], [b]) => b.length - a.length);
  const partsOf = (piece: string): Part[] => {
    const [name, id] = picked.find(([each]) => piece.startsWith(`@${each}`)) ?? [];
    return name === undefined || id === undefined ? [piece] : [{ id }, piece.slice(name.length + 1)];
  };
  const lines = text.trim().split('\n');
  return documentOf(...lines.map((line) => paragraph(...line.split(/(?=@)/).flatMap(partsOf))));
}

function LineDialog({ id, start = BLANK }: { id?: number; start?: LineDraft }): ReactNode {
  const words = useWords();
  const { t } = words;
  const key = `line ${id ?? 'new'}`;
  const [kept, setDraft] = useKept<LineDraft | null>(key, null);
  const draft = kept ?? start;
  const { text, links, told } = draft;
  const field = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(text.length);
  const [moved, setMoved] = useState({ query: '', index: 0 });
  const begun = LINK_BEGUN.exec(text.slice(0, caret));
  const typed = begun?.[1];
  const query = typed === undefined || Object.keys(links).some((name) => typed.startsWith(name)) ? '' : typed;
  const hits = useLiveResult('search', query.trim() ? { text: query, namesOnly: true } : null) ?? [];
  const choices = query.trim()
    ? hits
        .flatMap((hit) => (hit.kind === 'rule' ? [] : hit))
        .toSorted((a, b) => Number(b.kind === 'character') - Number(a.kind === 'character'))
        .slice(0, MOST_CHOICES)
    : [];
  const index = moved.query === query ? moved.index : 0;

  function insert(from: number, inserted: string, more: LineDraft['links'] = {}): void {
    const end = from + inserted.length;
    flushSync(() => {
      setDraft({
        ...draft,
        text: text.slice(0, from) + inserted + text.slice(caret),
        links: { ...links, ...more },
      });
      setCaret(end);
    });
    field.current?.setSelectionRange(end, end);
  }

  const pick = (hit: (typeof choices)[number]): void =>
    insert(begun?.index ?? caret, `@${hit.title} `, { [hit.title]: hit.id });

  function press(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const stroke = strokeOf(event.nativeEvent);
    const chosen = choices[index];
    const step = { arrowdown: 1, arrowup: choices.length - 1 }[stroke];
    // A Russian keyboard has no @.
    if (stroke === 'mod+2') insert(caret, '@');
    else if (chosen && step !== undefined) setMoved({ query, index: (index + step) % choices.length });
    else if (chosen && (stroke === 'enter' || stroke === 'tab')) pick(chosen);
    else if (stroke === 'enter') event.currentTarget.form?.requestSubmit();
    else return;
    event.preventDefault();
  }

  const line = { text: documentOfDraft(draft), told };
  return (
    <FormDialog
      title={t(id === undefined ? 'line.write' : 'line.edit')}
      width={560}
      submitLabel={t('line.save')}
      onSubmit={(): Promise<Outcome> =>
        id === undefined ? attempt('journal.write', line) : attempt('journal.edit', { ...line, id })
      }
      onDone={() => {
        setDraft(null);
        report(message('line.saved'));
      }}
      aside={
        <CheckField
          label={t('line.told')}
          value={told}
          onChange={(value) => setDraft({ ...draft, told: value })}
        />
      }
    >
      <Textarea
        ref={field}
        data-autofocus
        aria-label={t('line.text')}
        placeholder={t('line.hint')}
        rows={3}
        value={text}
        onChange={({ currentTarget }) => {
          setDraft({ ...draft, text: currentTarget.value });
          setCaret(currentTarget.selectionStart);
        }}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(caret, caret)}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onKeyDown={press}
      />
      {choices.length > 0 && (
        <ul
          className="line-links"
          role="listbox"
          aria-label={t('notes.link')}
          onMouseDown={(event) => event.preventDefault()}
        >
          {choices.map((hit, position) => (
            <li
              key={hit.id}
              className="row"
              role="option"
              aria-selected={position === index}
              onClick={() => pick(hit)}
            >
              <span className="grow clip">{hit.title}</span>
              <span className="small dim clip">{whereIs(hit, words)}</span>
            </li>
          ))}
        </ul>
      )}
    </FormDialog>
  );
}

/** Lets the GM write a line in the journal, or change the line `id`. */
export function openLine(id?: number, start?: LineDraft): void {
  openDialog(<LineDialog id={id} start={start} />);
}
