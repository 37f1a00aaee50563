import {
  count,
  createRecordTable,
  flag,
  indexed,
  integer,
  json,
  link,
  oneOf,
  optional,
  text,
  words,
} from '../../table-builder';
import { always, live, type Upgrade } from '../upgrade';

const system = optional(link('system'));

export const CHART: Partial<Upgrade> = {
  tables(sql) {
    createRecordTable(sql, 'system', {
      ...words('name'),
      column: indexed(integer),
      row: integer,
      faction_id: optional(link('faction')),
      known: flag,
      visited: flag,
      archived: flag,
    });
    createRecordTable(sql, 'lane', {
      from_id: link('system'),
      to_id: link('system'),
      seconds: count,
      fuel: count,
      known: flag,
    });
    createRecordTable(sql, 'voyage', {
      place_id: link('place'),
      to_id: link('record'),
      hold: optional(oneOf('halted', 'dry')),
      progress: count,
      since: count,
      owed: count,
      paid_seconds: count,
    });
    createRecordTable(sql, 'voyage_leg', {
      voyage_id: link('voyage'),
      from_id: system,
      to_id: system,
      origin: json,
      hexes: count,
      seconds: count,
      fuel: count,
      by_lane: flag,
    });
  },

  fields: {
    campaign: {
      mealTime: always(count, 64_800),
      mealSize: always(count, 1),
      chartShown: always(flag, false),
      calendar: always(text, 'days'),
      firstDay: always(count, 0),
    },
    place: {
      systemId: live(system, null),
      voyageId: live(optional(link('voyage')), null),
      secondsPerHex: always(count, 86_400),
      fuelPerHex: always(count, 1),
      secondsPerLeg: always(count, 0),
      longestLeg: always(optional(count), null),
      travelTableId: live(optional(link('roll_table')), null),
      travelSeconds: always(count, 172_800),
      larderId: live(optional(link('record')), null),
      fuelSpare: live(count, 0),
      foodSpare: live(count, 0),
      hungryDays: live(count, 0),
    },
    character: { eats: live(flag, true) },
    countdown: { monthDay: always(optional(count), null) },
  },
};
