import type { Sql } from '../../sql';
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

export const zone = oneOf('inside', 'airless', 'outside');
export const portrait = optional({ ...text, references: 'picture.hash' });
const wearing = { condition: optional(count), condition_max: optional(count), part: optional(text) };

export function createWorld(db: Sql): void {
  createRecordTable(db, 'clock', { now: count, target: optional(count) });
  createRecordTable(db, 'timer', { type: text, subject_id: link('record'), due: count });
  createRecordTable(db, 'campaign', {
    ...words('name'),
    store_id: link('place'),
    work_from: optional(count),
    work_until: optional(count),
    suit_air: flag,
    refill_seconds: count,
    stats: json,
  });
  createRecordTable(db, 'place', {
    ...words('name'),
    type: oneOf('ship', 'station', 'vehicle', 'site'),
    ours: flag,
    ...words('description'),
    portrait,
    atmosphere: oneOf('breathable', 'airless', 'vacuum'),
    gravity: oneOf('full', 'low', 'zero'),
    ...wearing,
    integrity: optional({ ...integer, check: '$ between 0 and 100' }),
    power_output: count,
    destroyed: flag,
    archived: flag,
    stats: json,
  });
  createRecordTable(db, 'module', {
    ...words('name'),
    ...words('description'),
    place_id: link('place'),
    role: text,
    installed: flag,
    switched_on: flag,
    power_draw: count,
    power_output: count,
    ...wearing,
    template: optional(text),
    archived: flag,
    stats: json,
  });
  createRecordTable(db, 'gauge', {
    ...words('name'),
    place_id: link('place'),
    role: text,
    value: count,
    max: optional(count),
    archived: flag,
  });
  createRecordTable(db, 'character', {
    ...words('name'),
    type: indexed(oneOf('player', 'npc', 'foe')),
    player: text,
    portrait,
    status: oneOf('active', 'down', 'dead'),
    health: count,
    health_max: count,
    place_id: link('place'),
    zone,
    suit_id: optional(link('item')),
    seal: optional(oneOf('donning', 'sealed', 'open')),
    next_place_id: optional(link('place')),
    next_zone: optional(zone),
    cable_id: optional(link('record')),
    refilling: flag,
    suffocation: optional(oneOf('conscious', 'unconscious', 'dying')),
    resting: optional(text),
    template: optional(text),
    archived: flag,
    stats: json,
  });
  createRecordTable(db, 'item', {
    ...words('name'),
    ...words('description'),
    holder_id: link('record'),
    role: indexed(text),
    quantity: count,
    slots: count,
    price: count,
    equipped: flag,
    ammo: optional(count),
    ammo_max: optional(count),
    ...wearing,
    air: optional(count),
    air_max: optional(count),
    drain_rate: count,
    drain_since: optional(count),
    donning_seconds: count,
    template: optional(text),
    destroyed: flag,
    archived: flag,
    stats: json,
  });
}
