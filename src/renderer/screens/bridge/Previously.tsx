import { IconPoint, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useKept } from '../../api/kept';
import { useDesk, useLiveResult } from '../../api/queries';
import { PREVIOUSLY_SHOWN } from '../../parts/journal/previously';
import { Panel } from '../../ui/Panel';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';

/** Where the campaign was left: the last night, where everyone is, and what is coming. */
export function Previously(): ReactNode {
  const { t, say, moment } = useWords();
  const [isShown, setShown] = useKept(PREVIOUSLY_SHOWN, useDesk().wasAway);
  const view = useLiveResult('view.previously', isShown ? {} : null);
  if (!isShown || !view) return null;
  const { night, story, whereabouts, due } = view;
  return (
    <Panel
      className="previously"
      title={night === null ? t('previously.title') : t('previously.titleOf', { night })}
      actions={<IconButton label={t('action.close')} icon={IconX} run={() => setShown(false)} />}
    >
      <div className="recalled">
        <ul className="column tight" tabIndex={0} aria-label={t('recap.story')}>
          {story.length === 0 && <li className="dim">{t('previously.quiet')}</li>}
          {story.map((beat, index) => (
            <li key={index} className="row top">
              <IconPoint />
              <span className="grow">{say(beat)}</span>
            </li>
          ))}
        </ul>
        <div className="column tight">
          <h3 className="caption">{t('previously.where')}</h3>
          {whereabouts.map((line, index) => (
            <p key={index} className="flow">
              {say(line)}
            </p>
          ))}
        </div>
        <div className="column tight">
          <h3 className="caption">{t('previously.due')}</h3>
          {due.length === 0 && <p className="dim">{t('previously.nothingDue')}</p>}
          {due.map(({ at, what }, index) => (
            <p key={index} className="row top">
              <span className="figure dim">{moment(at)}</span>
              <span className="grow">{say(what)}</span>
            </p>
          ))}
        </div>
      </div>
    </Panel>
  );
}
