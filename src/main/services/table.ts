import { isFields } from '#rules/core/fields';
import type { Operation } from '#rules/core/operation';
import type { GameOperations } from '#rules/games';
import { answering } from '../campaign/answering';
import type { Campaign } from '../campaign/campaign';
import { corrections } from '../campaign/correction-services';
import { dispatchBy, own } from '../campaign/dispatch';
import type { Equipment } from '../campaign/host';
import { isLongInJournal, wouldBackUpAtLength } from '../campaign/long-history';
import type { Outcome } from '../campaign/outcome';
import { campaignServices } from '../campaign/services';
import { copyCommands, copyServices } from '../exchange/copy';
import type { importCommands, importServices } from '../exchange/import-services';
import { exchangeServices } from '../exchange/services';
import { forecastServices } from '../forecast/services';
import { inboxCommands, inboxServices } from '../inbox/services';
import { postServices } from '../posts/services';

/** All but import, which only the worker loads. */
export const TABLE = {
  services: {
    ...campaignServices,
    ...exchangeServices,
    ...copyServices,
    ...postServices,
    ...inboxServices,
    ...forecastServices,
  },
  commands: copyCommands,
  conducted: { ...answering, ...corrections, ...inboxCommands },
};

/** Every name that the window and `run` can call. */
export type Operations = GameOperations &
  typeof TABLE.services &
  typeof TABLE.commands &
  typeof importCommands &
  typeof importServices &
  typeof TABLE.conducted;
export type ConductedName = keyof typeof TABLE.conducted;

const LONG = new Set<string>([
  'import.files',
  'view.import',
  'export.csv',
  'record.copy',
  'encounter.forecast',
] satisfies (keyof Operations)[]);

/** Whether the journal makes a request long is only known once its turn has come. */
export function dispatch(campaign: Campaign, request: unknown): Outcome | 'long' {
  return dispatchBy(TABLE, campaign, request, (asked) => {
    const isAction = own(campaign.game.operations, asked.name)?.type === 'command';
    return isLongInJournal(campaign, asked) || (isAction && wouldBackUpAtLength(campaign))
      ? 'long'
      : undefined;
  });
}

export function natureOf(campaign: Campaign, request: unknown): ReturnType<Equipment['natureOf']> {
  const name = isFields(request) ? String(request['name']) : '';
  if (LONG.has(name)) return 'long';
  const { type = 'command' } =
    own<Pick<Operation, 'type'>>(TABLE.services, name) ??
    own<Pick<Operation, 'type'>>(TABLE.conducted, name) ??
    own(campaign.game.operations, name) ??
    {};
  return type === 'command' ? 'command' : 'view';
}
