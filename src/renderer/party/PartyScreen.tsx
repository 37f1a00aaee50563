import type { ReactNode } from 'react';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { ActionButtons } from '../controls/actions';
import { Panel } from '../controls/Panel';
import { Portrait } from '../controls/Portrait';
import { importAction } from '../exchange/actions';
import { useGameUi } from '../games';
import { href, type Route } from '../shell/route';
import { StateTag } from './badges';
import { CharacterPage } from './CharacterPage';

export function PartyScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t, say } = useWords();
  const { newCharacterActions } = useGameUi();
  const crew = useView('view.crew', { alsoId: id })
    .filter((who) => who.type !== 'foe' || who.id === id)
    .toSorted((a, b) => Number(a.archived) - Number(b.archived));
  const current = crew.find((who) => who.id === id) ?? crew[0];
  return (
    <div className="split">
      <Panel title={t('screen.party')}>
        <div className="column">
          <ul className="picks">
            {crew.map((who) => (
              <li key={who.id}>
                <a
                  href={href('party', who.id)}
                  aria-current={who === current}
                  className={who.archived ? 'dim' : ''}
                >
                  <Portrait of={who} size={32} />
                  <span className="grow">
                    <div className="strong clip">{say(who.name)}</div>
                    <span className="row small">
                      <span className="figure dim">{`${who.health}/${who.healthMax}`}</span>
                      <StateTag who={who} />
                    </span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          <div className="column tight">
            <ActionButtons actions={[...newCharacterActions, importAction()]} />
          </div>
        </div>
      </Panel>
      {current ? (
        <CharacterPage key={current.id} id={current.id} />
      ) : (
        <p className="hint">{t('party.empty')}</p>
      )}
    </div>
  );
}
