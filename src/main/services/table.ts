import type { Operation } from '#rules/core/operation';
import type { GameOperations } from '#rules/games';
import type { Campaign } from '../campaign/campaign';
import { dispatchBy, own, type answering } from '../campaign/dispatch';
import type { Equipment } from '../campaign/host';
import type { Outcome } from '../campaign/outcome';
import { campaignServices } from '../campaign/services';
import { copyCommands, copyServices } from '../exchange/copy';
import { exchangeServices, importCommands } from '../exchange/services';
import { postServices } from '../posts/services';
import { isFields } from '../storage/migrations/upgrade';

export const TABLE = {
  services: { ...campaignServices, ...exchangeServices, ...copyServices, ...postServices },
  commands: { ...importCommands, ...copyCommands },
};

/** Every name that the window and `run` can call. */
export type Operations = GameOperations & typeof TABLE.services & typeof TABLE.commands & typeof answering;

const LONG = new Set<string>(['import.files', 'export.csv', 'record.copy'] satisfies (keyof Operations)[]);
/** A smaller preview is done before a worker could start. */
const LONG_PREVIEW_LETTERS = 100_000;

export function dispatch(campaign: Campaign, request: unknown): Outcome {
  return dispatchBy(TABLE, campaign, request);
}

export function natureOf({ game }: Campaign, request: unknown): ReturnType<Equipment['natureOf']> {
  const name = isFields(request) ? String(request['name']) : '';
  if (LONG.has(name) || (name === 'view.import' && JSON.stringify(request).length > LONG_PREVIEW_LETTERS))
    return 'long';
  const { type = 'command' } =
    own<Pick<Operation, 'type'>>(TABLE.services, name) ?? own(game.operations, name) ?? {};
  return type === 'command' ? 'command' : 'view';
}
