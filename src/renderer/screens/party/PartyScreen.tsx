import type { ReactNode } from 'react';
import { useView } from '../../api/queries';
import { importAction } from '../../parts/exchange/actions';
import { StateTag } from '../../parts/people/badges';
import { href, type Route } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { LongList } from '../../ui/LongList';
import { Panel } from '../../ui/Panel';
import { Portrait } from '../../ui/Portrait';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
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

  return (
    <div className="split">
      <Panel title={t('screen.party')}>
        <div className="column">
          <div className="column tight">
            <ActionButtons actions={[...newCharacterActions, importAction()]} />
          </div>
          <ul className="picks">
            <LongList as="li" all={crew} current={current}>
              {(who) => (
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
              )}
            </LongList>
          </ul>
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
