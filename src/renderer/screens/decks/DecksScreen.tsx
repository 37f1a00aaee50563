import { Button } from '@mantine/core';
import {
  type Icon,
  IconAdjustmentsHorizontal,
  IconArrowsJoin2,
  IconArrowsMove,
  IconCut,
  IconDoor,
  IconPhoto,
  IconPlus,
  IconSquarePlus,
  IconStack2,
} from '@tabler/icons-react';
import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { PlanView } from '#rules/common/decks/views';
import { MOST_DECKS } from '#rules/common/model/deck-records';
import { act } from '../../api/commands';
import { useKept } from '../../api/kept';
import { queryClient, useStatus, useView, viewQuery } from '../../api/queries';
import { decksOf } from '../../parts/decks/StillPlan';
import { NEW_WRECK } from '../../parts/decks/new-wreck';
import { go, href, type Route } from '../../parts/routes/route';
import { newPlaceAction } from '../../parts/ships/NewPlaceDialog';
import { InlineChoice } from '../../ui/InlineChoice';
import { KeyCap } from '../../ui/KeyCap';
import { Toggle } from '../../ui/Toggle';
import { ActionButtons, ActionMenu, IconButton } from '../../ui/actions';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { whenDone } from '../../ui/sequel';
import { useShortcuts } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { CrewStrip, Standing } from './CrewStrip';
import { DoorCard } from './DoorCard';
import { DrawCanvas } from './DrawCanvas';
import { IMPORT_MAP, NoPlan, SIZED_WRECK } from './NoPlan';
import { PlaceCard } from './PlaceCard';
import { PlayCanvas } from './PlayCanvas';
import { RoomCard } from './RoomCard';
import { RoomList } from './RoomList';
import { TOOLS, type DeckDesk, type Tool } from './selection';
import { useDeckDesk } from './use-desk';

import './decks.css';

type Places = Result<'view.decks'>['places'];

const TOOL_ICONS: Record<Tool, Icon> = {
  room: IconSquarePlus,
  door: IconDoor,
  move: IconArrowsMove,
  split: IconCut,
  merge: IconArrowsJoin2,
};

function PlaceChoice({ places, id }: { places: Places; id: number | undefined }): ReactNode {
  const { t, say } = useWords();
  const sorted = places.toSorted(
    (a, b) => Number(b.planned) - Number(a.planned) || Number(b.ours) - Number(a.ours),
  );
  const options = sorted.map(({ id: value, name, planned }) => ({
    value,
    label: planned ? say(name) : t('deck.unplanned', { place: name }),
  }));
  return (
    <div className="deck-place">
      <InlineChoice<number | null>
        label={t('eva.place')}
        options={id === undefined ? [{ value: null, label: t('eva.place') }, ...options] : options}
        value={id ?? null}
        onSave={async (chosen) => go('decks', chosen ?? undefined)}
      />
    </div>
  );
}

function Making(): ReactNode {
  const { t } = useWords();
  return (
    <>
      <ActionButtons actions={[NEW_WRECK]} />
      <ActionMenu of={t('screen.decks')} actions={[SIZED_WRECK, IMPORT_MAP, newPlaceAction('decks')]} />
    </>
  );
}

function Tools({
  desk,
  tool,
  onTool,
}: {
  desk: DeckDesk;
  tool: Tool;
  onTool: (tool: Tool) => void;
}): ReactNode {
  const { t } = useWords();
  const { prompt } = useStatus();
  useShortcuts(
    prompt ? [] : TOOLS.map((each, index) => ({ strokes: [String(index + 1)], run: () => onTool(each) })),
  );
  const { plan, deck } = desk;
  async function addRoom(): Promise<void> {
    whenDone(await act('room.create', { placeId: plan.place.id, deck }), ({ id }) =>
      desk.select({ kind: 'room', id, isNew: true }),
    );
  }
  return (
    <div className="row wrap deck-crew" role="group" aria-label={t('deck.tools')}>
      {TOOLS.map((each, index) => {
        const Glyph = TOOL_ICONS[each];
        return (
          <Button
            key={each}
            size="compact-sm"
            className="toggle"
            aria-pressed={each === tool}
            rightSection={<Glyph />}
            onClick={() => onTool(each)}
          >
            <KeyCap stroke={index + 1} />
            {t(`deck.tool.${each}`)}
          </Button>
        );
      })}
      <span className="grow" />
      <ActionButtons
        actions={[
          { label: 'deck.picture', icon: IconPhoto, run: () => desk.select({ kind: 'place' }) },
          { label: 'deck.addRoom', icon: IconPlus, run: () => void addRoom() },
          {
            label: 'deck.addDeck',
            icon: IconStack2,
            run: () => desk.showDeck(Math.min(MOST_DECKS, Math.max(deck, ...decksOf(plan.rooms)) + 1)),
          },
        ]}
      />
    </div>
  );
}

/** Deferred, so that the old card stays up while the notes of the new one are read. */
function Card({ desk, places, drawing }: { desk: DeckDesk; places: Places; drawing: boolean }): ReactNode {
  const { place, rooms, doors } = desk.plan;
  const shownId = useDeferredValue((desk.door ?? desk.room ?? place).id);
  const door = doors.find(({ id }) => id === shownId);
  const room = rooms.find(({ id }) => id === shownId);
  if (door) return <DoorCard key={shownId} desk={desk} door={door} />;
  if (room) return <RoomCard key={shownId} desk={desk} room={room} drawing={drawing} />;
  return shownId === place.id && <PlaceCard desk={desk} places={places} drawing={drawing} />;
}

function PlanPage({
  plan,
  places,
  linkedId,
}: {
  plan: PlanView;
  places: Places;
  linkedId: number | undefined;
}): ReactNode {
  const { t } = useWords();
  const desk = useDeckDesk(plan, linkedId);
  const [drawing, setDrawing] = useKept(`decks.drawing ${plan.place.id}`, false);
  const [listed, setListed] = useKept('decks.listed', false);
  const [tool, setTool] = useState<Tool>('room');
  const { deck } = desk;
  const decks = decksOf([...plan.rooms, ...plan.backdrops, { deck }]);
  const isEmpty = plan.rooms.length + plan.backdrops.length === 0 && !drawing;

  return (
    <div className="decks">
      <div className="row">
        <PlaceChoice places={places} id={plan.place.id} />
        <IconButton
          label={t('deck.aboutPlace')}
          icon={IconAdjustmentsHorizontal}
          disabled={isEmpty}
          run={() => desk.select({ kind: 'place' })}
        />
        {decks.length > 1 && (
          <ChoiceField
            bare
            label={t('field.deck')}
            options={optionsOf(decks, (each) => t('deck.number', { deck: each }))}
            value={deck}
            onChange={(each) => desk.showDeck(each)}
          />
        )}
        <div className="grow">{!drawing && <Standing desk={desk} />}</div>
        {!isEmpty && <Toggle label={t('deck.list')} value={listed} onChange={setListed} />}
        {!isEmpty && <Toggle label={t('deck.draw')} value={drawing} onChange={setDrawing} />}
        <Making />
      </div>
      {isEmpty ? (
        <NoPlan place={plan.place} onDraw={() => setDrawing(true)} />
      ) : (
        <>
          {drawing ? <Tools desk={desk} tool={tool} onTool={setTool} /> : <CrewStrip desk={desk} />}
          <div className="deck-body">
            {listed ? (
              <RoomList desk={desk} drawing={drawing} />
            ) : drawing ? (
              <DrawCanvas key={`${deck} ${plan.backdrops.length}`} desk={desk} tool={tool} />
            ) : (
              <PlayCanvas key={deck} desk={desk} />
            )}
            <section className="panel column deck-card" aria-label={t('deck.card')}>
              <Card desk={desk} places={places} drawing={drawing} />
            </section>
          </div>
        </>
      )}
    </div>
  );
}

export function DecksScreen({ id }: Pick<Route, 'id'>): ReactNode {
  // The place that was last looked at stays, even when the players leave it.
  const [lastId, keep] = useKept<number | undefined>('decks.place', undefined);
  const [startId] = useState(lastId);
  const shown = useView('view.decks', { id: id ?? startId });
  const { places, plan } = shown;
  const placeId = plan?.place.id;
  useEffect(() => {
    if (placeId !== undefined && placeId !== lastId) keep(placeId);
    // The route lags behind the address, which may name another place by now.
    if (location.hash !== href('decks') || placeId === undefined || placeId === startId) return;
    queryClient.setQueryData(viewQuery('view.decks', { id: placeId }).queryKey, shown);
    history.replaceState(null, '', href('decks', placeId));
  }, [shown, placeId, startId, lastId, keep]);
  if (plan) return <PlanPage key={plan.place.id} plan={plan} places={places} linkedId={id} />;
  return (
    <div className="decks">
      <div className="row">
        <PlaceChoice places={places} id={undefined} />
        <span className="grow" />
        <Making />
      </div>
      <NoPlan place={undefined} onDraw={() => undefined} />
    </div>
  );
}
