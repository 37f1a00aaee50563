import type { ReactNode } from 'react';
import { isTargeted } from '#rules/deep-sleep/fight/draft';
import { act } from '../../../api/commands';
import { useKept } from '../../../api/kept';
import { useView } from '../../../api/queries';
import { useFightKeys } from '../../../parts/fight/fight-keys';
import type { EncounterView } from '../../../parts/slots/game-ui';
import { useShortcuts } from '../../../ui/use-shortcuts';
import type { DraftAction } from './DraftSteps';
import { Ships } from './Ships';
import { EMPTY_DRAFT, TurnDraft } from './TurnDraft';
import { Opening, pass } from './initiative';

export function ShipFight({ encounter }: { encounter: EncounterView }): ReactNode {
  const { id, turnId, round } = encounter;
  const rows = useView('view.deep-sleep.shipFight', { id });
  const running = encounter.state === 'running';
  const inFight = rows.filter(({ vessel }) => !vessel.left);
  const actor = inFight.find(({ ship }) => ship.id === turnId);
  // Each turn keeps its draft, so cancelling a prompt or undoing the turn brings it back to be changed.
  const turn = `${round} ${turnId} ${actor?.vessel.acted}`;
  const [draft, setDraft] = useKept(`sleep.draft ${id} ${turn}`, EMPTY_DRAFT);

  function add(action: DraftAction): void {
    if (actor) setDraft({ ...draft, actions: [...draft.actions, action] });
  }
  const fire = (targetId: number): void => add({ type: 'volley', targetId });
  function commit(): void {
    if (actor) void act('deep-sleep.shipTurn', draft);
    else pass();
  }

  const aimedId = useFightKeys({
    ids: running ? rows.map(({ ship }) => ship.id) : [],
    turnId,
    pass,
    attack: fire,
  });
  useShortcuts(running ? [{ strokes: ['e'], run: commit }] : []);

  const targets = inFight.filter((row) => row !== actor).map(({ ship }) => ship);
  const aimed = targets.find((ship) => ship.id === aimedId);
  return (
    <>
      {running &&
        (actor ? (
          <TurnDraft
            key={turn}
            ship={actor.ship}
            targets={targets}
            value={draft}
            onChange={setDraft}
            onAdd={(action) =>
              add(aimed && isTargeted(action.type) ? { ...action, targetId: aimed.id } : action)
            }
            onCommit={commit}
          />
        ) : (
          <Opening round={round} />
        ))}
      <Ships encounter={encounter} rows={rows} aimedId={aimedId} onFire={actor && fire} />
    </>
  );
}
