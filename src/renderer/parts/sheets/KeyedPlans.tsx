import type { ReactNode } from 'react';
import type { Drawing } from '#rules/common/decks/drawing';
import type { KeyedPlan } from '#rules/common/decks/views';
import { isBlank } from '#rules/core/document';
import { message } from '#rules/core/words';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { StillPlan } from '../decks/StillPlan';
import { StoredNote } from '../notes/StoredNote';
import { Boxes, Head, NotesBox } from './parts';

function KeyedPage({ plan: { place, rooms, doors, notes } }: { plan: KeyedPlan }): ReactNode {
  const { t, say } = useWords();
  const numberOf = (id: number | null): number => rooms.findIndex((room) => room.id === id) + 1;
  const exitsOf = (id: number): string[] =>
    doors.flatMap(({ roomId, toRoomId, kind, state, secret, beyond }) => {
      if (roomId !== id && toRoomId !== id) return [];
      const far = numberOf(roomId === id ? toRoomId : roomId) || say(beyond[roomId === id ? 0 : 1]);
      const traits = [
        kind !== 'door' && t(`door.kind.${kind}`),
        state === 'locked' && t('door.state.locked'),
        secret && t('door.secret'),
      ].filter(Boolean);
      return traits.length > 0 ? `${far} (${traits.join(', ').toLowerCase()})` : String(far);
    });
  return (
    <article className="sheet s-pack">
      <Head name={place.name} byline={t('deck.keyed')}>
        <p>{say(place.description)}</p>
      </Head>
      <section className="s-part">
        <StillPlan
          label={say(place.name)}
          type={0.016}
          marks={doors.flatMap(({ drawn }) => drawn)}
          rooms={rooms.map(({ name, deck, outline, breaches }, index) => ({
            name: String(index + 1),
            deck,
            outline,
            air: null,
            breaches: breaches.map(({ size }) => size),
            people: [],
            lines: [say(name)],
          }))}
        />
        <p className="s-faint">{t('deck.keyed.legend')}</p>
      </section>
      <div className="s-part s-key">
        {rooms.map(
          ({ id, name, air, volume, breaches, people, modules, items, encounters, visited }, index) => {
            const facts = [
              t('deck.cubicMetres', { volume }),
              air && `${t(`air.${air.state}`)} ${Math.round(air.percent)}%`,
              ...breaches.map(({ size }) => t(`breach.${size}`)),
              `→ ${exitsOf(id).join(', ') || '—'}`,
            ];
            const contents = [
              ...encounters,
              ...people,
              ...modules,
              ...items.map(({ name: item, quantity }) =>
                quantity > 1 ? message('item.several', { item, quantity }) : item,
              ),
            ];
            const { handout = '', note = '' } = notes[index] ?? {};
            return (
              <div key={id} className="s-task">
                <Boxes value={Number(visited)} max={1} />
                <div>
                  <b style={{ fontWeight: 600 }}>{`${index + 1}. ${say(name)}`}</b>{' '}
                  <span className="s-faint">{facts.filter(Boolean).join(' · ')}</span>
                  {[handout, note].map(
                    (body, part) => !isBlank(body) && <StoredNote key={part} body={body} />,
                  )}
                  {contents.length > 0 && <p className="s-faint">{t('deck.holds', { contents })}</p>}
                </div>
              </div>
            );
          },
        )}
      </div>
    </article>
  );
}

/** The GM's own plans, each room numbered and keyed to all that is in it. `id` is a night's plan, or a room. */
export function KeyedPlans({ id }: { id: number }): ReactNode {
  return useView('view.keyedPlans', { id }).map((plan) => <KeyedPage key={plan.place.id} plan={plan} />);
}

/** The rooms that the players know, on their ship's sheet. */
export function PlanBox({
  plan: { name, rooms, marks },
  height = rooms.length > 16 ? '90mm' : '50mm',
}: {
  plan: Drawing;
  height?: string;
}): ReactNode {
  const { say } = useWords();
  // Paper outlasts the air.
  const plain = rooms.map((room) => ({ ...room, air: null }));
  return (
    rooms.length > 0 && (
      <div style={{ '--plan-height': height }}>
        <StillPlan label={say(name)} rooms={plain} marks={marks} type={0.02} />
      </div>
    )
  );
}

/** For a ship's sheet that has no room left on its page. */
export function PlanSheet({ plan }: { plan: Drawing }): ReactNode {
  const { t } = useWords();
  return (
    plan.rooms.length > 0 && (
      <article className="sheet">
        <Head name={plan.name} byline={t('screen.decks')}>
          {null}
        </Head>
        <PlanBox plan={plan} height="150mm" />
        <NotesBox note="" />
      </article>
    )
  );
}
