import { z } from 'zod';
import type { Context } from '../../core/context';
import { command } from '../../core/operation';
import { seededDie, type Die } from '../../core/rehearsal';
import { reject } from '../../core/rejection';
import { type Text, numbered } from '../../core/words';
import { planDie } from '../hulls/fit-out';
import type { StarSystem } from '../model/chart-records';
import { hexesBetween, LAST_HEX, type Hex } from '../model/hexes';
import { campaignOf, placesOf } from '../model/lookup';
import { tagger } from '../model/tags';
import { systemsOf } from '../model/voyage';
import { createLane } from './lanes';
import { checkRoomFor, createSystem } from './systems';

export const CLUSTER_SIZE = { least: 3, usual: 12, most: 40 };

/** How many entries each list has in the locale files, under `list.NAME.1` and on. */
const LISTS = { system: 40, cluster: 10, star: 16 };
const SYSTEMS_A_LANE = 4;

function takeOne<Each>(from: Each[], die: Die): Each | undefined {
  return from.splice(die(from.length) - 1, 1)[0];
}

function wordsIn(list: keyof typeof LISTS): { key: string }[] {
  return Array.from({ length: LISTS[list] }, (_, index) => ({ key: `list.${list}.${index + 1}` }));
}

/** Names that are not in use, with a number once the list has run out. */
function freeNames(list: keyof typeof LISTS, taken: Text[], count: number): Text[] {
  const used = new Set(taken.map((name) => JSON.stringify(name)));
  const free: Text[] = [];
  for (let round = 1; free.length < count; round++)
    free.push(
      ...wordsIn(list)
        .map((name) => (round === 1 ? name : numbered(name, round)))
        .filter((name) => !used.has(JSON.stringify(name))),
    );
  return free;
}

export function freeSystemName(ctx: Context): Text {
  return (
    freeNames(
      'system',
      systemsOf(ctx).map(({ name }) => name),
      1,
    )[0] ?? ''
  );
}

/** The first block of the chart that has no system in it, with room for about three hexes a system. */
function freeBlock(systems: StarSystem[], count: number): Hex[] {
  const height = Math.ceil(Math.sqrt(count * 2));
  const width = Math.ceil(height * 1.6);
  for (let top = 0; top + height <= LAST_HEX; top += height)
    for (let left = 0; left + width <= LAST_HEX; left += 2) {
      const isInside = ({ column, row }: Hex): boolean =>
        column >= left && column <= left + width && row >= top && row <= top + height;
      if (systems.some(isInside)) continue;
      return Array.from({ length: width * height }, (_, index) => ({
        column: left + 1 + (index % width),
        row: top + 1 + Math.floor(index / width),
      }));
    }
  return reject('error.chart.noRoom');
}

/** Each system is within two hexes of an earlier one, so that a ship of short reach can get everywhere. */
export function growCluster(ctx: Context, count: number, die: Die): { name: Text; systems: StarSystem[] } {
  checkRoomFor(ctx, count);
  const others = systemsOf(ctx);
  const block = freeBlock(others, count);
  const names = freeNames(
    'system',
    others.map(({ name }) => name),
    count,
  );
  const name =
    takeOne(
      freeNames(
        'cluster',
        ctx.store.all('tag').map(({ text }) => text),
        1,
      ),
      die,
    ) ?? '';
  const tag = tagger(ctx);
  const systems: StarSystem[] = [];
  let traits: Text[] = [];

  while (systems.length < count) {
    const gapOf = (hex: Hex): number => Math.min(...systems.map((system) => hexesBetween(system, hex)));
    const [apart = [], close = []] = [2, 1].map((gap) => block.filter((hex) => gapOf(hex) === gap));
    const choices = systems.length === 0 ? block.slice(0, 3) : apart.length > 0 && die(4) > 1 ? apart : close;
    const hex = takeOne(choices, die) ?? reject('error.chart.noRoom');
    const system = createSystem(ctx, { name: takeOne(names, die) ?? name, ...hex });
    if (traits.length === 0) traits = wordsIn('star');
    ctx.store.writeNote({ recordId: system.id, audience: 'gm', body: takeOne(traits, die) ?? '' });
    tag(system.id, [name]);
    systems.push(system);
    const neighbours = systems.filter((other) => [2, 3].includes(hexesBetween(system, other)));
    const other = systems.length % SYSTEMS_A_LANE === 0 && neighbours.length > 0 && takeOne(neighbours, die);
    if (other) createLane(ctx, other, system);
  }
  return { name, systems };
}

const SAMPLE_SEED = 5;

/** The sample's places are all in one system, and the crew know those that are close to it. */
export function chartSample(ctx: Context): void {
  const { systems } = growCluster(ctx, CLUSTER_SIZE.usual, seededDie(SAMPLE_SEED, 0));
  const [home] = systems;
  if (!home) return;
  const factionId = ctx.store.all('faction')[0]?.id;
  for (const system of systems) {
    const hexes = hexesBetween(home, system);
    ctx.store.update('system', system.id, { known: hexes <= 4, ...(hexes <= 2 && { factionId }) });
  }
  for (const { id } of placesOf(ctx))
    if (id !== campaignOf(ctx).storeId) ctx.store.update('place', id, { systemId: home.id });
}

export const clusterOperations = {
  'generate.cluster': command({
    verbatim: true,
    about:
      "Adds `count` named systems and a few lanes to a free part of the chart. Each has a note, and the cluster's name as a tag. Result: `ids`.",
    input: z.strictObject({
      count: z.int().min(CLUSTER_SIZE.least).max(CLUSTER_SIZE.most).default(CLUSTER_SIZE.usual),
    }),
    run(ctx, { count }) {
      const { name, systems } = growCluster(ctx, count, planDie(ctx));
      ctx.log('event.campaign.chart.generated', { name, count });
      return { ids: systems.map(({ id }) => id) };
    },
  }),
};
