import type { DeskInput, DeskName, DeskResult, Input, Name, Outcome, Result } from '#preload/bridge';
import type { GameEvent } from '#rules/core/context';
import { message, type Message, type Param } from '#rules/core/words';
import { showProblem } from '../ui/notices';
import { observable } from '../ui/observable';
import { endSequel } from '../ui/sequel';
import { forgetKept } from './kept';
import { queryClient, refresh, refreshDesk } from './queries';

export type Report = Pick<GameEvent, 'tone' | 'message' | 'rolls'> & {
  /** Those who did it or rolled for it from their own seat. */
  players?: Param[];
};

/** What the last command did, for the readout at the foot of the window. */
export const lastReports = observable<Report[]>([]);

export function report(said: Message): void {
  lastReports.set([{ tone: 'info', message: said, rolls: [] }]);
}

/** Runs a command and leaves a rejection to the caller, such as a form that shows it in place. */
export async function attempt<N extends Name>(name: N, input: Input<N>): Promise<Outcome<Result<N>>> {
  const outcome = await window.hullwatch.call(name, input);
  if (outcome.status === 'rejected') return outcome;
  await refresh();
  // A parked question has nothing to do with what is to follow the waiting one.
  const isOfWaiting = name.startsWith('prompt.') && !('id' in input && input.id !== undefined);
  if (name === 'prompt.answer') {
    if (isOfWaiting && outcome.status === 'done') endSequel(outcome);
  } else if (outcome.status === 'needs' || isOfWaiting || name === 'history.undo') endSequel();
  if (outcome.status === 'done' && outcome.events.length > 0) lastReports.set(outcome.events);
  return outcome;
}

/** Runs a command and tells the GM if it was rejected. */
export async function act<N extends Name>(name: N, input: Input<N>): Promise<Outcome<Result<N>>> {
  const outcome = await attempt(name, input);
  if (outcome.status === 'rejected') showProblem(outcome.reason);
  return outcome;
}

/** `act`, for a handler that has nothing to do afterwards. */
export function send<N extends Name>(name: N, input: Input<N>): void {
  void act(name, input);
}

export async function undo(input: Input<'history.undo'> = {}): Promise<void> {
  const outcome = await act('history.undo', input);
  if (outcome.status === 'done') report(message('history.undone', outcome.result));
}

export async function redo(input: Input<'history.redo'> = {}): Promise<void> {
  const outcome = await act('history.redo', input);
  if (outcome.status === 'done') report(message('history.redone', outcome.result));
}

/** Another campaign's ids mean other things, so nothing of the old one may stay. */
export async function switchCampaign(): Promise<void> {
  lastReports.set([]);
  forgetKept();
  endSequel();
  history.replaceState(null, '', '#');
  queryClient.removeQueries({ queryKey: ['campaign'] });
  await refreshDesk();
}

export async function attemptAtDesk<N extends DeskName>(
  name: N,
  input: DeskInput<N>,
): Promise<Outcome<DeskResult<N>>> {
  const outcome = await window.hullwatch.desk(name, input);
  if (outcome.status === 'done') await refreshDesk();
  return outcome;
}

export async function actAtDesk<N extends DeskName>(
  name: N,
  input: DeskInput<N>,
): Promise<Outcome<DeskResult<N>>> {
  const outcome = await attemptAtDesk(name, input);
  if (outcome.status === 'rejected') showProblem(outcome.reason);
  return outcome;
}
