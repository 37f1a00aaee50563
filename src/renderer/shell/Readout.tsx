import type { ReactNode } from 'react';
import { lastReports } from '../api/commands';
import { EventLine } from '../parts/events/EventLine';
import { CopyMenu, journalPost } from '../parts/players/posting';
import { href } from '../parts/routes/route';
import { useWords } from '../ui/words';

const LINES_SHOWN = 5;
/** The codes of the events that tell of damage to a person or a ship. */
const DAMAGE = /\.(harm|damaged)\b/;

/** The result of the last action, with its arithmetic. When there is too much, warnings stay, then damage, then rolls. */
export function Readout(): ReactNode {
  const { t } = useWords();
  const reports = lastReports.use();
  const weight = ({ tone, message, rolls }: (typeof reports)[number]): number =>
    (tone === 'info' ? 0 : 4) + (DAMAGE.test(message.code) ? 2 : 0) + Math.sign(rolls.length);
  const chosen = reports.toSorted((a, b) => weight(a) - weight(b)).slice(-LINES_SHOWN);
  return (
    <footer className="readout" role="status" aria-label={t('readout.title')}>
      {reports.length === 0 && <span className="dim clip">{t('readout.idle')}</span>}
      {reports.map((event, index) => chosen.includes(event) && <EventLine key={index} event={event} clip />)}
      {reports.length > LINES_SHOWN && (
        <a className="dim" href={href('journal')}>
          {t('readout.more', { count: reports.length - LINES_SHOWN })}
        </a>
      )}
      {reports.some(({ rolls }) => rolls.length > 0) && <CopyMenu post={journalPost({ players: true })} />}
    </footer>
  );
}
