// The whole campaign as one document: all of it for the GM, or what the players have been shown.
import { sceneOf } from '#rules/common/features';
import { tablesOf } from '#rules/common/library/table';
import { openEncounters } from '#rules/common/model/combatants';
import { liveJobs, titleOf, workDone, workInAll } from '#rules/common/model/job';
import { lineUpOf } from '#rules/common/model/line-up';
import { linkTo } from '#rules/common/model/links';
import { campaignOf, crewOf, placesOf } from '#rules/common/model/lookup';
import { isOwn, isShown, noteForPlayers } from '#rules/common/model/secrecy';
import { PRESENTABLE } from '#rules/common/players/handout';
import { labelOf } from '#rules/common/prep/lines';
import { linesOf, plansOf } from '#rules/common/prep/plans';
import { LINE_TYPES, type Plan } from '#rules/common/prep/records';
import { profileOf } from '#rules/common/profiles/profile';
import type { Context } from '#rules/core/context';
import {
  inlinesOf,
  isBlank,
  linkWords,
  mapInlines,
  spellOut,
  type Block,
  type NoteBody,
} from '#rules/core/document';
import type { Named, Param, WordKey } from '#rules/core/words';
import type { Translator } from '#words/translator';
import type { Campaign } from '../campaign/campaign';
import { readJournal } from '../campaign/journal';
import { journalBlocks, list, section, statusBlocks, title } from './blocks';

class Book {
  readonly ctx: Context;
  readonly words: Translator;

  constructor(ctx: Context, words: Translator) {
    this.ctx = ctx;
    this.words = words;
  }

  lines(lines: Param[]): Block[] {
    return list(lines.map((line) => inlinesOf(this.words.say(line))));
  }

  note(body: NoteBody): Block[] {
    if (isBlank(body)) return [];
    const { say } = this.words;
    const spelt = mapInlines(spellOut(body, say), (inline) =>
      inline.type === 'mention'
        ? linkWords(inline.attrs, say(linkTo(this.ctx, inline.attrs.id) ?? ''))
        : [inline],
    );
    // A note's own headings go below the record's.
    return spelt.content.map((block) =>
      block.type === 'heading' ? { ...block, attrs: { level: 3 } } : block,
    );
  }

  secretNote(id: number): Block[] {
    const content = this.note(this.ctx.store.note(id, 'gm'));
    return content.length > 0 ? [{ type: 'blockquote', content }] : [];
  }

  chapter<Each extends Named>(heading: WordKey, records: Each[], body: (record: Each) => Block[]): Block[] {
    const { t, say } = this.words;
    return section(
      2,
      t(heading),
      records.flatMap((record) => [title(3, say(record.name)), ...body(record)]),
    );
  }
}

function planBlocks(book: Book, plan: Plan): Block[] {
  const { ctx, words } = book;
  const lines = linesOf(ctx, plan.id).toSorted(
    (a, b) => LINE_TYPES.indexOf(a.type) - LINE_TYPES.indexOf(b.type),
  );
  return [
    ...book.note(ctx.store.note(plan.id, 'sheet')),
    ...lines.flatMap((line) => {
      const encounter = ctx.store.find('encounter', line.targetId);
      const details = [
        labelOf(ctx, line),
        ...(line.seconds > 0 ? [{ span: line.seconds }] : []),
        ...(encounter ? lineUpOf(ctx, encounter) : []),
      ];
      return [
        ...book.lines([
          `${line.done ? '☑' : '☐'} ${words.t(`prep.type.${line.type}`)}: ${words.say(details)}`,
        ]),
        ...book.secretNote(line.id),
      ];
    }),
    ...book.secretNote(plan.id),
  ];
}

export function wholeBook(campaign: Campaign, words: Translator): Block[] {
  const ctx = campaign.context();
  const book = new Book(ctx, words);
  const { t, say, moment } = words;
  const entry = ({ id }: Named): Block[] => [
    ...book.lines(profileOf(ctx, id)),
    ...book.note(ctx.store.note(id, 'sheet')),
    ...book.secretNote(id),
  ];
  const live = (kind: 'page' | 'faction'): Named[] => ctx.store.all(kind).filter(({ archived }) => !archived);
  const events = readJournal(campaign, { limit: Number.MAX_SAFE_INTEGER }).toReversed();
  return [
    title(1, `${say(campaignOf(ctx).name)} · ${moment(ctx.now)}`),
    ...book.chapter('screen.party', crewOf(ctx), entry),
    ...book.chapter('ship.list', placesOf(ctx), entry),
    ...section(
      2,
      t('screen.jobs'),
      book.lines(
        liveJobs(ctx).map((job) =>
          t('recap.job', {
            job: titleOf(ctx, job),
            span: { span: workInAll(ctx, job) - workDone(ctx, job) },
          }),
        ),
      ),
    ),
    ...section(
      2,
      t('countdown.title'),
      book.lines(
        ctx.store
          .all('countdown')
          .map((what) => t('attention.countdown', { what, span: { span: what.due - ctx.now } })),
      ),
    ),
    ...book.chapter('screen.encounter', openEncounters(ctx), (encounter) =>
      book.lines(lineUpOf(ctx, encounter).map(({ name, value, max }) => `${say(name)} ${value}/${max}`)),
    ),
    ...book.chapter('screen.prep', plansOf(ctx), (plan) => planBlocks(book, plan)),
    ...book.chapter('screen.library', [...live('faction'), ...live('page'), ...tablesOf(ctx)], entry),
    ...section(2, t('screen.journal'), journalBlocks(events, words)),
  ];
}

/** The journal is left out: it is the GM's, and the players' history is in the recaps. */
export function playersBook(ctx: Context, words: Translator): Block[] {
  const book = new Book(ctx, words);
  const own = [...crewOf(ctx), ...placesOf(ctx)].filter(({ id }) => isOwn(ctx, id));
  const shown = ctx.store
    .all('disclosure')
    .flatMap(({ subjectId: id }) =>
      ctx.store.kindOf(id) === 'countdown' || own.some((each) => each.id === id)
        ? []
        : ctx.store.getAny(PRESENTABLE, id),
    )
    .filter(({ archived }) => !archived);
  const note = ({ id }: Named): Block[] => book.note(noteForPlayers(ctx, id));
  return [
    title(1, words.say(campaignOf(ctx).name)),
    ...statusBlocks(sceneOf(ctx), words),
    ...book.chapter('screen.party', own, (each) => [...book.lines(profileOf(ctx, each.id)), ...note(each)]),
    ...book.chapter(
      'prep.recaps',
      plansOf(ctx).filter(({ id }) => isShown(ctx, id)),
      note,
    ),
    ...book.chapter(
      'players.shown',
      shown.filter(({ id }) => ctx.store.kindOf(id) !== 'plan'),
      note,
    ),
  ];
}
