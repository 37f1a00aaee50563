import { Button, TextInput, Tooltip } from '@mantine/core';
import { IconPlayerTrackNext } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Input } from '#preload/bridge';
import { HOUR, MINUTE, timeOfDay } from '#rules/core/time';
import { isAdvance } from '#rules/core/typed-time';
import type { WordKey } from '#rules/core/words';
import { attempt, send } from '../api/commands';
import { useLiveQuery, useLiveResult, useStatus } from '../api/queries';
import { EventLine } from '../parts/events/EventLine';
import { returnToScreen } from '../ui/focus';
import { showProblem } from '../ui/notices';
import { useWords } from '../ui/words';

export const TYPED_TIME_ID = 'typed-time';

export const QUICK_ADVANCES: { seconds: number; key: string; label: WordKey }[] = [
  { seconds: 10 * MINUTE, key: 'm', label: 'clock.tenMinutes' },
  { seconds: HOUR, key: 'h', label: 'clock.hour' },
  { seconds: 8 * HOUR, key: 'shift+h', label: 'clock.eightHours' },
];

/** It is only mounted while its tooltip shows, so an idle bar asks nothing. */
function Preview(length: Input<'view.advance'>): ReactNode {
  const { t, say } = useWords();
  const outcome = useLiveQuery('view.advance', length);
  if (outcome?.status !== 'done') return outcome?.status === 'rejected' ? say(outcome.reason) : '…';
  const { now, events, earlier, needs } = outcome.result;
  const stops = needs !== null || events.some(({ tone }) => tone === 'stop');
  return (
    <div className="column tight">
      <span className="strong">
        {t(stops ? 'clock.preview.stops' : 'clock.preview.reaches', { now: { moment: now } })}
      </span>
      {earlier > 0 && <span className="dim">{t('clock.preview.earlier', { count: earlier })}</span>}
      {events.map((event, index) => (
        <div key={index} className="row top">
          <span className="figure dim">{timeOfDay(event.at)}</span>
          <EventLine event={event} />
        </div>
      ))}
      {needs && <span className="warn">{t('clock.preview.needs', { reason: needs })}</span>}
      {events.length === 0 && !needs && <span className="dim">{t('clock.preview.quiet')}</span>}
    </div>
  );
}

interface PreviewProps {
  seconds?: number;
  /** It hangs below the reason for a stop. Above it, it would cover that reason, so it waits. */
  inStop?: boolean;
  children: ReactElement;
}

export function WithPreview({ seconds, inStop, children }: PreviewProps): ReactNode {
  const { stop } = useStatus();
  return (
    <Tooltip
      label={<Preview seconds={seconds} />}
      position="bottom-start"
      disabled={stop !== null && !inStop}
    >
      {children}
    </Tooltip>
  );
}

function TypedAdvance(): ReactNode {
  const { t } = useWords();
  const [text, setText] = useState('');
  const [invalid, setInvalid] = useState(false);
  const [focused, setFocused] = useState(false);
  const { now, campaign } = useStatus();

  async function submit(field: HTMLElement): Promise<void> {
    const outcome = await attempt('clock.advance', { text });
    setInvalid(outcome.status === 'rejected');
    if (outcome.status === 'rejected') return showProblem(outcome.reason);
    setText('');
    // Out of the field, Ctrl+Z undoes the advance rather than the typing.
    if (document.activeElement === field) returnToScreen(false);
  }

  return (
    <Tooltip
      label={<Preview text={text} />}
      position="bottom-start"
      opened={focused && isAdvance(text, now, campaign)}
    >
      <TextInput
        id={TYPED_TIME_ID}
        w="clamp(68px, 12vw - 36px, 104px)"
        aria-label={t('clock.typed')}
        placeholder={t('clock.example')}
        error={invalid}
        value={text}
        onChange={(event) => {
          setText(event.currentTarget.value);
          setInvalid(false);
        }}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter' && text.trim() !== '') void submit(currentTarget);
          if (key === 'Escape') returnToScreen(false);
        }}
      />
    </Tooltip>
  );
}

function Advance({ seconds }: { seconds: number }): ReactNode {
  const { t, span } = useWords();
  return (
    <WithPreview seconds={seconds}>
      <Button
        aria-label={t('clock.advanceBy', { span: span(seconds) })}
        onClick={() => send('clock.advance', { seconds })}
      >
        +{span(seconds)}
      </Button>
    </WithPreview>
  );
}

/** Rounds of a fight leave odd seconds, which would trail after every later time. Afterwards they can be let pass. */
function RestOfMinute(): ReactNode {
  const odd = useStatus().now % MINUTE;
  const fights = useLiveResult('view.encounters', odd > 0 ? {} : null);
  return odd > 0 && fights?.every(({ state }) => state !== 'running') && <Advance seconds={MINUTE - odd} />;
}

export function ClockControls(): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Button.Group>
        {QUICK_ADVANCES.map(({ seconds }) => (
          <Advance key={seconds} seconds={seconds} />
        ))}
      </Button.Group>
      <TypedAdvance />
      <WithPreview>
        <Button leftSection={<IconPlayerTrackNext />} onClick={() => send('clock.next', {})}>
          {t('clock.next')}
        </Button>
      </WithPreview>
      <RestOfMinute />
    </>
  );
}
