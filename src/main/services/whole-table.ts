// Import's parsers would add a tenth to the time of a launch, so they join the table only in the worker.
import type { Campaign } from '../campaign/campaign';
import { dispatchBy } from '../campaign/dispatch';
import type { Outcome } from '../campaign/outcome';
import { importCommands, importServices } from '../exchange/import-services';
import { TABLE } from './table';

export const WHOLE_TABLE = {
  ...TABLE,
  services: { ...TABLE.services, ...importServices },
  commands: { ...importCommands, ...TABLE.commands },
};

export function dispatchAny(campaign: Campaign, request: unknown): Outcome {
  return dispatchBy(WHOLE_TABLE, campaign, request);
}
