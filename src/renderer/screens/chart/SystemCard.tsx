import { Button } from '@mantine/core';
import {
  IconAdjustmentsHorizontal,
  IconGasStation,
  IconMapPin,
  IconPlayerTrackNext,
  IconPlus,
  IconRoute,
  IconTrash,
  IconX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome, Result } from '#preload/bridge';
import type { PlaceView } from '#rules/common/ships/views';
import type { VoyageQuote } from '#rules/common/voyages/quote';
import { act, attempt, send } from '../../api/commands';
import { useView } from '../../api/queries';
import { NoteField } from '../../parts/notes/Notes';
import { Tags } from '../../parts/notes/Tags';
import { Backlinks } from '../../parts/notes/links';
import { EyeButton } from '../../parts/players/showing';
import { href } from '../../parts/routes/route';
import { useGameUi } from '../../parts/slots/game-ui';
import { QuoteFacts } from '../../parts/voyages/QuoteFacts';
import { TravelTableFacts } from '../../parts/voyages/ShipTravel';
import { voyageAction } from '../../parts/voyages/VoyageDialog';
import { larderAction } from '../../parts/voyages/ship-dialogs';
import { InlineNumber, InlineSpan, InlineText } from '../../ui/Inline';
import { InlineChoice } from '../../ui/InlineChoice';
import { Fact } from '../../ui/Panel';
import { ActionButtons, ActionMenu, IconButton } from '../../ui/actions';
import { recordOptions } from '../../ui/fields';
import { useWords } from '../../ui/words';
import { HexField, openLaneDialog, openPlaceHere } from './dialogs';

type SystemView = NonNullable<Result<'view.system'>>;

function Departure({
  ship,
  toId,
  quote,
}: {
  ship: PlaceView;
  toId: number;
  quote: Outcome<VoyageQuote> | undefined;
}): ReactNode {
  const { t } = useWords();
  const own = useGameUi().travelAction?.(ship, toId);
  const order = { placeId: ship.id, toId };
  const isDiverted = ship.voyageId !== null;
  return (
    <section className="column tight chart-quote" aria-label={t('voyage.title')}>
      <QuoteFacts outcome={quote} />
      <dl className="facts">
        {ship.larderId === null && ship.ours && (
          <Fact label={t('voyage.food')}>
            <ActionButtons actions={[larderAction(ship)]} />
          </Fact>
        )}
        <TravelTableFacts place={ship} />
      </dl>
      {quote?.status === 'done' && (
        <div className="row wrap">
          <ActionButtons
            primary
            actions={[
              own,
              {
                label: isDiverted ? 'voyage.divertGo' : 'voyage.go',
                icon: IconPlayerTrackNext,
                run: () => send('voyage.go', order),
              },
            ]}
          />
          <Button size="compact-sm" onClick={() => send('voyage.start', order)}>
            {t(isDiverted ? 'voyage.divert' : 'voyage.start')}
          </Button>
          <IconButton
            label={t('voyage.adjust')}
            icon={IconAdjustmentsHorizontal}
            run={voyageAction(ship, toId).run}
          />
        </div>
      )}
    </section>
  );
}

function Heading({ title, add, onAdd }: { title: string; add: string; onAdd: () => void }): ReactNode {
  return (
    <div className="row">
      <h3 className="caption grow">{title}</h3>
      <IconButton label={add} icon={IconPlus} run={onAdd} />
    </div>
  );
}

function PlacesThere({ system, ship }: { system: SystemView; ship: PlaceView | undefined }): ReactNode {
  const { t, say } = useWords();
  const places = useView('view.places', {}).filter(
    ({ systemId, archived }) => systemId === system.id && !archived,
  );
  return (
    <div>
      <Heading title={t('chart.places')} add={t('chart.addPlace')} onAdd={() => openPlaceHere(system)} />
      <ul>
        {places.map((place) => (
          <li key={place.id} className="row">
            <a className="clip grow" href={href('ship', place.id)}>
              {say(place.name)}
            </a>
            {ship && ship.id !== place.id && (
              <IconButton
                label={t('voyage.toPlace', { place })}
                icon={IconRoute}
                run={voyageAction(ship, place.id).run}
              />
            )}
            <IconButton
              label={t('chart.takeOff', { place })}
              icon={IconX}
              run={() => send('place.edit', { id: place.id, systemId: null })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

function LanesThere({ system }: { system: SystemView }): ReactNode {
  const { t, say } = useWords();
  return (
    <div>
      <Heading title={t('chart.lanes')} add={t('chart.addLane')} onAdd={() => openLaneDialog(system)} />
      <ul>
        {system.lanes.map(({ id, beyond, seconds, fuel, known }) => {
          const name = t('chart.laneTo', { to: beyond });
          return (
            <li key={id} className="row" style={{ gap: 2 }}>
              <a className="clip grow" href={href('chart', beyond.id)}>
                {say(beyond.name)}
              </a>
              <InlineSpan
                label={`${name}: ${t('voyage.time')}`}
                value={seconds}
                onSave={(value) => attempt('lane.edit', { id, seconds: value })}
              />
              <IconGasStation className="dim" />
              <InlineNumber
                label={`${name}: ${t('field.fuel')}`}
                value={fuel}
                onSave={(value) => attempt('lane.edit', { id, fuel: value })}
              />
              <EyeButton
                name={name}
                shown={known}
                onChange={(shown) => send('lane.edit', { id, known: shown })}
              />
              <IconButton
                label={t('action.removeOf', { name })}
                icon={IconX}
                run={() => send('lane.remove', { id })}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface CardProps {
  id: number;
  ship: PlaceView | undefined;
  /** `null` where there is no voyage to quote. */
  quote: Outcome<VoyageQuote> | undefined | null;
  children: ReactNode;
}

export function SystemCard({ id, ship, quote, children }: CardProps): ReactNode {
  const { t, say } = useWords();
  const system = useView('view.system', { id });
  if (!system) return null;
  const { name, known, factions, factionId } = system;
  return (
    <>
      <div className="row" style={{ gap: 2 }}>
        <h2 className="title row grow">
          <InlineText
            label={t('field.name')}
            value={name}
            onSave={(text) => attempt('system.edit', { id, name: text })}
          />
        </h2>
        <HexField system={system} />
        <EyeButton name={name} shown={known} onChange={(shown) => send('players.show', { id, shown })} />
        <ActionMenu
          of={say(name)}
          actions={[{ label: 'action.remove', icon: IconTrash, run: () => send('system.remove', { id }) }]}
        />
      </div>
      {ship && (ship.systemId ?? ship.voyageId) === null && (
        <Button
          variant="filled"
          leftSection={<IconMapPin />}
          onClick={() => send('place.edit', { id: ship.id, systemId: id })}
        >
          <span className="clip">{t('chart.putHere', { place: ship })}</span>
        </Button>
      )}
      {children}
      {ship && quote !== null && <Departure ship={ship} toId={id} quote={quote} />}
      <PlacesThere system={system} ship={ship} />
      <LanesThere system={system} />
      {factions.length > 0 && (
        <dl className="facts">
          <Fact label={t('field.factionId')}>
            <InlineChoice<number | null>
              label={t('field.factionId')}
              options={[{ value: null, label: t('value.none') }, ...recordOptions(factions, say)]}
              value={factionId}
              onSave={(chosen) => act('system.edit', { id, factionId: chosen })}
            />
          </Fact>
        </dl>
      )}
      <Tags id={id} />
      <NoteField id={id} audience="gm" label={t('notes.gm')} />
      <NoteField id={id} audience="sheet" label={t('notes.players')} />
      <Backlinks id={id} />
    </>
  );
}
