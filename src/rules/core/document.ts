// A rich note. Its shape is the part of ProseMirror's JSON that we allow, so the editor needs no conversion.
import { z } from 'zod';
import { idSchema } from './records';
import { NAME_LIMIT, PROSE_LIMIT, type Named, type Text } from './words';

/** In the order that the editor keeps them. */
export const MARKS = ['bold', 'code', 'italic', 'strike', 'underline'] as const;
export type Mark = (typeof MARKS)[number];

export type Inline =
  | { type: 'text'; text: string; marks?: { type: Mark }[] }
  | { type: 'hardBreak' }
  /** A link shows its `alias`, or else the record's present name. */
  | { type: 'mention'; attrs: { id: number; alias?: string } }
  /** Shipped words, which stay translatable until the GM edits the note. */
  | { type: 'shipped'; attrs: { key: string } };

export interface ListItem {
  type: 'listItem';
  content: Block[];
}

export interface TaskItem {
  type: 'taskItem';
  attrs: { checked: boolean };
  content: Block[];
}

export interface TableCell {
  type: 'tableCell' | 'tableHeader';
  content: Block[];
}

export interface NoteRow {
  type: 'tableRow';
  content: TableCell[];
}

/** No cell spans others. */
export interface NoteTable {
  type: 'table';
  content: NoteRow[];
}

export type Block =
  | { type: 'paragraph'; content?: Inline[] }
  | { type: 'heading'; attrs: { level: 1 | 2 | 3 }; content?: Inline[] }
  | { type: 'bulletList'; content: ListItem[] }
  | { type: 'orderedList'; attrs: { start: number }; content: ListItem[] }
  | { type: 'taskList'; content: TaskItem[] }
  | NoteTable
  | { type: 'codeBlock'; attrs: { language: string | null }; content?: { type: 'text'; text: string }[] }
  | { type: 'blockquote'; content: Block[] }
  | { type: 'horizontalRule' }
  | { type: 'image'; attrs: { hash: string } };

export interface NoteDocument {
  type: 'doc';
  content: Block[];
}

export type NoteNode = NoteDocument | Block | ListItem | TaskItem | NoteRow | TableCell | Inline;
export type NoteBody = Text | NoteDocument;

function node<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

const inlines = z
  .array(
    z.discriminatedUnion('type', [
      node('text', { text: z.string().min(1), marks: z.array(z.object({ type: z.enum(MARKS) })).optional() }),
      node('hardBreak', {}),
      node('mention', {
        attrs: z
          .object({ id: idSchema, alias: z.string().max(NAME_LIMIT).nullish() })
          .transform(({ id, alias }) => (alias ? { id, alias } : { id })),
      }),
      node('shipped', { attrs: z.object({ key: z.string().min(1).max(NAME_LIMIT) }) }),
    ]),
  )
  .optional();

const blocks: z.ZodType<Block[]> = z.lazy(() => {
  const items = z.array(node('listItem', { content: blocks })).min(1);
  const task = node('taskItem', {
    attrs: z.object({ checked: z.boolean() }).catch({ checked: false }),
    content: blocks,
  });
  const cell = z.object({ type: z.enum(['tableCell', 'tableHeader']), content: blocks });
  const block = z.discriminatedUnion('type', [
    node('paragraph', { content: inlines }),
    node('heading', { attrs: z.object({ level: z.literal([1, 2, 3]) }), content: inlines }),
    node('bulletList', { content: items }),
    node('orderedList', { attrs: z.object({ start: z.int().min(0).catch(1) }), content: items }),
    node('taskList', { content: z.array(task).min(1) }),
    node('table', { content: z.array(node('tableRow', { content: z.array(cell).min(1) })).min(1) }),
    node('codeBlock', {
      attrs: z.object({ language: z.string().max(NAME_LIMIT).nullable() }).catch({ language: null }),
      content: z.array(node('text', { text: z.string().min(1) })).optional(),
    }),
    node('blockquote', { content: blocks }),
    node('horizontalRule', {}),
    node('image', { attrs: z.object({ hash: z.string().regex(/^[0-9a-f]{64}$/) }) }),
  ]);
  return z.array(block).min(1);
});

/** Enough for lists twenty deep, and too little to overflow the stack. */
const DEEPEST = 100;

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isWithin(depth - 1, inner));
}

/** Refuses nodes and marks that are not ours, and drops attributes that are not. */
export const documentSchema = z
  .custom<unknown>((value) => typeof value === 'object' && isWithin(DEEPEST, value))
  .pipe(node('doc', { content: blocks }))
  .check(({ value, issues }) => {
    if (lengthOf(value) > PROSE_LIMIT)
      issues.push({ code: 'too_big', origin: 'string', maximum: PROSE_LIMIT, input: value });
  });

/** What counts towards the limit of a note. */
export function lengthOf(document: NoteDocument): number {
  return nodesOf(document).reduce((all, each) => all + (each.type === 'text' ? each.text.length : 1), 0);
}

export function isDocument(body: NoteBody): body is NoteDocument {
  return typeof body === 'object' && 'type' in body;
}

function childrenOf(parent: NoteNode): NoteNode[] {
  return ('content' in parent && parent.content) || [];
}

/** Every node, in reading order. */
export function nodesOf(root: NoteNode): NoteNode[] {
  return [root, ...childrenOf(root).flatMap(nodesOf)];
}

export function linksOf(body: NoteBody): number[] {
  const nodes = isDocument(body) ? nodesOf(body) : [];
  return [...new Set(nodes.flatMap((each) => (each.type === 'mention' ? each.attrs.id : [])))];
}

export function picturesOf(body: NoteBody): string[] {
  const nodes = isDocument(body) ? nodesOf(body) : [];
  return [...new Set(nodes.flatMap((each) => (each.type === 'image' ? each.attrs.hash : [])))];
}

/** Text, shipped text, or a record to link to. */
export type Part = Text | Pick<Named, 'id'>;

export function inlinesOf(...parts: Part[]): Inline[] {
  return parts.flatMap((part): Inline | [] => {
    if (typeof part === 'string') return part === '' ? [] : { type: 'text', text: part };
    return 'id' in part
      ? { type: 'mention', attrs: { id: part.id } }
      : { type: 'shipped', attrs: { key: part.key } };
  });
}

export function paragraph(...parts: Part[]): Block {
  return { type: 'paragraph', content: inlinesOf(...parts) };
}

export function heading(...parts: Part[]): Block {
  return { type: 'heading', attrs: { level: 2 }, content: inlinesOf(...parts) };
}

export function bullets(items: Part[][]): Block {
  return {
    type: 'bulletList',
    content: items.map((parts) => ({ type: 'listItem', content: [paragraph(...parts)] })),
  };
}

export function documentOf(...content: Block[]): NoteDocument {
  return { type: 'doc', content };
}

export function fromPlainText(text: string): NoteDocument {
  return { type: 'doc', content: text.split(/\r\n?|\n/).map((line) => paragraph(line)) };
}

/** The same document with each piece of its lines replaced. */
export function mapInlines(document: NoteDocument, change: (inline: Inline) => Inline[]): NoteDocument {
  function within<Parent extends { content: Block[] }>(parent: Parent): Parent {
    return { ...parent, content: parent.content.map(mapBlock) };
  }
  function mapBlock(block: Block): Block {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return { ...block, content: block.content?.flatMap(change) ?? [] };
      case 'blockquote':
        return within(block);
      case 'bulletList':
      case 'orderedList':
        return {
          ...block,
          content: block.content.map(within),
        };
      case 'taskList':
        return { ...block, content: block.content.map(within) };
      case 'table':
        return {
          ...block,
          content: block.content.map((row) => ({ ...row, content: row.content.map(within) })),
        };
      default:
        return block;
    }
  }
  return within(document);
}

type Say = (text: Text) => string;

/** Any note as a document in one language: no `shipped` nodes are left in it. */
export function spellOut(body: NoteBody, say: Say): NoteDocument {
  if (!isDocument(body)) return fromPlainText(say(body));
  return mapInlines(body, (inline) => (inline.type === 'shipped' ? inlinesOf(say(inline.attrs)) : [inline]));
}

/** One line a paragraph or a row of a table. Pictures are left out, and links too unless they are given names. */
export function plainText(body: NoteBody, say: Say, nameOf: (id: number) => string = () => ''): string {
  function textOf(each: NoteNode): string {
    if (each.type === 'text') return each.text;
    if (each.type === 'mention') return each.attrs.alias ?? nameOf(each.attrs.id);
    if (each.type === 'hardBreak') return '\n';
    if (each.type === 'tableRow')
      return each.content.map((cell) => textOf(cell).replaceAll('\n', ' ')).join(' | ');
    const isLine = each.type === 'paragraph' || each.type === 'heading' || each.type === 'codeBlock';
    return childrenOf(each)
      .map(textOf)
      .join(isLine ? '' : '\n');
  }
  return textOf(spellOut(body, say)).trim();
}

/** The words that a link shows, given the present name of its record. */
export function linkWords({ alias }: { id: number; alias?: string }, name: Text | undefined): Inline[] {
  return inlinesOf(alias ?? name ?? '');
}

export function codeOf({ content = [] }: Extract<Block, { type: 'codeBlock' }>): string {
  return content.map(({ text }) => text).join('');
}

export function isEmptyLine(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && !block.content?.length;
}

export function isBlank(body: NoteBody): boolean {
  return isDocument(body) ? body.content.length <= 1 && body.content.every(isEmptyLine) : body === '';
}
