import { sql } from 'kysely';
import { tables, type Sql } from '../sql';
import {
  count,
  createRecordTable,
  createTable,
  flag,
  indexed,
  integer,
  json,
  link,
  oneOf,
  optional,
  text,
  words,
} from './table-builder';

const zone = oneOf('inside', 'airless', 'outside');
const wearing = { condition: optional(count), condition_max: optional(count), part: optional(text) };

function createBookkeeping(db: Sql): void {
  createTable(db, 'state', ['id'], {
    id: { ...integer, check: '$ = 1' },
    game: text,
    language: text,
    paper: oneOf('a4', 'letter'),
    dice: oneOf('app', 'ask'),
    next_id: count,
    cursor: count,
    pending: optional(json),
  });
  createTable(db, 'record', ['id'], { id: integer, kind: text });
  createTable(db, 'entry', ['id'], {
    id: integer,
    step: count,
    name: text,
    input: text,
    answers: text,
    title: text,
    images: text,
  });
  createTable(db, 'event', ['id'], {
    id: integer,
    entry_id: link('entry'),
    at: count,
    topic: indexed(text),
    tone: oneOf('info', 'warning', 'stop'),
    message: text,
    subjects: text,
    rolls: text,
  });
  // No foreign keys to records here or in notes: both outlive a record whose creation is undone.
  createTable(db, 'event_subject', ['record_id', 'event_id'], { record_id: integer, event_id: integer });
  createTable(db, 'note', ['record_id', 'audience'], {
    record_id: integer,
    audience: oneOf('sheet', 'gm'),
    ...words('body'),
  });
  createTable(db, 'picture', ['hash'], { hash: text, type: text, bytes: { type: 'blob' } });
  db.run(
    sql`create virtual table search using fts5(title, body, tokenize = 'unicode61 remove_diacritics 0')`.compile(
      tables,
    ),
  );
}

function createWorld(db: Sql): void {
  createRecordTable(db, 'clock', { now: count, target: optional(count) });
  createRecordTable(db, 'timer', { type: text, subject_id: link('record'), due: count });
  createRecordTable(db, 'campaign', {
    ...words('name'),
    store_id: link('place'),
    work_from: optional(count),
    work_until: optional(count),
    refill_seconds: count,
    stats: json,
  });
  createRecordTable(db, 'place', {
    ...words('name'),
    type: oneOf('ship', 'station', 'vehicle', 'site'),
    ours: flag,
    ...words('description'),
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
    portrait: optional({ ...text, references: 'picture.hash' }),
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

function createWork(db: Sql): void {
  createRecordTable(db, 'stock', {
    holder_id: link('record'),
    good: text,
    quantity: count,
    reserved: { ...integer, check: '$ between 0 and quantity' },
  });
  createRecordTable(db, 'ledger_entry', {
    at: count,
    good: text,
    quantity: { ...integer, check: '$ > 0' },
    from_id: optional(link('record')),
    to_id: optional(link('record')),
    reason: text,
    job_id: optional(link('job')),
    ...words('remark'),
  });
  createRecordTable(db, 'job', {
    ...words('name'),
    target_id: optional(link('record')),
    effect: optional(text),
    destroys_target: flag,
    store_id: link('record'),
    hired: flag,
    paid: count,
    worker_id: optional(link('character')),
    turn: integer,
    site_id: optional(link('place')),
    site_zone: optional(zone),
    auto_refill: flag,
    state: indexed(oneOf('live', 'done', 'cancelled')),
    hold: optional(text),
    waiting: optional(text),
    steps_begun: count,
    steps_done: count,
    progress: count,
    working_since: optional(count),
    ordered_at: count,
    ended_at: optional(count),
  });
  createRecordTable(db, 'job_step', {
    job_id: link('job'),
    seconds: count,
    good: optional(text),
    takes: count,
    yields: count,
    gain: integer,
  });
  createRecordTable(db, 'countdown', {
    ...words('name'),
    due: count,
    every: optional(count),
    times: optional(count),
    stop: oneOf('always', 'whenEmpty', 'never'),
    target_id: optional(link('record')),
    good: optional(text),
    change: integer,
  });
}

function createPlay(db: Sql): void {
  createRecordTable(db, 'encounter', {
    ...words('name'),
    state: indexed(oneOf('running', 'paused', 'ended')),
    round: count,
    turn_id: optional(link('character')),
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
  createRecordTable(db, 'ring_mark', {
    character_id: link('character'),
    table: oneOf('corruption', 'mutation'),
    row: { ...integer, check: '$ between 1 and 20' },
    counter: count,
    passive: flag,
    active: flag,
  });
}

export function createCampaignTables(db: Sql): void {
  createBookkeeping(db);
  createWorld(db);
  createWork(db);
  createPlay(db);
}
