import {
  count,
  createRecordTable,
  flag,
  integer,
  json,
  link,
  oneOf,
  optional,
  real,
  text,
  words,
} from '../../table-builder';
import { always, live, type Upgrade } from '../upgrade';

const zone = oneOf('inside', 'airless', 'outside');
const room = optional(link('room'));

const [no, nowhere] = [live(flag, false), live(room, null)];

export const DECKS: Partial<Upgrade> = {
  tables(sql) {
    createRecordTable(sql, 'room', {
      ...words('name'),
      place_id: link('place'),
      deck: integer,
      outline: json,
      volume: real,
      volume_given: flag,
      known: flag,
      visited: flag,
      searched: flag,
      archived: flag,
    });
    createRecordTable(sql, 'door', {
      place_id: link('place'),
      room_id: room,
      to_room_id: room,
      to_place_id: optional(link('place')),
      type: oneOf('door', 'opening', 'airlock'),
      state: oneOf('open', 'closed', 'locked'),
      secret: flag,
      seconds: optional(count),
      marks: json,
      archived: flag,
    });
    createRecordTable(sql, 'breach', {
      room_id: link('room'),
      place_id: link('place'),
      size: oneOf('pinhole', 'hole', 'gash'),
      archived: flag,
    });
    createRecordTable(sql, 'compartment', {
      scope_id: link('record'),
      room_ids: json,
      capacity: count,
      air: count,
      since: count,
      rate: integer,
      target: count,
      cause: text,
      state: oneOf('breathable', 'thin', 'vacuum'),
    });
    createRecordTable(sql, 'backdrop', {
      place_id: link('place'),
      deck: integer,
      portrait: { ...text, references: 'picture.hash' },
      corners: json,
    });
    createRecordTable(sql, 'walk', {
      place_id: link('place'),
      room_id: room,
      zone,
      stage: text,
      door_id: optional(link('door')),
      to_place_id: link('place'),
      to_room_id: room,
      to_zone: zone,
      search: flag,
    });
  },
  fields: {
    campaign: {
      pinholeFlow: always(count, 1),
      holeFlow: always(count, 10),
      supplyFlow: always(count, 10),
      breathLitres: always(count, 500),
      doorSeconds: always(count, 60),
      airlockSeconds: always(count, 180),
      crossingSeconds: always(count, 600),
      searchSeconds: always(count, 600),
      marginSeconds: always(count, 600),
      leakFactor: always(count, 10),
    },
    place: {
      airOutside: always(flag, false),
      airStarted: no,
      searchTableId: live(optional(link('roll_table')), null),
    },
    module: { roomId: nowhere },
    item: { roomId: nowhere, leaking: no, foamUsed: no },
    character: {
      roomId: nowhere,
      nextRoomId: nowhere,
      byRoom: no,
      walkId: live(optional(link('walk')), null),
      carryingId: live(optional(link('character')), null),
      toldToTurnBack: no,
      cutOff: no,
    },
    job: { siteRoomId: nowhere, siting: always(optional(text), null) },
    encounter: { roomId: nowhere },
  },
};
