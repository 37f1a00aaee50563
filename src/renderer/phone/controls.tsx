import { useState, type ReactNode } from 'react';
import type { Intent } from '#channels/phones';
import type { Meter } from '#rules/common/model/game';
import type { Param } from '#rules/core/words';
import { useWords } from '../ui/words';
import { sendIntent } from './connection';

export function Card({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="row">
        <h2 className="caption grow">{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Reading({
  label,
  text,
  share,
  warns,
}: {
  label: string;
  text: string;
  share: number | null;
  warns?: boolean;
}): ReactNode {
  return (
    <div
      className={`reading ${warns && share !== null && share <= 1 / 4 ? 'warn' : ''}`}
      role="group"
      aria-label={label}
    >
      <div className="row">
        <span className="dim grow">{label}</span>
        <span className="figure strong">{text}</span>
      </div>
      {share !== null && (
        <div className="reading-bar">
          <i style={{ width: `${Math.min(100, 100 * share)}%` }} />
        </div>
      )}
    </div>
  );
}

export function Readings({ meters }: { meters: Meter[] }): ReactNode {
  const { say } = useWords();
  return (
    <div className="readings">
      {meters.map(({ label, value, max, grows }, index) => (
        <Reading
          key={index}
          warns={!grows}
          label={say(label)}
          text={max === null ? say(value) : `${value}/${max}`}
          share={max ? value / max : null}
        />
      ))}
    </div>
  );
}

export function Lines({ lines }: { lines: Param[] }): ReactNode {
  const { say } = useWords();
  return lines.map((line, index) => <p key={index}>{say(line)}</p>);
}

/** One intent at a time, so that a double tap does not do a thing twice. */
export function useSending(): [isBusy: boolean, send: (intent: Intent, after?: () => void) => void] {
  const [isBusy, setBusy] = useState(false);
  function send(intent: Intent, after?: () => void): void {
    setBusy(true);
    void sendIntent(intent).then((isTaken) => {
      setBusy(false);
      if (isTaken) after?.();
    });
  }
  return [isBusy, send];
}

/** Text that outlasts a reload, which a phone does to a sleeping tab as it likes. */
export function useStored(name: string): [string | null, (text: string | null) => void] {
  const key = `${name} ${location.hash.slice(1, 9)}`;
  const [text, setText] = useState(() => localStorage.getItem(key));
  function store(next: string | null): void {
    if (next === null) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
    setText(next);
  }
  return [text, store];
}
