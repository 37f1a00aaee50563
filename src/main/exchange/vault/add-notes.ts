// Makes pages of a folder of Markdown, or brings up to date those that it made before.
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import { cellsIn, tablesIn } from '#rules/common/library/note-tables';
import type { NoteImport } from '#rules/common/library/records';
import { addTable, setRows } from '#rules/common/library/table';
import { readCells } from '#rules/common/library/table-cells';
import { createPage, MOST_TAGS } from '#rules/common/library/world';
import type { Arrival } from '#rules/common/model/arrival';
import { isKnown } from '#rules/common/model/secrecy';
import { tagger, tagsOf } from '#rules/common/model/tags';
import type { Context } from '#rules/core/context';
import { isDocument, lengthOf, type NoteBody } from '#rules/core/document';
import { sum } from '#rules/core/prompts';
import { locating, reject, Rejection } from '#rules/core/rejection';
import { AUDIENCES, type Audience } from '#rules/core/store';
import { message, NAME_LIMIT, PROSE_LIMIT, type Named } from '#rules/core/words';
import type { Translator } from '#words/translator';
import { digestOf } from '../../storage/imported-notes';
import { report } from '../../system/progress';
import { decode } from '../decode';
import { tidy } from '../tidy';
import type { PackedFile } from '../zip';
import { earlierImports } from './earlier';
import { isNote, type Folder } from './folder';
import { LibraryFiles, type LibraryKind } from './library-files';
import { Links } from './links';
import { keyOf, PathIndex, stemOf } from './paths';
import { KIND_PROPERTY, splitProperties, type Properties } from './properties';
import { readNoteFile, type ReadNote } from './read-note';
import { Remarks } from './remarks';

interface Source {
  file: PackedFile;
  text: string;
  properties: Properties;
}

interface Target extends Named {
  kind: LibraryKind;
  isNew: boolean;
  earlier?: NoteImport;
}

/** Markup and pictures that are written into a note take more room than its words. */
const LARGEST_NOTE = 2 * MEGABYTE;

function isTooLong({ sheet, gm }: ReadNote): boolean {
  return [sheet, gm].some((body) => isDocument(body) && lengthOf(body) > PROSE_LIMIT);
}

/** It has to be known before the pages are made, so a long file is read twice. */
function fits({ file, text, properties }: Source): boolean {
  if (text.length < PROSE_LIMIT / 4) return true;
  if (text.replace(/;base64,[\w+/=]+/g, '').length > 4 * PROSE_LIMIT) return false;
  return !isTooLong(
    readNoteFile(file.path, properties, {
      follow: ({ target, label }) => `${label} (${target.slice(0, 200)})`,
    }),
  );
}

function readSources(files: PackedFile[], remarks: Remarks): Source[] {
  const notes = files.filter(({ path }) => isNote(path)).toSorted((a, b) => (a.path < b.path ? -1 : 1));
  if (notes.length === 0) reject('error.import.noNotes');
  if (notes.length > LIMITS.notes) reject('error.limit.notes', { limit: LIMITS.notes });
  const limit = LIMITS.notesMegabytes;
  if (sum(notes.map(({ size }) => size)) > limit * MEGABYTE) reject('error.limit.notesSize', { limit });
  const sources = notes.flatMap((file) => {
    const bytes =
      file.size > LARGEST_NOTE
        ? undefined
        : locating(
            (reason) => message('error.import.inFile', { name: file.path, reason }),
            () => file.read(),
          );
    try {
      const text = bytes && tidy(decode(bytes));
      const source = text === undefined ? undefined : { file, text, properties: splitProperties(text) };
      if (source && fits(source)) return source;
      remarks.add('tooLong', file.path);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      remarks.add('notText', file.path);
    }
    return [];
  });
  const [reason] = remarks.lines();
  if (sources.length === 0 && reason) throw new Rejection(reason);
  return sources;
}

function create(ctx: Context, { file, properties: { values } }: Source, remarks: Remarks): Target {
  const [was] = values.get(KIND_PROPERTY) ?? [];
  const title = (was && values.get('title')?.[0]) ?? stemOf(file.path);
  const name = title.trim().slice(0, NAME_LIMIT).toWellFormed() || file.path.slice(-NAME_LIMIT);
  if (was === 'rollTable')
    return { ...addTable(ctx, { name, rows: [{ low: 1, high: 1, text: '' }] }), kind: was, isNew: true };
  if (was === 'character' || was === 'place') remarks.add('asPages', name);
  const kind = was === 'faction' ? was : 'page';
  return { ...createPage(ctx, kind, name), kind, isNew: true };
}

/** A roll table is exported as the one table in its file. */
function setTable(ctx: Context, id: number, body: NoteBody, { say }: Translator): void {
  const { dice, rows } = readCells(cellsIn(tablesIn(body)[0] ?? reject('error.table.notInNote'), say));
  setRows(ctx, id, rows);
  ctx.store.update('rollTable', id, { dice });
}

/** Whether both the file and the note have changed since the last import. */
function losesEdits(ctx: Context, { id, earlier }: Target, audience: Audience, body: NoteBody): boolean {
  if (!earlier) return false;
  const digests = [earlier[`${audience}After`], digestOf(ctx.store.note(id, audience)), digestOf(body)];
  return new Set(digests).size === digests.length;
}

/** A note is replaced only if the file has something new for it. Says whether anything was written. */
function writeNotes(
  ctx: Context,
  { id, isNew, earlier }: Target,
  { sheet, gm, tags }: ReadNote,
  source: Pick<NoteImport, 'folder' | 'path'>,
): boolean {
  function write(
    audience: Audience,
    body: NoteBody,
    unchanged?: string,
  ): [before: string | null, after: string] {
    const [before, after] = [isNew ? '' : digestOf(ctx.store.note(id, audience)), digestOf(body)];
    if (after === before || after === unchanged) return [null, after];
    ctx.store.writeNote({ recordId: id, audience, body });
    return [isNew ? null : before, after];
  }
  const [[sheetBefore, sheetAfter], [gmBefore, gmAfter]] = [
    write('sheet', sheet, earlier?.sheetAfter),
    write('gm', gm, earlier?.gmAfter),
  ];
  const fields = { ...source, tags: tags.join('\n'), sheetBefore, sheetAfter, gmBefore, gmAfter };
  const isChanged = isNew || sheetBefore !== null || gmBefore !== null || fields.tags !== earlier?.tags;
  if (isChanged || source.path !== earlier?.path || gmAfter !== earlier.gmAfter)
    ctx.store.create('noteImport', { recordId: id, ...fields });
  return isChanged;
}

/** The pictures that the notes use are added to `pictureFiles`, to be stored if the whole import succeeds. */
export function addNotes(
  ctx: Context,
  folder: Folder,
  words: Translator,
  pictureFiles: Set<PackedFile>,
): Arrival {
  const remarks = new Remarks();
  const files = folder.files.filter(({ isLink }) => !isLink);
  const sources = readSources(files, remarks);
  const library = new LibraryFiles(ctx, words);
  const earlier = earlierImports(
    ctx,
    folder.name,
    sources.map(({ file }) => file.path),
  );
  const links = new Links(
    new PathIndex(files, folder.name),
    new Map(library.entries.map((entry) => [keyOf(words.say(entry.name)), entry])),
    remarks,
  );
  const taken = new Set<number>();

  const targets = sources.map((source): Target => {
    const { path } = source.file;
    const [was] = source.properties.values.get(KIND_PROPERTY) ?? [];
    const [exported, imported] = [library.at(path), earlier.imports.get(path)];
    const known =
      exported && exported.kind === was ? exported : imported && library.entryOf(imported.recordId);
    const target =
      known && !taken.has(known.id)
        ? { ...known, isNew: false, earlier: known.id === imported?.recordId ? imported : undefined }
        : create(ctx, source, remarks);
    taken.add(target.id);
    links.records.set(source.file, target);
    return target;
  });

  const setTags = tagger(ctx);
  const tally = { updated: 0, same: 0 };
  const created: Arrival['created'] = [];
  function bringIn({ file: { path }, text, properties }: Source, target: Target): void {
    const { id, name, kind, isNew } = target;
    if (!isNew && properties.values.has(KIND_PROPERTY) && library.isAsExported(id, text)) {
      tally.same++;
      return;
    }
    const note = readNoteFile(path, properties, {
      follow: (link) => links.follow(link, path),
      notice: (change) => remarks.add(change, stemOf(path)),
    });
    if (isTooLong(note)) reject('error.input.tooLong', { field: { field: 'notes' }, limit: PROSE_LIMIT });
    if (note.hasSecrets) remarks.add('secrets', stemOf(path));
    if (properties.broken) remarks.add('brokenProperties', stemOf(path));
    for (const key of note.listed) remarks.add('listed', key);
    const before = ctx.store.get(kind, id);
    if (kind === 'rollTable') setTable(ctx, id, note.sheet, words);
    else {
      const old = new Set(target.earlier?.tags.toLowerCase().split('\n'));
      const own =
        isNew || !target.earlier
          ? []
          : tagsOf(ctx, id).filter((tag) => !old.has(words.say(tag).toLowerCase()));
      setTags(id, [...own, ...note.tags].slice(0, MOST_TAGS));
      ctx.store.update(kind, id, {
        portrait: note.portrait,
        ...((kind === 'page' || kind === 'faction') && { archived: false }),
      });
    }
    if (
      kind !== 'rollTable' &&
      AUDIENCES.some((audience) => losesEdits(ctx, target, audience, note[audience]))
    )
      remarks.add('editedHere', words.say(name));
    const isWritten = writeNotes(ctx, target, kind === 'rollTable' ? { ...note, sheet: '' } : note, {
      folder: earlier.folder,
      path,
    });
    if (isNew) return void created.push({ id, name, kind });
    const isChanged = isWritten || ctx.store.get(kind, id) !== before || kind === 'rollTable';
    tally[isChanged ? 'updated' : 'same']++;
    if (isChanged && isKnown(ctx, id)) remarks.add('known', words.say(name));
  }
  sources.forEach((source, index) => {
    report('reading', index, sources.length);
    const target = targets[index];
    if (target)
      locating(
        (reason) => message('error.import.inFile', { name: source.file.path, reason }),
        () => bringIn(source, target),
      );
  });

  const pictures = [...links.pictures].filter(([, hash]) => hash !== null);
  for (const [file] of pictures) pictureFiles.add(file);
  for (const file of folder.files) {
    if (file.isLink) remarks.add('outside', file.path);
    else if (!isNote(file.path) && !links.pictures.has(file)) remarks.add('otherFiles', file.path);
  }
  for (const path of folder.hidden ?? []) remarks.add('hidden', path);
  const made = message('import.notes.made', { count: created.length });
  const again = tally.updated + tally.same > 0 ? [message('import.notes.again', tally)] : [];
  return {
    created,
    lines: [
      ...(created.length > 0 ? [made] : []),
      ...again,
      ...(links.counts.found + links.counts.missing + pictures.length > 0
        ? [message('import.notes.links', { ...links.counts, pictures: pictures.length })]
        : []),
      ...remarks.lines(),
    ],
  };
}
