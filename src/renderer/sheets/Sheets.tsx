import './sheet.css';
import type { ReactNode } from 'react';
import type { PrintRequest } from '#preload/bridge';
import { useStatus, useView } from '../api/queries';
import { WordsProvider } from '../api/words';
import { GAME_SHEETS } from './games';
import { PrepPack } from './PrepPack';

function CharacterSheet({ id }: { id: number }): ReactNode {
  const { Character } = GAME_SHEETS[useStatus().game];
  return <Character who={useView('view.character', { id })} />;
}

function ShipSheet({ id }: { id: number }): ReactNode {
  const { Ship } = GAME_SHEETS[useStatus().game];
  return <Ship place={useView('view.place', { id })} />;
}

/** The same pages for the preview and for paper. A set with nobody in it gives a blank. */
export function Sheets({ request: { sheets, language, paper } }: { request: PrintRequest }): ReactNode {
  const { Character } = GAME_SHEETS[useStatus().game];
  const wanted = (id: number, set: PrintRequest['sheets'], inSet: boolean): boolean =>
    sheets === id || (inSet && (sheets === set || sheets === 'all'));
  const people = useView('view.people', {}).filter((who) =>
    wanted(who.id, 'crew', !who.archived && who.type === 'player'),
  );
  const ships = useView('view.places', {}).filter((place) =>
    wanted(place.id, 'ships', place.ours && !place.archived && !place.destroyed && place.type !== 'site'),
  );
  const plan = useView('view.plans', { alsoId: typeof sheets === 'number' ? sheets : undefined }).find(
    ({ id }) => id === sheets,
  );
  return (
    <WordsProvider language={language}>
      <div className={`sheets ${paper}`} lang={language}>
        {people.map(({ id }) => (
          <CharacterSheet key={id} id={id} />
        ))}
        {ships.map(({ id }) => (
          <ShipSheet key={id} id={id} />
        ))}
        {plan ? <PrepPack id={plan.id} /> : people.length + ships.length === 0 && <Character />}
      </div>
    </WordsProvider>
  );
}
