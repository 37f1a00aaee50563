import { Button } from '@mantine/core';
import { IconFriends, IconHandStop } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { WalkerView } from '#rules/common/decks/previews';
import { isConscious } from '#rules/common/model/lookup';
import { isSameSpot } from '#rules/common/model/spots';
import { send } from '../../api/commands';
import { useStatus } from '../../api/queries';
import { airActions, evaActions } from '../../parts/people/eva-actions';
import { digitAt, KeyCap } from '../../ui/KeyCap';
import { Toggle, toggled } from '../../ui/Toggle';
import { ActionButtons, ActionMenu, type Action } from '../../ui/actions';
import { useShortcuts } from '../../ui/use-shortcuts';
import { useWords } from '../../ui/words';
import { soon } from './air-words';
import { walkersAmong, type DeckDesk } from './selection';

/** Those who cannot walk, and whom nobody carries, among the picked or beside them. */
function leftBehind({ picked, walkers }: DeckDesk): WalkerView[] {
  return walkers.filter(
    (who) =>
      !isConscious(who) &&
      !walkers.some(({ carryingId }) => carryingId === who.id) &&
      (picked.includes(who) ||
        (who.status !== 'dead' && who.type === 'player' && picked.some((other) => isSameSpot(other, who)))),
  );
}

/** Where the picked people stand with their air, in a line. */
export function Standing({ desk }: { desk: DeckDesk }): ReactNode {
  const { picked } = desk;
  const strays = leftBehind(desk);
  const words = useWords();
  const { t, span } = words;
  const { now, campaign } = useStatus();
  const walking = picked.find(({ arrives }) => arrives !== null);
  const away = campaign.suitAir
    ? picked.filter(({ status, wayBack }) => status !== 'dead' && wayBack?.seconds !== 0)
    : [];
  const way = Math.max(...away.map(({ wayBack }) => wayBack?.seconds ?? 0));
  const turn = Math.min(...away.map(({ turnBackAt }) => turnBackAt ?? Infinity));
  const cutOff = away.filter((who) => who.cutOff);
  return (
    <p className="small deck-standing" role="note">
      {walking?.arrives && (
        <span>
          {t(walking.walking === 'searching' ? 'deck.searchEnds' : 'deck.arrives', {
            time: soon(words, now, walking.arrives),
          })}
        </span>
      )}
      {strays.length > 0 && <b className="warn">{t('deck.leftBehind', { people: strays })}</b>}
      {cutOff.length > 0 && <b className="warn">{t('event.air.cutOff', { who: cutOff })}</b>}
      {way > 0 && <span>{t('deck.wayBack', { span: span(way) })}</span>}
      {turn < Infinity && (
        <b className={turn <= now ? 'warn' : ''}>
          {turn <= now ? t('deck.turnBackNow') : t('bridge.turnBackAt', { time: soon(words, now, turn) })}
        </b>
      )}
    </p>
  );
}

function KeyButton({
  stroke,
  label,
  run,
  disabled,
}: {
  stroke: string;
  label: string;
  run: () => void;
  disabled: boolean;
}): ReactNode {
  return (
    <Button size="compact-sm" disabled={disabled} onClick={run}>
      <KeyCap stroke={stroke} />
      {label}
    </Button>
  );
}

/** Who walks, and what they can do together. */
export function CrewStrip({ desk }: { desk: DeckDesk }): ReactNode {
  const { t, say, span } = useWords();
  const { campaign, prompt } = useStatus();
  const { suitAir } = campaign;
  const { walkers, picked } = desk;
  const pickedIds = picked.map(({ id }) => id);
  const searchers = walkersAmong(picked.filter(({ roomId }) => roomId !== null));
  const returning = walkersAmong(picked.filter(({ wayBack }) => wayBack?.seconds));
  function search(): void {
    if (searchers.length > 0) send('deck.search', { characterIds: searchers, go: true });
  }
  function turnBack(): void {
    if (returning.length > 0) send('deck.return', { characterIds: returning, go: true });
  }
  useShortcuts([
    { strokes: ['s'], run: search },
    { strokes: ['r'], run: turnBack },
    // A waiting question has the digits.
    ...(prompt ? [] : walkers.slice(0, 9)).map(({ id }, index) => ({
      strokes: [String(index + 1)],
      run: () => desk.pick(toggled(pickedIds, id, !pickedIds.includes(id))),
    })),
  ]);

  const [only] = picked.length === 1 ? picked : [];
  const all = only ? airActions(only, suitAir) : evaActions(picked, suitAir);
  const isAtHand = ({ label }: Action): boolean =>
    label === 'eva.foam' || (label === 'eva.suitUp' && picked.some(({ seal }) => seal === null));
  const strays = leftBehind(desk);
  const carry = strays.flatMap((body): Action[] => {
    const bearer = picked.find((who) => isConscious(who) && who.carryingId === null && isSameSpot(who, body));
    return bearer
      ? [
          {
            label: 'eva.carry.title',
            icon: IconFriends,
            run: () => send('deck.carry', { characterId: bearer.id, bodyId: body.id }),
          },
        ]
      : [];
  });
  const moving = picked.filter(({ walking }) => walking !== null).map(({ id }) => id);
  return (
    <div className="row wrap deck-crew" role="group" aria-label={t('deck.who')}>
      {walkers.map((who, index) => (
        <Toggle
          key={who.id}
          label={say(who.name)}
          title={[
            say(who.spot),
            suitAir && who.seal && who.suit && `${t('field.air')}: ${span(who.suit.air)}`,
          ]
            .filter(Boolean)
            .join('\n')}
          stroke={digitAt(index)}
          value={pickedIds.includes(who.id)}
          onChange={(on) => desk.pick(toggled(pickedIds, who.id, on))}
        />
      ))}
      <span className="grow" />
      {picked.length > 0 && (
        <>
          <ActionButtons
            actions={[
              ...carry.slice(0, 1),
              ...all.filter(isAtHand),
              moving.length > 0 && {
                label: 'deck.halt',
                icon: IconHandStop,
                run: () => send('deck.halt', { characterIds: moving }),
              },
            ]}
          />
          <KeyButton stroke="s" label={t('deck.search')} run={search} disabled={searchers.length === 0} />
          {suitAir && (
            <KeyButton stroke="r" label={t('deck.return')} run={turnBack} disabled={returning.length === 0} />
          )}
          <ActionMenu
            of={say(picked)}
            actions={all.filter((action) => !isAtHand(action) && action.label !== 'deck.return')}
          />
        </>
      )}
    </div>
  );
}
