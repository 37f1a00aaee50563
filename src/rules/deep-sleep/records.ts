import { z } from 'zod';
import { amountSchema, SIDES } from '../common/model/records';
import { idSchema, type Records, type RecordsOf } from '../core/records';
import { CREW_ROLES } from './stats';

const id = idSchema;

/** The GM's choice for a station; `null` keeps it empty. Without one, whoever aboard has that crew role holds it. */
const sleepStation = z.object({ id, placeId: id, role: z.enum(CREW_ROLES), officerId: id.nullable() });

/** What lasts on a ship from one turn to another. */
export const POSTURES = ['evading', 'covered', 'positioned', 'suppressed', 'shieldsDown'] as const;

/** A ship's part in one fight. */
const sleepVessel = z.object({
  id,
  encounterId: id,
  placeId: id,
  side: z.enum(SIDES),
  initiative: z.int().min(-999).max(999).nullable(),
  hidden: z.boolean(),
  seen: z.boolean(),
  acted: z.boolean(),
  left: z.boolean(),
  /** It was made for this fight, and leaves play with it. */
  guest: z.boolean(),
  evading: z.boolean(),
  covered: z.boolean(),
  positioned: z.boolean(),
  suppressed: z.boolean(),
  shieldsDown: z.boolean(),
  captainRerolled: z.boolean(),
  aiIntervened: z.boolean(),
  lastModuleId: id.nullable(),
});

/** One vessel has scanned another. */
const sleepScan = z.object({ id, vesselId: id, targetId: id });

/** A line of the bill of a station or shipyard, which takes effect when its job is done. */
const sleepWork = z.object({ id, jobId: id, code: z.string(), price: amountSchema });

export const sleepKinds = { sleepStation, sleepVessel, sleepScan, sleepWork };

declare module '../core/records' {
  interface Records extends RecordsOf<typeof sleepKinds> {}
}

export type Vessel = Records['sleepVessel'];
