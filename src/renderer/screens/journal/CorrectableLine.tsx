import { Button } from '@mantine/core';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Result } from '#preload/bridge';
import { EventLine } from '../../parts/events/EventLine';
import { openCorrection } from '../../parts/journal/open-correction';
import { useWords } from '../../ui/words';

/** Private-use characters, which hold the places of figures in a sentence. */
const [OPEN, CLOSE] = ['\ue000', '\ue001'];

/** A figure that reads as part of its line, and becomes a field when it is clicked. */
function Figure({
  value,
  onTyped,
  children,
}: {
  value: string;
  onTyped: (text: string) => void;
  children: ReactNode;
}): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function press(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    const text = event.currentTarget.value.trim();
    flushSync(() => setOpen(false));
    button.current?.focus();
    if (event.key === 'Enter' && text !== value) onTyped(text);
  }

  return isOpen ? (
    <input
      ref={(field) => field?.select()}
      className="inline figure"
      aria-label={t('correct.newValue')}
      defaultValue={value}
      onKeyDown={press}
      onBlur={() => setOpen(false)}
    />
  ) : (
    <button
      ref={button}
      type="button"
      className="correctable"
      title={t('correct.figure', { value })}
      onClick={() => setOpen(true)}
    >
      {children}
    </button>
  );
}

/** An event whose amounts and dice are corrected by clicking them. */
export function CorrectableLine({ event }: { event: Result<'view.journal'>[number] }): ReactNode {
  const { t, say, span } = useWords();
  const { entryId, handles, message: said } = event;
  if (!handles) return <EventLine event={event} />;
  const { amounts, rolls, offers } = handles;
  const marked = Object.fromEntries(amounts.map(({ param }, index) => [param, `${OPEN}${index}${CLOSE}`]));
  const pieces = say({ ...said, params: { ...said.params, ...marked } }).split(
    new RegExp(`${OPEN}(\\d+)${CLOSE}`),
  );
  const words = pieces.map((piece, index) => {
    const amount = index % 2 === 1 ? amounts[Number(piece)] : undefined;
    if (!amount) return piece;
    const value = amount.isSpan ? span(amount.value) : say(amount.value);
    return (
      <Figure
        key={index}
        value={value}
        onTyped={(text) => void openCorrection(entryId, { fields: { [amount.field]: text } })}
      >
        {value}
      </Figure>
    );
  });

  const wrapDie = (roll: number) => (die: ReactNode, index: number) => {
    const handle = rolls[roll];
    if (!handle) return die;
    const { key, faces, from } = handle;
    const retyped = (text: string): string =>
      faces
        .map(String)
        .with(from + index, text)
        .join(' ');
    return (
      <Figure
        value={String(faces[from + index])}
        onTyped={(text) => void openCorrection(entryId, { typed: { [key]: retyped(text) } })}
      >
        {die}
      </Figure>
    );
  };

  return (
    <EventLine event={event} words={words} wrapDie={wrapDie}>
      {offers.map(({ key, choice }) => (
        <Button
          key={choice.id}
          size="compact-xs"
          className="offer"
          onClick={() => void openCorrection(entryId, { typed: { [key]: choice.id } })}
        >
          {t('correct.offer', { choice: choice.label })}
        </Button>
      ))}
    </EventLine>
  );
}
