import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ChoiceField, type Option } from './fields';

interface InlineChoiceProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value;
  onSave: (value: Value) => Promise<unknown>;
}

/**
 * A list that is edited in place. A line picked with the mouse is saved at once; one reached with arrows or letters
 * waits for Enter or for leaving, so that the lines passed on the way do not each become an action.
 */
export function InlineChoice<Value extends string | number | null>({
  value,
  onSave,
  ...field
}: InlineChoiceProps<Value>): ReactNode {
  const [reached, setReached] = useState<{ value: Value; saved: boolean }>();
  const byKey = useRef(false);

  function save(chosen: Value): void {
    if (chosen === value) return setReached(undefined);
    setReached({ value: chosen, saved: true });
    void onSave(chosen).finally(() => setReached((now) => (now?.saved ? undefined : now)));
  }

  const waiting = reached?.saved === false ? reached : undefined;
  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    // These open the list, where the browser itself waits for Enter.
    byKey.current = key !== 'Enter' && key !== ' ' && !event.altKey;
    if (!waiting || (key !== 'Enter' && key !== 'Escape')) return;
    event.preventDefault();
    save(key === 'Enter' ? waiting.value : value);
  }

  return (
    <div
      className="inline-choice"
      data-waiting={waiting && true}
      onKeyDown={onKeyDown}
      onKeyUp={() => (byKey.current = false)}
      onBlur={() => {
        byKey.current = false;
        if (waiting) save(waiting.value);
      }}
    >
      <ChoiceField
        bare
        {...field}
        value={reached ? reached.value : value}
        onChange={(chosen) => (byKey.current ? setReached({ value: chosen, saved: false }) : save(chosen))}
      />
    </div>
  );
}
