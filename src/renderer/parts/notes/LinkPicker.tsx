import { Portal } from '@mantine/core';
import type { SuggestionOptions, SuggestionProps } from '@tiptap/suggestion';
import { useCallback, useImperativeHandle, useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import { queryClient, useLiveResult, viewQuery } from '../../api/queries';
import { observable, type Observable } from '../../ui/observable';
import { useWords } from '../../ui/words';
import { whereIs } from './links';

const MOST_CHOICES = 8;

type Typed = SuggestionProps<unknown, { id: number }>;
type KeyHandler = (key: string) => boolean;

/** Carries what is typed after an `@` from the editor to the list, and the list's keys back. */
export interface Picking {
  typed: Observable<Typed | null>;
  keys: { current: KeyHandler | null };
  render: SuggestionOptions['render'];
}

export function newPicking(): Picking {
  const typed = observable<Typed | null>(null);
  const keys: Picking['keys'] = { current: null };
  return {
    typed,
    keys,
    render: () => ({
      onStart: typed.set,
      onUpdate: typed.set,
      onExit: () => typed.set(null),
      onKeyDown: ({ event }) => keys.current?.(event.key) ?? false,
    }),
  };
}

function choicesAmong(hits: Result<'search'>): Exclude<Result<'search'>[number], { kind: 'rule' }>[] {
  return hits.flatMap((hit) => (hit.kind === 'rule' ? [] : hit)).slice(0, MOST_CHOICES);
}

function Choices({
  typed: { query, command, mount },
  keys,
}: {
  typed: Typed;
  keys: Picking['keys'];
}): ReactNode {
  const words = useWords();
  const search = { text: query.slice(0, 100), namesOnly: true };
  const choices = choicesAmong(useLiveResult('search', search) ?? []);
  const [moved, setMoved] = useState({ query, index: 0 });
  const index = moved.query === query ? moved.index : 0;

  /** The list on show may still be that of the letter before. */
  async function confirm(): Promise<void> {
    const chosen = choicesAmong(await queryClient.fetchQuery(viewQuery('search', search)))[index];
    if (chosen) command({ id: chosen.id });
  }

  useImperativeHandle(keys, () => (key) => {
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[key];
    if (choices.length === 0) return false;
    if (step !== undefined) setMoved({ query, index: (index + step) % choices.length });
    else if (key === 'Enter' || key === 'Tab') void confirm();
    else return false;
    return true;
  });
  const place = useCallback((element: HTMLDivElement) => mount(element), [mount]);

  // Once the words after an @ have run on and match nothing, they were not meant as a link.
  if (choices.length === 0 && query.includes(' ')) return null;
  return (
    <div ref={place} className="link-picker" onMouseDown={(event) => event.preventDefault()}>
      {choices.length === 0 && (
        <p className="dim">{words.t(query ? 'palette.nothing' : 'notes.link.hint')}</p>
      )}
      <ul role="listbox" aria-label={words.t('notes.link')}>
        {choices.map((hit, position) => (
          <li
            key={hit.id}
            className="row"
            role="option"
            aria-selected={position === index}
            onClick={() => command({ id: hit.id })}
          >
            <span className="grow clip">{hit.title}</span>
            <span className="small dim clip">{whereIs(hit, words)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LinkPicker({ picking }: { picking: Picking }): ReactNode {
  const typed = picking.typed.use();
  return <Portal>{typed && <Choices typed={typed} keys={picking.keys} />}</Portal>;
}
