import { Button, Modal } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Fragment, Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { message, type Message } from '#rules/core/words';
import { observable } from './observable';
import { whenDone } from './sequel';
import { outcomeOf } from './typed';
import { useWords } from './words';

/** There is one slot, so dialogs cannot stack. */
const slot = observable<{ dialog: ReactNode; serial: number; opener: Element | null }>({
  dialog: null,
  serial: 0,
  opener: null,
});

export function openDialog(dialog: ReactNode): void {
  slot.set({ dialog, serial: slot.get().serial + 1, opener: document.activeElement });
}

export function closeDialog(): void {
  const { opener, serial } = slot.get();
  slot.set({ dialog: null, serial, opener: null });
  // A prompt that the dialog led to has the better claim to the focus.
  requestAnimationFrame(() => {
    const next = document.querySelector('[data-wants-focus]') ?? opener;
    if (next instanceof HTMLElement && !isDialogOpen()) next.focus({ preventScroll: true });
  });
}

export function isDialogOpen(): boolean {
  return slot.get().dialog !== null;
}

const dialogKeys = new WeakSet<Event>();
// Ahead of the dialog's own listener, which closes it on Escape.
addEventListener('keydown', (event) => isDialogOpen() && dialogKeys.add(event), { capture: true });

/** Whether a dialog was open when the key went down, even one that had not yet taken the focus or is closed by it. */
export function isDialogKey(event: Event): boolean {
  return dialogKeys.has(event);
}

export function DialogSlot(): ReactNode {
  const wanted = slot.use();
  // React holds back what follows a fallback for 300 ms, and keys typed meanwhile would be lost.
  const loaded = useDeferredValue(wanted);
  const { dialog, serial } = wanted.dialog === null ? wanted : loaded;
  return (
    <Suspense>
      <Fragment key={serial}>{dialog}</Fragment>
    </Suspense>
  );
}

export function Warning({ children, boxed }: { children: ReactNode; boxed?: boolean }): ReactNode {
  return (
    <div className={`row top ${boxed ? 'problem' : 'warn'}`} role={boxed ? 'alert' : undefined}>
      <IconAlertTriangle />
      <span className="grow">{children}</span>
    </div>
  );
}

interface DialogProps {
  title: string;
  width?: number;
  children: ReactNode;
}

/**
 * The modal itself focuses the marked control on a timer. That is too late for a key that is pressed at once,
 * and would take the GM out of a field that she has gone on to. So it is done now, and the mark follows the focus.
 */
function takeFocus(body: HTMLElement | null): () => void {
  const marked = (): HTMLElement[] => [...(body?.querySelectorAll<HTMLElement>('[data-autofocus]') ?? [])];
  function follow({ target }: FocusEvent): void {
    for (const control of marked()) control.removeAttribute('data-autofocus');
    if (target instanceof Element) target.setAttribute('data-autofocus', '');
  }
  marked()[0]?.focus({ preventScroll: true });
  body?.addEventListener('focusin', follow);
  return () => body?.removeEventListener('focusin', follow);
}

export function Dialog({ title, width = 460, children }: DialogProps): ReactNode {
  const { t } = useWords();
  return (
    <Modal
      opened
      onClose={closeDialog}
      title={title}
      size={width}
      closeOnClickOutside={false}
      closeButtonProps={{ 'aria-label': t('action.close') }}
    >
      <div ref={takeFocus}>{children}</div>
    </Modal>
  );
}

interface FormDialogProps<Value> extends DialogProps {
  submitLabel: string;
  onSubmit: () => Promise<Outcome<Value>>;
  onDone?: (result: Value) => void;
  /** Goes at the left of the buttons. */
  aside?: ReactNode;
  /** For a form whose defaults are usually right, so that Enter is enough. */
  focusSubmit?: boolean;
}

/** Closes once its command is done or waiting for dice. A rejection shows in place, and all that was typed stays. */
export function FormDialog<Value>({
  submitLabel,
  onSubmit,
  onDone,
  aside,
  focusSubmit,
  children,
  ...dialog
}: FormDialogProps<Value>): ReactNode {
  const { t, say } = useWords();
  const [problem, setProblem] = useState<Message | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(): Promise<void> {
    setBusy(true);
    const outcome = await outcomeOf(onSubmit);
    setBusy(false);
    if (outcome.status === 'rejected') return setProblem(outcome.reason);
    closeDialog();
    if (onDone) whenDone(outcome, onDone);
  }

  return (
    <Dialog {...dialog}>
      <form
        className="column"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const fault =
            event.currentTarget.querySelector<HTMLInputElement>('input:invalid')?.validationMessage;
          if (fault) setProblem(message('text', { text: fault }));
          else if (!busy) void submit();
        }}
      >
        {children}
        {problem && <Warning boxed>{say(problem)}</Warning>}
        <div className="row">
          <div className="grow">{aside}</div>
          <Button onClick={closeDialog}>{t('action.cancel')}</Button>
          <Button type="submit" variant="filled" {...(focusSubmit ? { 'data-autofocus': true } : {})}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
