// A rich note. Its shape is the part of ProseMirror's JSON that we allow, so the editor needs no conversion.
import { z } from 'zod';
import { idSchema } from './records';
import { NAME_LIMIT, PROSE_LIMIT, type Named, type Text } from './words';

const MARKS = ['bold', 'italic', 'underline', 'strike'] as const;
export type Mark = (typeof MARKS)[number];

export type Inline =
  | { type: 'text'; text: string; marks?: { type: Mark }[] }
  | { type: 'hardBreak' }
  /** A link holds no name, so it follows a rename and gives nothing away by itself. */
  | { type: 'mention'; attrs: { id: number } }
  /** Shipped words, which stay translatable until the GM edits the note. */
  | { type: 'shipped'; attrs: { key: string } };

export interface ListItem {
  type: 'listItem';
  content: Block[];
}

export type Block =
  | { type: 'paragraph'; content?: Inline[] }
  | { type: 'heading'; attrs: { level: 1 | 2 | 3 }; content?: Inline[] }
  | { type: 'bulletList'; content: ListItem[] }
  | { type: 'orderedList'; attrs: { start: number }; content: ListItem[] }
  | { type: 'blockquote'; content: Block[] }
  | { type: 'horizontalRule' }
  | { type: 'image'; attrs: { hash: string } };

export interface NoteDocument {
  type: 'doc';
  content: Block[];
}

export type NoteNode = NoteDocument | Block | ListItem | Inline;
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
      node('mention', { attrs: z.object({ id: idSchema }) }),
      node('shipped', { attrs: z.object({ key: z.string().min(1).max(NAME_LIMIT) }) }),
    ]),
  )
  .optional();

const blocks: z.ZodType<Block[]> = z.lazy(() => {
  const items = z.array(node('listItem', { content: blocks })).min(1);
  const block = z.discriminatedUnion('type', [
    node('paragraph', { content: inlines }),
    node('heading', { attrs: z.object({ level: z.literal([1, 2, 3]) }), content: inlines }),
    node('bulletList', { content: items }),
    node('orderedList', { attrs: z.object({ start: z.int().min(0).catch(1) }), content: items }),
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
    const length = nodesOf(value).reduce(
      (all, each) => all + (each.type === 'text' ? each.text.length : 1),
      0,
    );
    if (length > PROSE_LIMIT)
      issues.push({ code: 'too_big', origin: 'string', maximum: PROSE_LIMIT, input: value });
  });

export function isDocument(body: NoteBody): body is NoteDocument {
  return typeof body === 'object' && 'type' in body;
}

function childrenOf(parent: NoteNode): NoteNode[] {
  return ('content' in parent && parent.content) || [];
}

/** Every node, in reading order. */
function nodesOf(root: NoteNode): NoteNode[] {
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
  function mapBlock(block: Block): Block {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return { ...block, content: block.content?.flatMap(change) ?? [] };
      case 'blockquote':
        return { ...block, content: block.content.map(mapBlock) };
      case 'bulletList':
      case 'orderedList':
        return {
          ...block,
          content: block.content.map((item) => ({ ...item, content: item.content.map(mapBlock) })),
        };
      default:
        return block;
    }
  }
  return { type: 'doc', content: document.content.map(mapBlock) };
}

type Say = (text: Text) => string;

/** Any note as a document in one language: no `shipped` nodes are left in it. */
export function spellOut(body: NoteBody, say: Say): NoteDocument {
  if (!isDocument(body)) return fromPlainText(say(body));
  return mapInlines(body, (inline) => (inline.type === 'shipped' ? inlinesOf(say(inline.attrs)) : [inline]));
}

/** One line a paragraph. Pictures are left out, and links too unless they are given names. */
export function plainText(body: NoteBody, say: Say, nameOf: (id: number) => string = () => ''): string {
  function textOf(each: NoteNode): string {
    if (each.type === 'text') return each.text;
    if (each.type === 'mention') return nameOf(each.attrs.id);
    if (each.type === 'hardBreak') return '\n';
    const isLine = each.type === 'paragraph' || each.type === 'heading';
    return childrenOf(each)
      .map(textOf)
      .join(isLine ? '' : '\n');
  }
  return textOf(spellOut(body, say)).trim();
}

export function isEmptyLine(block: Block | undefined): boolean {
  return block?.type === 'paragraph' && !block.content?.length;
}

export function isBlank(body: NoteBody): boolean {
  return isDocument(body) ? body.content.length <= 1 && body.content.every(isEmptyLine) : body === '';
}
