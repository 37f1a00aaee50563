import type { ReactNode } from 'react';
import type { PrintRequest } from '#preload/bridge';
import type { GameId } from '#rules/game-ids';
import { queryClient, useStatus, useView, viewQuery } from '../../api/queries';
import { WordsProvider } from '../../ui/words';
import type { GameSheets } from '../slots/game-sheets';
import { ChartSheet } from './ChartSheet';
import { Handout } from './Handout';
import { KeyedPlans } from './KeyedPlans';
import { PriceListSheet, WorkOrder } from './PortSheets';
import { PrepPack } from './PrepPack';
import './sheet.css';

function CharacterSheet({ id, Character }: { id: number } & Pick<GameSheets, 'Character'>): ReactNode {
  return <Character who={useView('view.sheet.character', { id })} />;
}

function ShipSheet({ id, Ship }: { id: number } & Pick<GameSheets, 'Ship'>): ReactNode {
  return <Ship place={useView('view.sheet.place', { id })} />;
}

function including(sheets: PrintRequest['sheets']): { alsoId?: number } {
  return typeof sheets === 'number' ? { alsoId: sheets } : {};
}

/** Asks at once for what `Sheets` would wait for one by one. */
export function prefetchLists({ sheets }: PrintRequest): Promise<unknown> {
  return Promise.all([
    queryClient.prefetchQuery(viewQuery('campaign.status', {})),
    queryClient.prefetchQuery(viewQuery('view.people', {})),
    queryClient.prefetchQuery(viewQuery('view.places', including(sheets))),
    queryClient.prefetchQuery(viewQuery('view.ports', {})),

    queryClient.prefetchQuery(viewQuery('view.plans', including(sheets))),
    queryClient.prefetchQuery(viewQuery('view.sheet.pages', including(sheets))),
  ]);
}

/** The same pages for the preview and for paper. A set with nobody in it gives a blank. */
export function Sheets({
  request: { sheets, language, paper },
  games,
}: {
  request: PrintRequest;
  games: Record<GameId, GameSheets>;
}): ReactNode {
  const { game, campaign } = useStatus();
  const { Character, Ship } = games[game];
  const isChart = sheets === 'chart' || sheets === 'gmChart';
  const wanted = (id: number, set: PrintRequest['sheets'], inSet: boolean): boolean =>
    sheets === id || (inSet && (sheets === set || sheets === 'all'));
  const people = useView('view.people', {}).filter((who) =>
    wanted(who.id, 'crew', !who.archived && who.type === 'player'),
  );
  const ships = useView('view.places', including(sheets)).filter((place) =>
    wanted(place.id, 'ships', place.ours && !place.archived && !place.destroyed && place.type !== 'site'),
  );
  const plan = useView('view.plans', including(sheets)).find(({ id }) => id === sheets);
  const page = useView('view.sheet.pages', including(sheets)).find(({ id }) => id === sheets);
  const port = useView('view.ports', {}).ports.find(({ id }) => id === sheets);
  const isEmpty = people.length + ships.length === 0;
  return (
    <WordsProvider language={language} calendar={campaign}>
      <div className={`sheets ${paper}`} lang={language}>
        {people.map(({ id }) => (
          <CharacterSheet key={id} id={id} Character={Character} />
        ))}
        {ships.map(({ id }) => (
          <ShipSheet key={id} id={id} Ship={Ship} />
        ))}
        {plan && <PrepPack id={plan.id} />}
        {typeof sheets === 'number' && <KeyedPlans id={sheets} />}
        {page && <Handout id={page.id} />} {port && <PriceListSheet id={port.id} />}
        {sheets === 'work' && <WorkOrder />}
        {isEmpty && (sheets === 'all' || sheets === 'crew' || sheets === 'blank') && <Character />}
        {isEmpty && (sheets === 'ships' || sheets === 'blankShip') && <Ship />}
        {isChart && <ChartSheet forPlayers={sheets === 'chart'} />}
      </div>
    </WordsProvider>
  );
}
