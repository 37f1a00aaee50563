// Takes the files of an import apart into what each becomes: a sheet of a workbook is a part, and so is a folder of notes.
import { statSync } from 'node:fs';
import { parse as parsePath } from 'node:path';
import { z } from 'zod';
import { IMPORT_KINDS } from '#rules/common/exchange/arrival';
import { isMapName, LIMITS, megabytesByPath } from '#rules/common/exchange/limits';
import { markedTables } from '#rules/common/library/table-markup';
import { isNumberedLine } from '#rules/common/library/table-rows';
import { numberedTables } from '#rules/common/library/table-shapes';
import { reject, Rejection } from '#rules/core/rejection';
import { message, NAME_LIMIT, type Message } from '#rules/core/words';
import { withFile } from '../system/file-errors';
import { decode } from './decode';
import { tidy, unfenced } from './tidy';
import type { Grid } from './grid';
import { readInput } from './read-input';
import { isTravellerSector } from './sectors/traveller';
import { folderAt, folderOfZip, isNote, isPicture, type Folder } from './vault/folder';
import { isWorkbook, sheetsOf } from './workbook';
import { filesOfZip, isZip, type PackedFile } from './zip';

const choicesSchema = z.strictObject({
  as: z.enum(IMPORT_KINDS).optional(),
  hasHeadings: z.boolean().optional(),
  columns: z.array(z.string().max(NAME_LIMIT)).optional(),
  /** The name of a roll table or a map, by default that of its file or sheet. */
  title: z.string().optional(),
  metresASquare: z.number().min(0.5).max(100).optional(),
});

export const inputFileSchema = choicesSchema.extend({
  name: z.string().max(1000),
  text: z.string().optional(),
  base64: z.string().optional(),
  path: z.string().min(1).optional(),
  /** The one sheet of a workbook to take. */
  sheet: z.string().optional(),
  sheets: z.record(z.string(), choicesSchema.extend({ skip: z.boolean().optional() })).optional(),
});
export type InputFile = z.output<typeof inputFileSchema>;
export type FileChoices = z.output<typeof choicesSchema>;

type Contents =
  | { type: 'json'; text: string }
  | { type: 'cells'; source: string | Grid; remarks?: Message[] }
  | { type: 'sector'; text: string }
  | { type: 'notes'; folder: Folder }
  | { type: 'leftOut' | 'problem'; reason: Message };

export interface Part {
  name: string;
  /** Which of the files it comes from. */
  files: number[];
  /** The sheet of a workbook, or the table among several. */
  sheet?: string;
  /** It is a sheet that nobody asked for by name, so it may turn out to hold nothing that can be imported. */
  isOptional?: boolean;
  choices: FileChoices & { title: string };
  contents: Contents;
}

type OwnPart = Omit<Part, 'files'>;

/** More text than this around its tables makes a Markdown file a note. */
const MOST_LINES_AROUND = 2;

function orProblem(read: () => Contents): Contents {
  try {
    return read();
  } catch (error) {
    if (error instanceof Rejection) return { type: 'problem', reason: error.reason };
    throw error;
  }
}

function whole(
  { name, as, hasHeadings, columns, title, metresASquare }: InputFile,
  contents: Contents,
): OwnPart {
  return {
    name,
    choices: {
      as,
      hasHeadings,
      columns,
      metresASquare,
      title: title ?? parsePath(name).name.slice(0, NAME_LIMIT),
    },
    contents,
  };
}

function sheetParts(
  file: InputFile,
  sheets: { name: string; isHidden?: boolean; read: () => Contents }[],
): OwnPart[] {
  const options = sheets.map(({ name }) => name);
  if (file.sheet !== undefined && !options.includes(file.sheet))
    reject('error.input.notOneOf', { field: 'sheet', options });
  if (sheets.length === 0) reject('error.import.empty');
  return sheets.flatMap(({ name, isHidden, read }) => {
    if (name !== (file.sheet ?? name)) return [];
    const { skip = file.sheet === undefined && isHidden, ...own } =
      (file.sheets && Object.hasOwn(file.sheets, name) && file.sheets[name]) || {};
    const part = whole(
      file,
      skip
        ? { type: 'leftOut', reason: message(isHidden ? 'import.sheet.hidden' : 'import.sheet.skipped') }
        : orProblem(read),
    );
    const isNamed = file.title === undefined && !/^(?:sheet|лист|tabelle|feuille?|hoja) ?\d*$/i.test(name);
    const title = isNamed || sheets.length > 1 ? name.slice(0, NAME_LIMIT) : part.choices.title;
    return {
      ...part,
      name: `${file.name} › ${name}`,
      sheet: name,
      isOptional: file.sheet === undefined && !own.as && !own.columns,
      choices: { ...part.choices, title, ...own },
    };
  });
}

function zipParts(file: InputFile, files: PackedFile[]): OwnPart[] {
  if (files.some(({ path }) => path === 'mimetype' || path === '[Content_Types].xml') && !isWorkbook(files))
    reject('error.import.workbook');
  if (!isWorkbook(files))
    return [whole(file, { type: 'notes', folder: folderOfZip(parsePath(file.name).name, files) })];
  const sheets = sheetsOf(files).map((sheet) => ({
    ...sheet,
    read: (): Contents => ({ type: 'cells', source: sheet.read() }),
  }));
  return sheetParts(file, sheets);
}

function looseFile(path: string, bytes: Buffer): Contents {
  return {
    type: 'notes',
    folder: { name: '', files: [{ path, size: bytes.length, isLink: false, read: () => bytes }] },
  };
}

/** Markdown is a note, unless it is little but tables, numbered lines or cells. */
function readsAsNote(text: string, tables: number, prose: string[]): boolean {
  if (text.startsWith('---\n') || text.includes('%%')) return true;
  if (tables > 0) return prose.length > MOST_LINES_AROUND * tables || prose.some((line) => line.length > 120);
  const lines = text
    .split('\n', 200)
    .map((line) => line.trim())
    .filter(Boolean);
  const numbered = lines.filter(isNumberedLine).length;
  const widths = new Set(lines.map((line) => line.split(/[,;\t]/).length));
  const isCells = lines.length > 1 && widths.size === 1 && !widths.has(1) && !/, /.test(lines[0] ?? '');
  return !isCells && (numbered < 2 || numbered < lines.length - 1 || /\[\[\p{L}{2}/u.test(text));
}

function textParts(file: InputFile, tidied: string): OwnPart[] {
  const asNote = (): OwnPart[] => [
    whole(
      file,
      looseFile(
        `${isNote(file.name) ? parsePath(file.name).name : file.name.replace(/\.txt$/i, '')}.md`,
        Buffer.from(tidied),
      ),
    ),
  ];
  if (file.as === 'notes') return asNote();
  const [text, mayBeNote] = [unfenced(tidied), file.as === undefined && isNote(file.name)];
  if (text.trim() === '') return mayBeNote ? asNote() : reject('error.import.empty');
  if (
    !mayBeNote &&
    (/^\s*(?:\{(?!\|)|\[\s*[[{\]])/.test(text.slice(0, 1000)) ||
      /\.json$/i.test(file.name) ||
      isMapName(file.name))
  )
    return [whole(file, { type: 'json', text })];
  if (file.as === undefined && isTravellerSector(file.name, text))
    return [whole(file, { type: 'sector', text })];
  const { tables, prose } = markedTables(text);
  if (mayBeNote && readsAsNote(text, tables.length, prose)) return asNote();
  const remarks =
    prose.length > 0
      ? [
          message('import.proseLeftOut', {
            list: prose.slice(0, 3).map((line) => line.slice(0, 60)),
            count: prose.length,
          }),
        ]
      : [];
  const sources =
    tables.length > 0
      ? tables.map((source) => ({ title: source.title, source }))
      : (file.as ?? 'table') === 'table'
        ? numberedTables(text).map((each) => ({ title: each.title, source: each.text }))
        : [];
  if (sources.length <= 1)
    return [whole(file, { type: 'cells', source: tables[0] ?? text, remarks: tables[0] && remarks })];
  if (sources.length > LIMITS.sheets) reject('error.limit.sheets', { limit: LIMITS.sheets });
  return sheetParts(
    file,
    sources.map(({ title, source }, index) => {
      const isOwnTitle = title !== '' && sources.findIndex((each) => each.title === title) === index;
      const name = isOwnTitle
        ? title.slice(0, NAME_LIMIT)
        : `${(title || parsePath(file.name).name).slice(0, NAME_LIMIT - 5)} ${index + 1}`;
      return {
        name,
        read: () => ({ type: 'cells', source, remarks: index === 0 && tables[0] ? remarks : [] }),
      };
    }),
  );
}

function partsOfFile(file: InputFile): OwnPart[] {
  const { path, text, base64 = '' } = file;
  if (text !== undefined) return textParts(file, tidy(text));
  if (path !== undefined && withFile(path, 'reading', () => statSync(path)).isDirectory())
    return [whole(file, { type: 'notes', folder: folderAt(path) })];
  const limit = megabytesByPath(path ?? '') ?? LIMITS.importMegabytes;
  const bytes =
    path === undefined ? Buffer.from(base64, 'base64') : readInput(path, limit, 'error.limit.import');
  if (isZip(bytes)) return zipParts(file, filesOfZip(bytes));
  return isPicture(file.name)
    ? [whole(file, looseFile(file.name, bytes))]
    : textParts(file, tidy(decode(bytes)));
}

/** Notes and pictures that come as files of their own are one folder, so that they can link to each other. */
export function partsOf(files: InputFile[]): Part[] {
  const parts: Part[] = [];
  let loose: { part: Part; folder: Folder } | undefined;
  files.forEach((file, index) => {
    let own: OwnPart[];
    try {
      own = partsOfFile(file);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      own = [whole(file, { type: 'problem', reason: error.reason })];
    }
    for (const each of own) {
      const part = { ...each, files: [index] };
      const folder =
        part.contents.type === 'notes' && part.contents.folder.name === '' ? part.contents.folder : undefined;
      if (!folder || !loose) parts.push(part);
      else {
        loose.folder.files.push(...folder.files);
        const count = loose.part.files.push(index);
        if (count <= 4) loose.part.name += `, ${count === 4 ? '…' : file.name}`;
      }
      if (folder) loose ??= { part, folder };
    }
  });
  return parts;
}
