import { checkRoomFor } from '#rules/common/chart/systems';
import type { Arrival } from '#rules/common/model/arrival';
import { hexLabel, isOnGrid } from '#rules/common/model/hexes';
import type { Context } from '#rules/core/context';
import { paragraph } from '#rules/core/document';
import { reject } from '#rules/core/rejection';
import { message, NAME_LIMIT } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { addSector, type ReadSystem } from './add-sector';

// Traveller's sector files: T5 with tabs, T5 in columns, and the legacy form that has no fixed widths.

const PROFILE = '[A-Z?][0-9A-Z?]{6}-[0-9A-Z?]';
const IS_PROFILE = new RegExp(`^${PROFILE}$`, 'i');
const LEGACY_WORLD = new RegExp(`(\\d{4})\\s+(${PROFILE})(?!\\S)`);
/** Zone, the figures of population, belts and gas giants, allegiance and stars, which may run together. */
const LEGACY_TAIL = /(?:^|\s)(?:([ARGBFU-])\s*)?([\dX?][\dA-FX?]{2})\s*([A-Za-z?-][\w?-]{1,3})?(?:\s+(.*))?$/;
const RULER = /^-+(?: +-+)+ *$/;
const LONGEST_LINE = 1000;
/** Past this many lines of comments and headings, it is some other file. */
const LINES_SNIFFED = 400;
const LINES_ABOVE_HEADER = 5;

const HEADINGS = {
  hex: ['hex'],
  name: ['name'],
  profile: ['uwp'],
  remarks: ['remarks', 'trade codes', 'comments'],
  zone: ['z', 'zone'],
  allegiance: ['a', 'al', 'allegiance'],
  bases: ['b', 'bases'],
  pbg: ['pbg'],
  stars: ['stars', 'stellar', 'stellar data'],
};

type World = Partial<Record<keyof typeof HEADINGS, string>> & { extras?: string[] };

interface Line {
  text: string;
  number: number;
}

function isHeader(text: string): boolean {
  return /(?:^|[\s,;"])hex(?:$|[\s,;"])/i.test(text) && /\buwp\b/i.test(text) && !text.includes('|');
}

/** A title may stand above it. */
function headerIndex(lines: Line[]): number {
  return lines.slice(0, LINES_ABOVE_HEADER + 1).findIndex(({ text }) => isHeader(text));
}

/** The format has no quoting, but a spreadsheet that saves it may add some, or use another delimiter. */
function cellsOf(text: string, delimiter: string): string[] {
  const cell = new RegExp(`${delimiter}(?:"((?:[^"]|"")*)"(?=${delimiter}|$)|([^${delimiter}]*))`, 'g');
  return [...`${delimiter}${text}`.matchAll(cell)].map(
    ([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain,
  );
}

function linesOf(text: string, limit?: number): Line[] {
  return text
    .split('\n', limit)
    .map((line, index) => ({
      text: line.slice(0, LONGEST_LINE).replaceAll('\u00a0', ' '),
      number: index + 1,
    }))
    .filter((line) => line.text.trim() !== '' && !/^[#$@]/.test(line.text));
}

export function isTravellerSector(name: string, text: string): boolean {
  const lines = linesOf(text, LINES_SNIFFED);
  const worlds = lines.filter((line) => LEGACY_WORLD.test(line.text));

  return (
    /\.sec$/i.test(name) ||
    (headerIndex(lines) >= 0 && (!/\.md$/i.test(name) || worlds.length > 0)) ||
    (!/\.md$/i.test(name) && worlds.length > 0 && (worlds.length >= 5 || worlds.length * 2 >= lines.length))
  );
}

function worldOf(headings: string[], cells: string[]): World {
  const world: World = { extras: [] };
  headings.forEach((heading, index) => {
    const cell = cells[index]?.trim() ?? '';
    const field = Object.entries(HEADINGS).find(([, names]) =>
      names.includes(heading.trim().toLowerCase()),
    )?.[0];
    if (field) Reflect.set(world, field, cell);
    else if (cell !== '' && cell !== '-') world.extras?.push(`${heading.trim()} ${cell}`);
  });
  return world;
}

function legacyWorld(text: string): World {
  const found = LEGACY_WORLD.exec(text);
  if (!found) return {};
  const rest = text.slice(found.index + found[0].length).trimEnd();
  const [tail = '', zone, pbg, allegiance, stars] = LEGACY_TAIL.exec(rest) ?? [];
  const middle = rest.slice(0, rest.length - tail.length);
  const [base = '', bases] = /^ {1,3}([A-Z0-9*-])(?!\S)/.exec(middle) ?? [];
  const remarks = middle.slice(base.length);
  return {
    name: text.slice(0, found.index),
    hex: found[1],
    profile: found[2],
    bases,
    remarks,
    zone,
    pbg,
    allegiance,
    stars,
  };
}

/** How the file's worlds are read, and the lines that hold them. */
function layoutOf(lines: Line[]): { read: (text: string) => World; rows: Line[] } {
  const start = headerIndex(lines);
  const [header, ruler] = start < 0 ? [] : lines.slice(start);
  const delimiter = ['\t', ';', ','].find((each) => header?.text.includes(each));
  if (header && delimiter) {
    const headings = cellsOf(header.text, delimiter);
    const rows = lines.slice(start + 1).filter(({ text }) => cellsOf(text, delimiter).join('').trim() !== '');
    return { read: (text) => worldOf(headings, cellsOf(text, delimiter)), rows };
  }
  if (header && ruler && isHeader(header.text) && RULER.test(ruler.text)) {
    const starts = [...ruler.text.matchAll(/-+/g)].map(({ index }) => index);
    const cut = (text: string): string[] => starts.map((from, index) => text.slice(from, starts[index + 1]));
    return { read: (text) => worldOf(cut(header.text), cut(text)), rows: lines.slice(start + 2) };
  }
  // A legacy file may begin with any words, such as a key to its columns. A damaged world is not one of them.
  const first = lines.findIndex(({ text }) => /\d{4}\s+\S{5,9}-|[A-Z][\dA-Z]{6}-\w/.test(text));
  return { read: legacyWorld, rows: lines.slice(Math.max(0, first)) };
}

function systemOf(world: World, { text, number }: Line, { t }: Translator): ReadSystem {
  const { profile = '', remarks = '', zone = '', allegiance = '', extras = [] } = world;
  // A spreadsheet drops the leading zero.
  const hex = /^\d{3,4}$/.test(world.hex ?? '') ? Number(world.hex) : 0;
  const place = { column: Math.floor(hex / 100), row: hex % 100 };
  if (!isOnGrid(place) || !IS_PROFILE.test(profile))
    reject('error.sector.line', { line: number, text: text.replace(/\s+/g, ' ').trim().slice(0, 60) });

  const [port = '', size = '', air = '', water = '', people = '', government = '', law = '', , tech = ''] =
    profile;
  const facts = Object.entries({
    Bases: world.bases,
    PBG: world.pbg,
    Stars: world.stars,
    Allegiance: allegiance,
  })
    .filter(([, value]) => value && !/^-+$/.test(value))
    .map(([heading, value]) => `${heading} ${value}`);
  const zoneTag = { A: 'sector.zone.amber', R: 'sector.zone.red' }[zone.toUpperCase()];
  const lines = [
    `${profile}: ${t('sector.profile', { port, size, air, water, people, government, law, tech })}`,
    remarks.trim(),
    [...facts, ...extras].join(' · '),
  ];
  return {
    ...place,
    name: world.name?.trim().replace(/[.+]$/, '').trim() || hexLabel(place),
    tags: [
      ...(zoneTag ? [{ key: zoneTag }] : []),
      ...remarks.split(/\s+/).filter((code) => /^[A-Z][a-z]$/.test(code)),
    ],
    // These stand for no state at all.
    faction: /^(?:[-?X]*|Na(?:[A-Z]\w)?)$/.test(allegiance) ? undefined : allegiance.slice(0, NAME_LIMIT),
    note: lines.filter(Boolean).map((line) => paragraph(line)),
  };
}

export function addTravellerSector(ctx: Context, text: string, words: Translator): Arrival {
  const { read, rows } = layoutOf(linesOf(text));
  checkRoomFor(ctx, rows.length);
  const systems = rows.map((line) => systemOf(read(line.text), line, words));
  return addSector(ctx, systems, [message('import.sector.traveller')]);
}
