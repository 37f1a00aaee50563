import { z } from 'zod';
import type { Context } from '../../core/context';
import type { NoteBody } from '../../core/document';
import { view } from '../../core/operation';
import { idSchema } from '../../core/records';
import { isSame } from '../../core/store';
import { message, type Message, type Named, type Param } from '../../core/words';
import { lineUpOf } from '../model/line-up';
import { linkTo, type RecordLink } from '../model/links';
import { crewOf } from '../model/lookup';
import type { Encounter } from '../model/records';
import { ownVessels } from '../model/ship';
import { describeSpot } from '../model/spots';
import { named } from '../model/telling';
import { profileOf } from '../profiles/profile';
import { labelOf } from './lines';
import { linesOf } from './plans';
import type { PlanLine } from './records';

export interface LineView extends PlanLine {
  label: Param;
  link: RecordLink | null;
  encounter: { state: Encounter['state']; enemies: Named[]; spot: Message } | null;
  note: NoteBody;
}

export interface StatBlock {
  /** Alike foes share one. */
  names: Named[];
  lines: Param[];
  /** The note for players, which the GM reads out or hands over. */
  handout: NoteBody;
  note: NoteBody;
}

function lineView(ctx: Context, line: PlanLine): LineView {
  const encounter = ctx.store.find('encounter', line.targetId);
  const enemies = encounter ? lineUpOf(ctx, encounter).filter(({ side }) => side === 'enemy') : [];
  return {
    ...line,
    label: labelOf(ctx, line),
    link: linkTo(ctx, line.targetId ?? undefined) ?? null,
    encounter: encounter
      ? {
          state: encounter.state,
          spot: describeSpot(ctx, encounter),
          enemies: enemies.map(({ id, name }) => ({ id, name })),
        }
      : null,
    note: ctx.store.note(line.id, 'gm'),
  };
}

function statBlocks(ctx: Context, records: Named[]): StatBlock[] {
  const blocks: StatBlock[] = [];
  for (const { id, name } of records) {
    const own = {
      lines: profileOf(ctx, id).map(named),
      handout: ctx.store.note(id, 'sheet'),
      note: ctx.store.note(id, 'gm'),
    };
    const alike = blocks.find(
      ({ lines, handout, note }) => own.lines.length > 0 && isSame({ lines, handout, note }, own),
    );
    if (alike) alike.names.push({ id, name });
    else blocks.push({ names: [{ id, name }], ...own });
  }
  return blocks;
}

const one = z.strictObject({ id: idSchema });

export const prepViews = {
  'view.plans': view({
    about: 'The plans that are in use, and `alsoId` even if it was removed.',
    input: z.strictObject({ alsoId: idSchema.optional() }),
    run: (ctx, { alsoId }) => ctx.store.all('plan').filter(({ id, archived }) => !archived || id === alsoId),
  }),
  'view.plan': view({
    about: 'One plan with its lines in order.',
    input: one,
    run: (ctx, { id }) => ({
      ...ctx.store.get('plan', id),
      lines: linesOf(ctx, id).map((line) => lineView(ctx, line)),
    }),
  }),
  'view.prepPack': view({
    about: "The stat blocks of a plan's encounters and links, and those of the party.",
    input: one,
    run(ctx, { id }) {
      const lines = linesOf(ctx, id).map((line) => lineView(ctx, line));
      const links = lines.flatMap(({ type, link }) => (type === 'link' && link) || []);
      const vessels = ownVessels(ctx);
      return [
        ...lines.flatMap(({ label, encounter }) =>
          encounter ? { title: label, blocks: statBlocks(ctx, encounter.enemies) } : [],
        ),
        { title: message('prep.section.link'), blocks: statBlocks(ctx, links) },
        {
          title: message('screen.party'),
          blocks: [...crewOf(ctx).filter(({ type }) => type === 'player'), ...vessels].flatMap((each) =>
            statBlocks(ctx, [each]),
          ),
        },
      ].filter(({ blocks }) => blocks.length > 0);
    },
  }),
};
