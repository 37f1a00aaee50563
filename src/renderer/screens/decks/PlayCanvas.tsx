import { Button } from '@mantine/core';
import { IconDoorExit } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode, type MouseEvent, type SVGProps } from 'react';
import type { Result } from '#preload/bridge';
import type { Trail } from '#rules/common/decks/previews';
import { isConscious } from '#rules/common/model/lookup';
import { useLiveResult, useStatus } from '../../api/queries';
import { padded, pointsOf } from '../../parts/decks/art';
import { atLeast } from '../../parts/viewport/PanZoom';
import { useWords } from '../../ui/words';
import { Doors, Floors, Labels, TrailLine } from './PlanLayers';
import { BackdropImage, idAt, useDeck, Viewport } from './Viewport';
import { toggleDoor, walkersAmong, walkTo, type DeckDesk, type Goal, type Pointed } from './selection';

function isSamePointed(one: Pointed, other: Pointed): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What a click would do, under the plan. */
function Forecast({
  desk,
  pointed,
  walk,
  door,
}: {
  desk: DeckDesk;
  pointed: Pointed;
  walk: Result<'view.walk'> | undefined;
  door: Result<'view.door'> | undefined;
}): ReactNode {
  const { t, say, span } = useWords();
  const { suitAir } = useStatus().campaign;
  const target = pointed?.kind === 'door' ? desk.plan.doors.find(({ id }) => id === pointed.id) : undefined;
  if (target) {
    const verb =
      target.type === 'opening' || target.state === 'locked'
        ? 'look'
        : target.state === 'open'
          ? 'close'
          : 'open';
    return (
      <>
        {t(`deck.click.${verb}`, { door: target.title })}
        {door && door.victims.length > 0 && (
          <b className="warn"> {t('eva.exposed', { people: door.victims })}</b>
        )}
      </>
    );
  }
  if (walk?.problem) return <span className="warn">{say(walk.problem)}</span>;
  if (walk && walk.seconds > 0)
    return (
      <>
        {t('deck.click.go', { span: span(walk.seconds) })}
        {walk.unsuited.length > 0 && <b className="warn"> {t('deck.unsuited', { people: walk.unsuited })}</b>}
      </>
    );
  return (
    <span className="dim">
      {t(
        desk.picked.length === 0
          ? 'deck.hint.nobody'
          : suitAir
            ? 'deck.hint.picked'
            : 'deck.hint.pickedNoAir',
      )}
    </span>
  );
}

/** Of one deck, with the whole of it in view. */
const MOST_NAMED_ROOMS = 100;

export function PlayCanvas({ desk }: { desk: DeckDesk }): ReactNode {
  const { t, say } = useWords();
  const { now, campaign } = useStatus();
  const { plan, picked, deck } = desk;
  const { rooms, marks, backdrop, extent } = useDeck(desk);
  const [pointed, setPointed] = useState<Pointed>(null);
  const point = (next: Pointed): void =>
    setPointed((before) => (isSamePointed(before, next) ? before : next));
  const pickedKey = picked.map(({ id }) => id).join();
  const pickedIds = useMemo(() => pickedKey.split(',').map(Number), [pickedKey]);

  const characterIds = walkersAmong(picked);
  const outside: Goal = { placeId: plan.place.id, zone: 'outside' };
  const goal =
    pointed?.kind === 'room' ? { roomId: pointed.id } : pointed?.kind === 'outside' ? outside : undefined;
  const walkInput = goal && characterIds.length > 0 ? { characterIds, ...goal } : null;
  const doorInput = pointed?.kind === 'door' && campaign.suitAir ? { id: pointed.id } : null;
  const [walkResult, doorResult] = [
    useLiveResult('view.walk', walkInput),
    useLiveResult('view.door', doorInput),
  ];
  const [walk, door] = [walkInput ? walkResult : undefined, doorInput ? doorResult : undefined];
  const foreseen = useMemo(() => door && new Map(door.rooms.map(({ id, air }) => [id, air])), [door]);

  function click(event: MouseEvent, justLook: boolean): void {
    const [doorId, roomId] = [idAt(event, 'door'), idAt(event, 'room')];
    const clicked = plan.doors.find(({ id }) => id === doorId);
    if (clicked) {
      if (justLook || clicked.state === 'locked' || clicked.type === 'opening')
        desk.select({ kind: 'door', id: clicked.id });
      else toggleDoor(clicked);
      // What it would do next is no news just after a click.
      return point(null);
    }
    if (roomId === undefined) return desk.select(null);
    const stays = picked.every((who) => who.roomId === roomId || !isConscious(who));
    if (justLook || stays) desk.select({ kind: 'room', id: roomId });
    else void walkTo(desk, { roomId }, { later: event.shiftKey });
  }

  const handlers: SVGProps<SVGSVGElement> = {
    onClick: (event) => click(event, event.altKey),
    onContextMenu: (event) => click(event, true),
    onPointerOver(event) {
      const [doorId, roomId] = [idAt(event, 'door'), idAt(event, 'room')];
      point(doorId ? { kind: 'door', id: doorId } : roomId ? { kind: 'room', id: roomId } : null);
    },
    onPointerLeave: () => point(null),
  };
  const trails = (look: string, list: Trail[]): ReactNode =>
    list.map((trail, index) => (
      <TrailLine key={`${look} ${index}`} trail={trail} plan={plan} deck={deck} look={look} />
    ));
  const wanted = walk && walk.seconds > 0 ? walk.trails : [];
  const overlay = (
    <>
      <Button
        className="plan-outside"
        size="compact-sm"
        leftSection={<IconDoorExit />}
        onPointerEnter={() => point({ kind: 'outside' })}
        onPointerLeave={() => point(null)}
        onClick={({ shiftKey }) =>
          characterIds.length > 0
            ? void walkTo(desk, outside, { later: shiftKey })
            : desk.select({ kind: 'place' })
        }
      >
        {[t('deck.outside'), say(plan.outside)].filter(Boolean).join(': ')}
      </Button>
      <p className="plan-hint small">
        <Forecast desk={desk} pointed={pointed} walk={walk} door={door} />
      </p>
    </>
  );

  return (
    <Viewport
      label={t('deck.of', { place: plan.place })}
      frame={atLeast(padded(extent, 1.6), 22, 14)}
      drawing={false}
      isCrowded={rooms.length > MOST_NAMED_ROOMS}
      handlers={handlers}
      overlay={overlay}
    >
      {(size, isFar) => (
        <g className={backdrop ? 'traced' : ''}>
          <BackdropImage backdrop={backdrop} />
          <Floors rooms={rooms} foreseen={foreseen} />
          {desk.room?.deck === deck && (
            <polygon className="plan-selected" points={pointsOf(desk.room.outline)} />
          )}
          {wanted.length > 0
            ? trails('wanted', wanted)
            : trails(
                'back',
                picked.flatMap(({ wayBack, course }) =>
                  wayBack && course.length === 0 ? [wayBack.trail] : [],
                ),
              )}
          {trails(
            'course',
            desk.walkers.map(({ course }) => course).filter((course) => course.length > 0),
          )}
          <Doors doors={plan.doors} deck={deck} isFar={isFar} />
          {desk.door?.drawn.map(
            ({ at: [x, y], deck: on }, index) =>
              on === deck && <circle key={index} className="plan-selected" cx={x} cy={y} r={1} />,
          )}
          <Labels
            rooms={rooms}
            marks={marks}
            size={size}
            now={now}
            pickedIds={pickedIds}
            foreseen={foreseen}
            isFar={isFar}
          />
        </g>
      )}
    </Viewport>
  );
}
