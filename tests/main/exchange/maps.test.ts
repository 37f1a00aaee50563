import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleFile } from '../../support/campaign';
import { fileOf, importInto } from '../../support/exchange';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const line = (...figures) => figures.flatMap((x, at) => (at % 2 ? [] : { x, y: figures[at + 1] }));
const portal = (ends, closed = true) => ({ bounds: line(...ends), closed });
/** Two rooms of 4 × 4 and 6 × 4 squares, with a door between them, one to outside, and a window. */
const hut = (fields = {}) => ({
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 12, y: 6 }, pixels_per_grid: 10 },
  line_of_sight: [
    line(1, 2, 1, 1, 11, 1, 11, 2),
    line(11, 3, 11, 5, 1, 5, 1, 3),
    line(5, 1.004, 5, 2),
    line(5, 3, 5, 5, 5, 5),
  ],
  portals: [portal([5, 2, 5, 3]), portal([1, 2, 1, 3]), portal([11, 2, 11, 3], false)],
  image: PNG,
  ...fields,
});

function imported(map, fields = {}) {
  const file = sampleFile({ sample: false });
  const {
    made: [place],
    report,
  } = importInto(file, fileOf(map, { name: 'Hut.dd2vtt', ...fields }));
  const { plan } = file.do('view.decks', { id: place.id });
  return { file, place, report, plan, volumes: plan.rooms.map(({ volume }) => Math.round(volume)) };
}

test('a map becomes a secret place with rooms, doors and its picture, as one undo step', () => {
  const { file, place, report, plan, volumes } = imported(hut());
  expect(place).toMatchObject({ name: 'Hut', ours: false });
  expect(volumes).toEqual([90, 135]);
  expect(plan.doors.map(({ type, toRoomId }) => [type, toRoomId === null])).toEqual([
    ['door', false],
    ['airlock', true],
  ]);
  expect(plan.backdrops).toMatchObject([
    {
      corners: [
        [0, 0],
        [18, 9],
      ],
    },
  ]);
  expect(report).toEqual([
    'Hut: a deck plan with 2 rooms and 2 doors',
    expect.stringContaining('1.5 m'),
    'Taken as walls, since they are windows: 1',
  ]);
  expect(file.do('players.scene').decks).toEqual([]);
  file.do('history.undo');
  expect(file.do('record.list', { kind: 'room' })).toEqual([]);
});

test('it is read by its fields, at any scale, and with what is optional left out', () => {
  expect(imported(hut(), { name: 'hut.json', metresASquare: 1 }).volumes).toEqual([40, 60]);
  for (const image of ['', null, undefined, `data:image/png;base64,${PNG}`])
    expect(
      imported(`\uFEFF${JSON.stringify(hut({ image, format: undefined }), null, '\t')}`, { name: 'HUT.UVTT' })
        .volumes,
    ).toEqual([90, 135]);
  expect(imported(hut({ image: 'AAAA' })).report.at(-1)).toContain('Its picture is left out');
  expect(imported(hut({ line_of_sight: [], portals: undefined })).report[1]).toContain('Trace the rooms');
});

test('of a cropped map, only the rooms that touch the picture are taken', () => {
  const { plan, volumes } = imported(
    hut({ resolution: { map_origin: { x: 6, y: 0 }, map_size: { x: 6, y: 6 } } }),
  );
  expect(volumes).toEqual([135]);
  expect(Math.min(...plan.rooms[0].outline.map(([x]) => x))).toBeCloseTo(-1.5, 1);
});

test.each([
  [JSON.stringify(hut()).slice(0, 200), /JSON/],
  ['not a map', /JSON/],
  [hut({ resolution: undefined }), /damaged.*resolution/],
  [hut({ line_of_sight: [[{ x: 'a', y: 1 }]] }), /damaged/],
  [hut({ line_of_sight: [], image: '' }), /no picture, and its walls enclose no room/],
  [hut({ line_of_sight: [Array.from({ length: 50_001 }, () => ({ x: 1, y: 1 }))] }), /50,000 wall points/],
])('a broken map is refused with its cause, and changes nothing: %#', (map, cause) => {
  const file = sampleFile({ sample: false });
  const before = file.present();
  expect(() => importInto(file, fileOf(map, { name: 'x.dd2vtt' }))).toThrow(cause);
  expect(file.present()).toEqual(before);
});

test('any scribble of walls gives a plan that can be stored', async () => {
  const file = sampleFile({ sample: false });
  const figure = fc.integer({ min: 0, max: 24 }).map((each) => each / 2);
  const stroke = fc.array(fc.record({ x: figure, y: figure }), { maxLength: 8 });
  const door = fc.array(figure, { minLength: 4, maxLength: 4 }).map((ends) => portal(ends));
  await fc.assert(
    fc.property(fc.array(stroke, { maxLength: 6 }), fc.array(door, { maxLength: 4 }), (walls, portals) => {
      const files = [fileOf(hut({ line_of_sight: walls, portals }), { name: 'x.uvtt' })];
      expect(file.do('view.import', { files })).toMatchObject([{ type: 'map', problem: null }]);
    }),
    { numRuns: Number(process.env.HULLWATCH_TEST_RUNS ?? 150) },
  );
});
