import type { Context } from '../../core/context';
import type { Kind } from '../../core/records';
import type { Message, Named, Text } from '../../core/words';
import type { Stats } from './records';

/** What one imported file became. */
export interface Arrival {
  created: (Named & { kind: Kind })[];
  /** What went where. The first line sums it up. */
  lines: Message[];
}

/** What a row of a spreadsheet says of a weapon. */
export interface Arms {
  /** The fields that its columns filled. */
  stats: Stats;
  /** How far it strikes, if its ammunition or range tells. */
  reach: 'melee' | 'near' | 'far' | undefined;
  /** The stat block of the game's own weapon of that name. */
  like: Stats | undefined;
}

/** What a game adds to import and export. */
export interface ExchangeRules {
  /** Its own records that go with a character, by their `characterId`, and the timers that run on them. */
  personal?: { kinds: Kind[]; timers: string[] };
  /** For a field of a stat block, the shipped texts that a cell names if it has their words. */
  shipped?: Record<string, Text[]>;
  /** Completes a weapon's stat block, so that it fights as one from a template would. */
  arm?(arms: Arms): Stats;
  /** The field of an item that makes it armour. */
  armourField?: string;
  /** Makes the records of another program's JSON, or returns `undefined` if it is no such file. */
  readForeign?(ctx: Context, json: unknown, holderId: number | undefined): Arrival | undefined;
}
