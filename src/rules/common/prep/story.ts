// A night in the order that it happened, without its bookkeeping.
import { Context, type GameEvent } from '../../core/context';
import type { Change } from '../../core/store';
import { message, type Message, type Param, type Params, type WordKey } from '../../core/words';
import { lineUpOf } from '../model/line-up';
import { toldOf } from '../model/telling';
import type { PlanLine } from './records';

/** One journal entry, with the lines that the GM wrote after it. */
export interface Passage {
  events: GameEvent[];
  changes: Change[];
}

function fought({ people = [], round = 0 }: Params): Message {
  return message(Array.isArray(people) && people.length > 0 ? 'recap.fought' : 'recap.foughtUnseen', {
    people,
    round,
  });
}

function endedFights(ctx: Context, { events, changes }: Passage, forPlayers: boolean): Message[] {
  if (forPlayers)
    return toldOf(events).flatMap(({ message: { code, params } }) =>
      code === 'told.fightEnded' ? fought(params) : [],
    );
  return changes.flatMap(({ kind, before, after }) =>
    kind === 'encounter' &&
    after?.state === 'ended' &&
    before?.state !== 'ended' &&
    before?.state !== 'prepared'
      ? fought({ people: lineUpOf(ctx, after).filter(({ side }) => side === 'enemy'), round: after.round })
      : [],
  );
}

/** A scene counts from when it was ticked off, and only if it still is. */
function playedScene(ctx: Context, { kind, id, before, after }: Change): PlanLine[] {
  const line =
    kind === 'planLine' && after?.done && !before?.done ? ctx.store.find('planLine', id) : undefined;
  return line?.type === 'scene' && line.done ? [line] : [];
}

/** With `forPlayers`, it holds only what they were told. `scenes` that no passage plays come first. */
export function storyOf(
  ctx: Context,
  passages: Passage[],
  forPlayers: boolean,
  scenes: PlanLine[] = [],
): Param[] {
  const milestones = new Set<WordKey>(ctx.game.features.flatMap((feature) => feature.milestones ?? []));
  const unplaced = new Set(scenes.map(({ id }) => id));
  const placed = new Set<number>();
  const story: Param[] = [];
  let isFighting = false;
  for (const { events, changes } of passages) {
    const tell = (event: GameEvent): void => {
      const [told] = toldOf([event]);
      if (told?.message.code === 'told.fightBegan') isFighting = true;
      if (told?.message.code === 'told.fightEnded') isFighting = false;
      // A fight is told by how it ended, not roll by roll.
      const isOutcome = milestones.has(event.message.code) && !(isFighting && event.tone === 'info');
      const said = forPlayers ? told?.message : event.message;
      if (said && (isOutcome || event.message.code === 'event.note.written')) story.push(said);
    };
    for (const line of changes.flatMap((change) => playedScene(ctx, change))) {
      if (!placed.has(line.id)) story.push(line.text);
      placed.add(line.id);
      unplaced.delete(line.id);
    }
    const [lines, happenings] = [true, false].map((isLine) =>
      events.filter(({ message: { code } }) => (code === 'event.note.written') === isLine),
    );
    happenings?.forEach(tell);
    story.push(...endedFights(ctx, { events, changes }, forPlayers));
    lines?.forEach(tell);
  }
  return [...scenes.flatMap(({ id, text }) => (unplaced.has(id) ? [text] : [])), ...story];
}
