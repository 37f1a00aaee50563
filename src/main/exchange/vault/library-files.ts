// The Library as the files of a folder: where each record goes, and what its file says.
import { posix } from 'node:path';
import { rowsOf, tablesOf } from '#rules/common/library/table';
import { writeRange } from '#rules/common/library/table-ranges';
import { linkTo } from '#rules/common/model/links';
import { placesOf } from '#rules/common/model/lookup';
import { tagsOf } from '#rules/common/model/tags';
import type { Context } from '#rules/core/context';
import { linkWords, mapInlines, paragraph, spellOut, type Block, type TableCell } from '#rules/core/document';
import type { Audience } from '#rules/core/store';
import type { Named } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { fileStem } from '../../system/folders';
import { keyOf, stemOf } from './paths';
import { KIND_PROPERTY, writeProperties } from './properties';
import { toMarkdown } from './to-markdown';

const KINDS = ['page', 'faction', 'character', 'place', 'rollTable'] as const;
export type LibraryKind = (typeof KINDS)[number];

export interface LibraryEntry extends Named {
  kind: LibraryKind;
}

/** A link cannot hold these signs. */
function safeStem(name: string): string {
  return fileStem(name.replace(/[#^[\]`%]/g, ' '));
}

export class LibraryFiles {
  readonly entries: LibraryEntry[];
  private readonly ctx: Context;
  private readonly words: Translator;
  private readonly paths = new Map<number, string>();
  private readonly byPath = new Map<string, LibraryEntry>();
  /** How many files have each name. */
  private readonly namesakes = new Map<string, number>();

  constructor(ctx: Context, words: Translator) {
    const { store } = ctx;
    const ofKind = (kind: LibraryKind, records: (Named & { archived: boolean })[]): LibraryEntry[] =>
      records.flatMap(({ id, name, archived }) => (archived ? [] : { id, name, kind }));
    this.ctx = ctx;
    this.words = words;
    this.entries = [
      ...ofKind('page', store.all('page')),
      ...ofKind('faction', store.all('faction')),
      ...ofKind('character', [
        ...store.where('character', 'type', 'player'),
        ...store.where('character', 'type', 'npc'),
      ]),
      ...ofKind('place', placesOf(ctx)),
      ...ofKind('rollTable', tablesOf(ctx)),
    ];
    const sources = new Map(
      store.all('noteImport').map(({ recordId, path }) => [recordId, posix.dirname(path)]),
    );
    const copies = new Map<string, number>();
    for (const entry of this.entries) {
      const usual =
        entry.kind === 'page'
          ? '.'
          : words.t(entry.kind === 'rollTable' ? 'library.shelf.tables' : `library.kinds.${entry.kind}`);
      const folders = (sources.get(entry.id) ?? usual)
        .split('/')
        .flatMap((part) => (part === '.' ? [] : safeStem(part)));
      const wanted = [...folders, safeStem(words.say(entry.name))].join('/');
      let [copy, path] = [copies.get(keyOf(wanted)) ?? 1, `${wanted}.md`];
      while (this.byPath.has(keyOf(path))) path = `${wanted} ${++copy}.md`;
      copies.set(keyOf(wanted), copy);
      this.paths.set(entry.id, path);
      this.byPath.set(keyOf(path), entry);
      const name = keyOf(posix.basename(path));
      this.namesakes.set(name, (this.namesakes.get(name) ?? 0) + 1);
    }
  }

  at(path: string): LibraryEntry | undefined {
    return this.byPath.get(keyOf(path));
  }

  /** Even of a record that was removed. */
  entryOf(id: number): LibraryEntry | undefined {
    const kind = KINDS.find((each) => each === this.ctx.store.kindOf(id));
    return kind && { id, kind, name: this.ctx.store.get(kind, id).name };
  }

  pathOf(id: number): string {
    return this.paths.get(id) ?? '';
  }

  /** Whether a file is as it was exported, whatever its pictures are called. */
  isAsExported(id: number, text: string): boolean {
    const entry = this.at(this.pathOf(id));
    const bare = (each: string): string => each.replace(/(\[\[[\da-f]{16})\.\w+\]\]/g, '$1]]');
    return entry !== undefined && bare(this.textOf(entry, (hash) => pictureStem(hash))) === bare(text);
  }

  /** `fileOf` names the file of a picture. The GM's note goes last, as a comment. */
  textOf({ id, kind, name }: LibraryEntry, fileOf: (hash: string) => string): string {
    const { ctx, words } = this;
    const tags = tagsOf(ctx, id).map(words.say);
    const record = ctx.store.get(kind, id);
    const title = words.say(name);
    const names = {
      linkTo: (other: number): string => this.linkTo(other),
      fileOf,
      tags: new Set(tags.map((tag) => tag.toLowerCase())),
    };
    const sheet = toMarkdown('dice' in record ? [this.table(id, record.dice)] : this.note(id, 'sheet'), {
      ...names,
      isComment: false,
    });
    const gm = toMarkdown(this.note(id, 'gm'), { ...names, isComment: true });
    const properties = writeProperties({
      [KIND_PROPERTY]: kind,
      title: title === stemOf(this.pathOf(id)) ? undefined : title,
      tags: tags.length > 0 ? tags : undefined,
      portrait: 'portrait' in record && record.portrait ? `[[${fileOf(record.portrait)}]]` : undefined,
    });
    return [properties, ...(sheet ? [`${sheet}\n`] : []), ...(gm ? [`%%\n${gm}\n%%\n`] : [])].join('\n');
  }

  private linkTo(id: number): string {
    const path = this.pathOf(id);
    const isAlone = this.namesakes.get(keyOf(posix.basename(path))) === 1;
    const target = isAlone ? posix.basename(path) : path.includes('/') ? path : `/${path}`;
    // A name may itself end like a file's.
    return /\.\w+\.md$/.test(target) ? target : target.slice(0, -'.md'.length);
  }

  /** A link to what has no file, such as an item, becomes its name. */
  private note(id: number, audience: Audience): Block[] {
    const { ctx, words } = this;
    return mapInlines(spellOut(ctx.store.note(id, audience), words.say), (inline) =>
      inline.type === 'mention' && !this.paths.has(inline.attrs.id)
        ? linkWords(inline.attrs, words.say(linkTo(ctx, inline.attrs.id) ?? ''))
        : [inline],
    ).content;
  }

  private table(id: number, dice: string): Block {
    const { t, say } = this.words;
    const lines = [
      [dice, t('field.result')],
      ...rowsOf(this.ctx, id).map((row) => [writeRange(row), say(row.text)]),
    ];
    const cell = (text: string, line: number): TableCell => ({
      type: line === 0 ? 'tableHeader' : 'tableCell',
      content: [paragraph(text)],
    });
    return {
      type: 'table',
      content: lines.map((texts, line) => ({
        type: 'tableRow',
        content: texts.map((text) => cell(text, line)),
      })),
    };
  }
}

export function pictureStem(hash: string): string {
  return hash.slice(0, 16);
}
