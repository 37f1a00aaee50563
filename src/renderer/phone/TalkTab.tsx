import { useEffect, useRef, type ReactNode } from 'react';
import type { SeatView } from '#channels/phones';
import { useWords } from '../ui/words';
import { useSending, useStored } from './controls';

/** The player's moves and waiting changes, and the GM's whispers, with the latest above the thumb. */
export function TalkTab({ seat: { letters } }: { seat: SeatView }): ReactNode {
  const { t, say } = useWords();
  const [draft, setDraft] = useStored('move');
  const [isBusy, send] = useSending();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'end' });
  }, [letters.length]);
  return (
    <>
      <ul className="letters">
        {letters.length === 0 && <li className="dim">{t('phone.declare.about')}</li>}
        {letters.map(({ type, state, text }, index) => (
          <li key={index} className={`letter ${type}`}>
            {type === 'whisper' && <span className="caption">{t('phone.letter.whisper')}</span>}
            <p>{say(text)}</p>
            {type !== 'whisper' && (
              <small className={state === 'declined' ? 'warn' : 'dim'}>{t(`phone.letter.${state}`)}</small>
            )}
          </li>
        ))}
      </ul>
      <form
        ref={form}
        className="column declare"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: 'declare', text: draft ?? '' }, () => setDraft(null));
        }}
      >
        <textarea
          rows={3}
          maxLength={10_000}
          aria-label={t('phone.declare')}
          placeholder={t('phone.declare')}
          value={draft ?? ''}
          onChange={(event) => setDraft(event.currentTarget.value)}
        />
        <button className="primary" disabled={isBusy || !draft?.trim()}>
          {t('phone.send')}
        </button>
      </form>
    </>
  );
}
