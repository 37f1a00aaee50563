import type { ReactNode } from 'react';
import { useView } from '../api/queries';
import { useWords } from '../api/words';
import { ActionButtons } from '../controls/actions';
import { useLongList } from '../controls/long-list';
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
  const crew = useView('view.people', { alsoId: id })
    .filter((who) => who.type !== 'foe' || who.id === id)
    .toSorted(
      (a, b) =>
        Number(a.archived) - Number(b.archived) || Number(b.type === 'player') - Number(a.type === 'player'),
    );
  const current = crew.find((who) => who.id === id) ?? crew[0];
  const { rows, more } = useLongList(crew, current);
  return (
    <div className="split">
      <Panel title={t('screen.party')}>
        <div className="column">
          <div className="column tight">
            <ActionButtons actions={[...newCharacterActions, importAction()]} />
          </div>
          <ul className="picks">
            {rows.map((who) => (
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
          {more}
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
