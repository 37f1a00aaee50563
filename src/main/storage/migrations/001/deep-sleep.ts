import type { Sql } from '../../sql';
import { count, createRecordTable, flag, integer, link, optional, text } from '../../table-builder';

export function createDeepSleepTables(db: Sql): void {
  createRecordTable(db, 'sleep_station', {
    place_id: link('place'),
    role: text,
    officer_id: optional(link('character')),
  });
  createRecordTable(db, 'sleep_vessel', {
    encounter_id: link('encounter'),
    place_id: link('place'),
    side: text,
    initiative: optional(integer),
    hidden: flag,
    acted: flag,
    left: flag,
    guest: flag,
    evading: flag,
    covered: flag,
    positioned: flag,
    suppressed: flag,
    shields_down: flag,
    captain_rerolled: flag,
    ai_intervened: flag,
    last_module_id: optional(link('module')),
  });
  createRecordTable(db, 'sleep_scan', { vessel_id: link('sleep_vessel'), target_id: link('sleep_vessel') });
  createRecordTable(db, 'sleep_work', { job_id: link('job'), code: text, price: count });
}
