import type { Sql } from '../../sql';
import {
  count,
  createRecordTable,
  flag,
  indexed,
  json,
  link,
  oneOf,
  optional,
  text,
  words,
} from '../../table-builder';
import { zone } from './world';

export function createPlay(db: Sql): void {
  createRecordTable(db, 'encounter', {
    ...words('name'),
    state: indexed(oneOf('prepared', 'running', 'paused', 'ended')),
    round: count,
    turn_id: optional(link('record')),
    seen_round: count,
    seen_turn_id: optional(link('record')),
    place_id: link('place'),
    zone,
    stats: json,
  });
  createRecordTable(db, 'fighter', {
    encounter_id: link('encounter'),
    character_id: link('character'),
    side: text,
    hidden: flag,
    acted: flag,
    left: flag,
    guarding_id: optional(link('character')),
    stats: json,
  });
  createRecordTable(db, 'usage', { encounter_id: link('encounter'), thing_id: link('record') });
  createRecordTable(db, 'wording', { content_key: indexed(text), ...words('text') });
}
