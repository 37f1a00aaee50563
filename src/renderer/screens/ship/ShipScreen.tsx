import { useState, type ReactNode } from 'react';
import { useView } from '../../api/queries';
import { href, type Route } from '../../parts/routes/route';
import { NEW_PLACE } from '../../parts/ships/NewPlaceDialog';
import { useGameUi } from '../../parts/slots/game-ui';
import { Panel } from '../../ui/Panel';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons } from '../../ui/actions';
import { useWords } from '../../ui/words';
import { PlacePage } from './PlacePage';
import './ship.css';

export function ShipScreen({ id }: Pick<Route, 'id'>): ReactNode {
  const { t, say } = useWords();
  const { vessels } = useGameUi();
  const places = useView('view.places', { alsoId: id }).toSorted(
    (a, b) => Number(a.archived) - Number(b.archived),
  );
  const current =
    places.find((place) => place.id === id) ??
    places.find((place) => place.type !== 'site' && !place.archived);

  const removed = places.filter((place) => place.archived && place !== current).length;
  const [showsRemoved, setShowsRemoved] = useState(false);
  const listed = places.filter((place) => showsRemoved || !place.archived || place === current);
  return (
    <div className="split">
      <Panel title={t('ship.list')}>
        <div className="column">
          <ul className="picks">
            {listed.map((place) => (
              <li key={place.id}>
                <a
                  href={href('ship', place.id)}
                  aria-current={place === current}
                  className={place.archived ? 'dim' : ''}
                >
                  <span className="grow">
                    <div className="strong clip">{say(place.name)}</div>
                    <span className="row small dim wrap">
                      {t(`ship.type.${place.type}`)}
                      {place.condition !== null && !place.destroyed && (
                        <span className="figure">{`${place.condition}/${place.conditionMax}`}</span>
                      )}
                      {vessels && place.type !== 'site' && <vessels.Brief place={place} />}
                      {place.archived && <span className="tag">{t('ship.removed')}</span>}
                      {place.destroyed && <span className="tag">{t('ship.destroyed')}</span>}
                      {place.emergency && place.ours && (
                        <span className="tag warn">{t('ship.emergency')}</span>
                      )}
                    </span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
          <div className="column tight">
            <ActionButtons actions={[...(vessels?.newActions ?? []), NEW_PLACE]} />
            {removed > 0 && (
              <Toggle
                label={t('ship.showRemoved', { places: removed })}
                value={showsRemoved}
                onChange={setShowsRemoved}
              />
            )}
          </div>
        </div>
      </Panel>
      {current ? (
        <PlacePage key={current.id} id={current.id} />
      ) : (
        <p className="hint">{t('bridge.noShip')}</p>
      )}
    </div>
  );
}
