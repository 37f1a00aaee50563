import { IconBook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useView } from '../../api/queries';
import { openDialog } from '../../ui/Dialog';
import { useWords } from '../../ui/words';
import { ReferenceDialog } from './ReferenceDialog';

export function openReference(start?: string): void {
  openDialog(<ReferenceDialog start={start} />);
}

export function RuleLink({ rule }: { rule: string }): ReactNode {
  const label = useWords().t('reference.open', { rule: { key: rule } });
  return (
    <button
      type="button"
      className="rule-link"
      aria-label={label}
      title={label}
      onClick={() => openReference(rule)}
    >
      <IconBook />
    </button>
  );
}

/** Links an event to the entry that claims the longest start of its code. */
export function RuleOfEvent({ code }: { code: string }): ReactNode {
  let best: { key: string; length: number } | undefined;
  for (const { key, events } of useView('view.catalogue', {}).reference)
    for (const start of events)
      if (start.length > (best?.length ?? 0) && code.startsWith(start)) best = { key, length: start.length };
  return best && <RuleLink rule={best.key} />;
}
