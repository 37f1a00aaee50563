import { checkRoomFor, createSystem } from '#rules/common/chart/systems';
import { createPage } from '#rules/common/library/world';
import type { Arrival } from '#rules/common/model/arrival';
import { hexLabel, type Hex } from '#rules/common/model/hexes';
import { wordsOf } from '#rules/common/model/links';
import { nameOf } from '#rules/common/model/lookup';
import { tagger } from '#rules/common/model/tags';
import { systemsOf } from '#rules/common/model/voyage';
import type { Context } from '#rules/core/context';
import { documentSchema, type Block } from '#rules/core/document';
import { parseInput, reject } from '#rules/core/rejection';
import { type Text, message, NAME_LIMIT, type Message } from '#rules/core/words';

export interface ReadSystem extends Hex {
  name: string;
  tags: Text[];
  faction?: string;
  note: Block[];
}

const MOST_TAGS = 30;
const NAMES_LISTED = 8;

export function someNames(names: string[]): string[] {
  return [...names.slice(0, NAMES_LISTED), ...(names.length > NAMES_LISTED ? ['…'] : [])];
}

/** Every system is checked before any is made, so that a preview of a broken file leaves nothing behind. */
function checkHexes(ctx: Context, systems: ReadSystem[]): void {
  const charted = new Map(systemsOf(ctx).map((system) => [hexLabel(system), system]));
  const names = new Map<string, string>();
  for (const system of systems) {
    const [hex, { name }] = [hexLabel(system), system];
    const [first, other] = [names.get(hex), charted.get(hex)];
    if (first !== undefined) reject('error.sector.twice', { first, second: name, hex });
    if (other) reject('error.sector.taken', { name, hex, other });
    names.set(hex, name);
  }
}

export function addSector(ctx: Context, systems: ReadSystem[], remarks: Message[]): Arrival {
  if (systems.length === 0) reject('error.sector.empty');
  checkRoomFor(ctx, systems.length);
  checkHexes(ctx, systems);

  const factions = new Map(
    ctx.store
      .all('faction')
      .flatMap(({ id, name, archived }) => (archived ? [] : [[wordsOf(ctx, name), id] as const])),
  );
  const newcomers = [...new Set(systems.flatMap(({ faction }) => faction ?? []))].filter(
    (name) => !factions.has(name),
  );
  for (const name of newcomers) factions.set(name, createPage(ctx, 'faction', name).id);

  const tag = tagger(ctx);
  const created = systems.map(({ name, column, row, tags, faction = '', note }) => {
    const system = createSystem(ctx, {
      name: name.slice(0, NAME_LIMIT),
      column,
      row,
      factionId: factions.get(faction),
    });
    tag(system.id, tags.slice(0, MOST_TAGS));
    if (note.length > 0) {
      const body = parseInput(documentSchema, { type: 'doc', content: note }, () => name);
      ctx.store.writeNote({ recordId: system.id, audience: 'gm', body });
    }
    return { ...nameOf(system), kind: 'system' as const };
  });
  return {
    created,
    lines: [
      message('import.sector', { count: systems.length }),
      ...(newcomers.length > 0 ? [message('import.sector.factions', { names: someNames(newcomers) })] : []),
      ...remarks,
    ],
  };
}
