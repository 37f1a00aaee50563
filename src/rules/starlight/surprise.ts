import { z } from 'zod';
import { getEncounter } from '../common/encounters/encounter';
import { canAct, combatantsOf } from '../common/model/combatants';
import { nameOf } from '../common/model/lookup';
import type { Character, Encounter } from '../common/model/records';
import type { Context } from '../core/context';
import { command, query } from '../core/operation';
import { idSchema } from '../core/records';
import { reject } from '../core/rejection';
import { content, message, type Named } from '../core/words';
import { contestOdds, rollContest, type Contestant } from './contest';
import { checkShape, figuresOf, PLAIN, poolOf, shapeSchema, type PoolFigures } from './pool';
import { professionsOf, shippedProfession, type HeldProfession, type Profession } from './professions';
import { rangeName, setAllRanges } from './ranges';
import { battleOf, RANGES, setBattle, statsOf, type Range, type Side } from './stats';
import { woundPenalty } from './task';
import { isWounded } from './wounds';

const HELPFUL: (Profession | undefined)[] = ['guard', 'tactician', 'leader'];

/** The perks are those of the side's best in Stealth. The profession is that of `helperId`, if there is one. */
const sideSchema = shapeSchema.extend({ helperId: idSchema.optional() });
export type SideShape = z.output<typeof sideSchema>;

const surpriseInput = z.strictObject({ crew: sideSchema.optional(), enemy: sideSchema.optional() });
type Shapes = z.output<typeof surpriseInput>;

interface Help extends HeldProfession {
  helperId: number;
}

interface SideRoll extends Contestant {
  /** Every profession on the side, and the one that is rolled. */
  helps: Help[];
  help: Help | null;
}

interface SideOdds extends PoolFigures, Pick<SideRoll, 'helps' | 'help'> {
  scout: Named;
}

function membersOf(ctx: Context, encounter: Encounter, side: Side): Character[] {
  return combatantsOf(ctx, encounter).flatMap((each) =>
    each.fighter.side === side && canAct(each) ? each.who : [],
  );
}

function sideRoll(ctx: Context, encounter: Encounter, side: Side, shape: SideShape = PLAIN): SideRoll {
  const members = membersOf(ctx, encounter, side);
  const [scout = reject(`error.starlight.emptySide.${side}`)] = members.toSorted(
    (a, b) => statsOf(b).stealth - statsOf(a).stealth || Number(isWounded(a)) - Number(isWounded(b)),
  );
  const helps = members
    .flatMap((who) => professionsOf(statsOf(who)).map((held) => ({ ...held, helperId: who.id })))
    .toSorted((a, b) => b.sides - a.sides);
  const help =
    helps.find(({ helperId, slot, name }) =>
      shape.profession === undefined
        ? HELPFUL.includes(shippedProfession(name))
        : slot === shape.profession && helperId === (shape.helperId ?? scout.id),
    ) ?? null;
  const pool = poolOf(ctx, scout, 'stealth', { ...shape, profession: undefined }, { usual: help });
  const helper = members.find(({ id }) => id === help?.helperId);
  return {
    name: content(`starlight.side.${side}`),
    pool,
    wound: woundPenalty(scout, shape),
    helper,
    helps,
    help,
  };
}

function bothSides(ctx: Context, encounter: Encounter, { crew, enemy }: Shapes): [SideRoll, SideRoll] {
  return [sideRoll(ctx, encounter, 'crew', crew), sideRoll(ctx, encounter, 'enemy', enemy)];
}

function checkSide(ctx: Context, { pool, help }: SideRoll, shape: SideShape = PLAIN): void {
  checkShape(ctx, pool.who, { ...shape, profession: undefined });
  const { profession = 'none' } = shape;
  if (profession !== 'none' && !help) reject('error.starlight.noHelper');
}

export function suggestedRange(margin: number): Range | null {
  return RANGES[Math.min(margin, RANGES.length) - 1] ?? null;
}

function rollSurprise(
  ctx: Context,
  encounter: Encounter,
  shapes: Shapes,
): { side: Side | null; margin: number; range: Range | null } {
  const [crew, enemy] = bothSides(ctx, encounter, shapes);
  checkSide(ctx, crew, shapes.crew);
  checkSide(ctx, enemy, shapes.enemy);
  const { winner, margin, working } = rollContest(ctx, 'surprise', crew, enemy);
  const side = winner === 'tie' ? null : winner === 'first' ? 'crew' : 'enemy';
  // An earlier roll is taken back, but those whom the GM has hidden stay so.
  const { surpriseBy: earlier } = battleOf(encounter);
  for (const { fighter } of combatantsOf(ctx, encounter).filter(canAct))
    if (fighter.side === side || fighter.side === earlier)
      ctx.store.update('fighter', fighter.id, { hidden: fighter.side === side });
  setBattle(ctx, encounter.id, {
    battleStage: 'range',
    surpriseBy: side,
    surpriseMargin: margin,
    firstSide: side,
  });
  if (encounter.turnId !== null) ctx.store.update('encounter', encounter.id, { turnId: null });
  ctx.title = message('starlight.stage.surprise');
  ctx.log(`event.fight.starlight.surprise.${side ?? 'none'}`, { working });

  const range = suggestedRange(margin);
  if (range) {
    setAllRanges(ctx, encounter, range);
    ctx.log('event.fight.starlight.rangeSuggested', { margin, range: rangeName(range) });
  }
  return { side, margin, range };
}

export const surpriseOperations = {
  'starlight.surprise': command({
    about:
      "Rolls surprise in the running encounter: each side's best Stealth and its best Guard, Tactician or Leader, unless `profession` and `helperId` name another. The winners are hidden and go first, and the margin sets the range. Prompt: `surprise`, the crew's dice first. Result: `side`, `margin`, `range`.",
    input: surpriseInput,
    run: (ctx, shapes) => rollSurprise(ctx, getEncounter(ctx), shapes),
  }),
  'starlight.surpriseOdds': query({
    about:
      'For `starlight.surprise`: the `scout`, profession, `dice` and exact `chance` of each side, and that of a `tie`.',
    input: surpriseInput,
    run(ctx, shapes) {
      const encounter = getEncounter(ctx);
      const [crew, enemy] = bothSides(ctx, encounter, shapes);
      const { first, tie, second } = contestOdds(crew, enemy);
      const figures = ({ pool, helps, help }: SideRoll): SideOdds => ({
        scout: nameOf(pool.who),
        ...figuresOf(pool),
        helps,
        help,
      });
      return { crew: { ...figures(crew), chance: first }, enemy: { ...figures(enemy), chance: second }, tie };
    },
  }),
};
