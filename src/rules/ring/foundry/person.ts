import { STAGE } from '../../common/air/tank';
import { createCharacter } from '../../common/crew/character';
import { wearEquippedSuit } from '../../common/exchange/character-file';
import { given } from '../../common/model/edit';
import { itemsOf } from '../../common/model/lookup';
import type { Character } from '../../common/model/records';
import { warnIfOverloaded } from '../../common/stock/load';
import { moveGoods } from '../../common/stock/stock';
import type { Context } from '../../core/context';
import { message, NAME_LIMIT } from '../../core/words';
import { defenseOf } from '../defense';
import { addMark, findMark, TABLE_ROWS } from '../marks';
import { ABILITIES, HOLOS, setStats, statsOf, type CharacterStats } from '../stats';
import { lettersOf, type FoundryDocument } from './document';
import { addGear, GEAR_TYPES } from './gear';

function statsFrom(actor: FoundryDocument): Partial<CharacterStats> {
  // The most Void Points that one can hold is a rule here, not a field.
  return given({
    ...Object.fromEntries(ABILITIES.map((name) => [name, actor.number(`abilities.${name}`, -99, 99)])),
    voidPoints: actor.number('voidPoints.value', 0, 99),
    debt: actor.number('debt'),
    experience: actor.number('xp'),
    morale: actor.number('morale', 0, 99),
    fixedDefense: actor.type === 'npc' ? actor.number('defenseRating', 0, 99) : undefined,
    background: actor.text('background'),
    drive: actor.text('drive'),
    looks: actor.text('looks'),
  });
}

/** Foundry counts air on the person, and we count it in the suit. */
function fillSuit(ctx: Context, id: number, actor: FoundryDocument): void {
  const [stages, most] = [actor.number('lifeSupport.value', 0, 999), actor.number('lifeSupport.max', 0, 999)];
  if (stages === undefined) return;
  const suits = itemsOf(ctx, id).filter((item) => item.role === 'suit');
  const suit = suits.find((each) => each.equipped) ?? suits[0];
  if (!suit) return actor.keep('lifeSupport', most ? `${stages}/${most}` : String(stages));
  ctx.store.update('item', suit.id, { air: stages * STAGE, airMax: most ? most * STAGE : undefined });
  actor.lines.push(message('ring.foundry.air', { what: suit, air: { span: stages * STAGE } }));
}

/** Foundry shows one figure, which counts armour against either kind of attack. */
function compareDefense(ctx: Context, id: number, actor: FoundryDocument): void {
  const stored = actor.number('defenseRating', 0, 99);
  const who = ctx.store.get('character', id);
  const [melee, ranged] = [defenseOf(ctx, who, 'melee').total, defenseOf(ctx, who, 'ranged').total];
  if (stored !== undefined && (stored !== melee || stored !== ranged))
    actor.lines.push(message('ring.foundry.defense', { stored, melee, ranged }));
}

/** What the system calls the mutations whose names are not ours. */
const MUTATION_ROWS = new Map(
  Object.entries({
    techtalker: 7,
    magnetic: 8,
    augmentedperception: 9,
    symbiotic: 10,
    linked: 11,
    apacbridge: 12,
    thermalconduit: 13,
    boostedmetabolism: 16,
    vibrationdamperskin: 17,
    cosmicsomatotherapysystem: 18,
    feedbackloop: 19,
    blackholemonster: 20,
  }),
);

function mutationRow(ctx: Context, name: string): number | undefined {
  const letters = lettersOf(name);
  return (
    MUTATION_ROWS.get(letters) ??
    Array.from({ length: TABLE_ROWS }, (_, index) => index + 1).find((row) =>
      ctx.store.wordings({ key: `ring.mutationName.${row}` }).some((each) => lettersOf(each) === letters),
    )
  );
}

/** An origin, a benefit or a mutation fills the field that we have for it, if any. Its words go to the notes. */
function addTrait(ctx: Context, id: number, actor: FoundryDocument, trait: FoundryDocument): void {
  const who = ctx.store.get('character', id);
  const row = trait.type === 'cosmicMutation' ? mutationRow(ctx, trait.name) : undefined;
  if (row !== undefined && !findMark(ctx, id, 'mutation', row)) {
    addMark(ctx, who, 'mutation', row);
    actor.lines.push(message('ring.foundry.mutation', { name: trait.name }));
  }
  if (trait.type === 'origin' && statsOf(who).origin === '') setStats(ctx, id, { origin: trait.name });
  actor.keepItem(trait);
}

export function addPerson(
  ctx: Context,
  actor: FoundryDocument,
  items: FoundryDocument[],
  placeId: number | undefined,
): Character {
  const isPlayer = actor.type === 'character';
  const player = actor.text('playerName');
  if (player.length > NAME_LIMIT) actor.keep('playerName', player);
  const { id } = createCharacter(ctx, {
    name: actor.name,
    type: isPlayer ? 'player' : 'npc',
    player: player.slice(0, NAME_LIMIT),
    health: actor.number('hitPoints.value'),
    healthMax: actor.number('hitPoints.max') || undefined,
    placeId,
    stats: statsFrom(actor),
  });
  for (const item of items) {
    if (GEAR_TYPES.includes(item.type)) addGear(ctx, id, item);
    else addTrait(ctx, id, actor, item);
  }
  wearEquippedSuit(ctx, id);
  fillSuit(ctx, id, actor);
  moveGoods(ctx, { good: HOLOS, quantity: actor.number('holos') ?? 0, toId: id, reason: 'found' });
  if (isPlayer) compareDefense(ctx, id, actor);
  ctx.store.writeNote({ recordId: id, audience: isPlayer ? 'sheet' : 'gm', body: actor.notes() });
  warnIfOverloaded(ctx, id);
  return ctx.store.get('character', id);
}
