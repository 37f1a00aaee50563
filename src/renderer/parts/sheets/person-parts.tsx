// What the character sheets of every game have. Without `who`, each is drawn for a blank.
import type { ReactNode } from 'react';
import type { SheetPerson } from '#rules/common/players/sheets';
import { useWords } from '../../ui/words';
import { Head, TrackCell } from './parts';

const BLANK_AIR = 7;

export function PersonHead({ who, children }: { who?: SheetPerson; children: ReactNode }): ReactNode {
  const { t } = useWords();
  const state = who && who.status !== 'active' ? ` · ${t(`status.${who.status}`)}` : '';
  return (
    <Head
      name={who?.name}
      portrait={who?.portrait ?? null}
      byline={`${t('field.player')}: ${who?.player || '_'.repeat(24)}${state}`}
    >
      <div className="s-lines">{children}</div>
    </Head>
  );
}

/** The air of their own suit, and not of one that they could borrow. */
export function AirCell({ who }: { who?: SheetPerson }): ReactNode {
  const { t, span } = useWords();
  const suit = who?.items.some(({ id }) => id === who.suit?.id) ? who.suit : null;
  return (
    <TrackCell
      label={t('field.air')}
      value={suit?.stages}
      max={suit?.stagesMax ?? BLANK_AIR}
      note={suit ? span(suit.air) : undefined}
    />
  );
}
