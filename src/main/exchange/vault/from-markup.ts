// Reads Markdown, and any HTML in it, into the blocks of a note.
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import {
  fromPlainText,
  MARKS,
  type Block,
  type Inline,
  type ListItem,
  type Mark,
  type TableCell,
  type TaskItem,
} from '#rules/core/document';
import { isSame } from '#rules/core/store';
import { NAME_LIMIT } from '#rules/core/words';
import { renderNote, SECRET_CALLOUT } from './markup';

type HtmlNode = ReturnType<typeof parseDocument>['children'][number];
type Tag = Extract<HtmlNode, { attribs: unknown }>;
type Piece = Inline | Block;

/** What a note has that ours cannot hold as it is. */
export type Change = 'styles' | 'scripts' | 'queries' | 'plain';

export interface Link {
  target: string;
  label: string;
  isEmbed: boolean;
  /** A `[[link]]`, whose target is not an address. */
  isWiki: boolean;
}

export interface Surroundings {
  /** A mention, a picture, or else the words to show. */
  follow(link: Link): Piece | string;
  notice?(change: Change): void;
}

export interface Reading {
  blocks: Block[];
  /** What was hidden, or in a callout for the GM. */
  secrets: Block[];
  tags: string[];
}

const MARK_OF = new Map<string, Mark>(
  Object.entries({
    bold: 'b strong mark',
    code: 'code kbd',
    italic: 'i em cite',
    strike: 's del strike',
    underline: 'u ins',
  }).flatMap(([name, tags]) =>
    MARKS.filter((mark) => mark === name).flatMap((mark) =>
      tags.split(' ').map((tag) => [tag, mark] as const),
    ),
  ),
);
const BOXES =
  /^(?:p|div|section|article|aside|details|summary|center|figure|figcaption|dl|dt|dd|li|caption)$/;
const INLINES = new Set<Piece['type']>(['text', 'hardBreak', 'mention', 'shipped']);
/** Each level of a list or a quotation is two to six of a document's hundred. */
const DEEPEST = { blocks: 14, elements: 200 };
const WIDEST_SPAN = 50;

class TooDeep extends Error {}

function isInline(piece: Piece): piece is Inline {
  return INLINES.has(piece.type);
}

function isTag(node: HtmlNode): node is Tag {
  return 'attribs' in node;
}

function textPiece(text: string, marks: Mark[]): Inline[] {
  // The editor lets code have no other mark.
  const own = MARKS.filter((mark) => marks.includes(mark) && (mark === 'code' || !marks.includes('code')));
  return text === ''
    ? []
    : [{ type: 'text', text, ...(own.length > 0 && { marks: own.map((type) => ({ type })) }) }];
}

/** A line break in HTML is a space, and none at the end of a line. */
export function joinedLine(line: Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of line) {
    const last = joined.at(-1);
    if (last?.type === 'text' && inline.type === 'text' && isSame(last.marks, inline.marks))
      last.text += inline.text;
    else joined.push({ ...inline });
  }
  return joined.flatMap((inline, at) => {
    if (inline.type !== 'text' || !inline.text.includes('\n')) return inline;
    const isEdge = (neighbour: Inline | undefined): boolean => !neighbour || neighbour.type === 'hardBreak';
    const text = inline.text.replace(/[ \t\n]+/g, (space, index: number) => {
      if (!space.includes('\n')) return space;
      return (index === 0 && isEdge(joined[at - 1])) ||
        (index + space.length === inline.text.length && isEdge(joined[at + 1]))
        ? ''
        : ' ';
    });
    return text === '' ? [] : { ...inline, text };
  });
}

/** The inline pieces between blocks become paragraphs. A line break alone is an empty one. */
function asBlocks(
  pieces: Piece[],
  wrap: (content: Inline[]) => Block = (content) => ({ type: 'paragraph', content }),
): Block[] {
  const blocks: Block[] = [];
  let line: Inline[] = [];
  function endLine(isBeforeBlock: boolean): void {
    const content = joinedLine(line);
    const isGap = content.every(
      (inline) => inline.type === 'hardBreak' || (inline.type === 'text' && inline.text.trim() === ''),
    );
    const isByPicture = blocks.at(-1)?.type === 'image' || isBeforeBlock;
    line = [];
    if (content.length === 0 || (isGap && isByPicture)) return;
    if (blocks.at(-1)?.type === 'image' && content[0]?.type === 'hardBreak') content.shift();
    if (isBeforeBlock && content.at(-1)?.type === 'hardBreak') content.pop();
    blocks.push(
      isGap && content.length === 1 && content[0]?.type === 'hardBreak'
        ? { type: 'paragraph' }
        : wrap(content),
    );
  }
  for (const piece of pieces) {
    if (isInline(piece)) line.push(piece);
    else {
      endLine(piece.type === 'image');
      blocks.push(piece);
    }
  }
  endLine(false);
  return blocks;
}

function filled(blocks: Block[]): Block[] {
  return blocks.length > 0 ? blocks : [{ type: 'paragraph' }];
}

class Walk {
  readonly secrets: Block[] = [];
  private readonly around: Surroundings;
  private readonly depth = { blocks: 0, elements: 0 };

  constructor(around: Surroundings) {
    this.around = around;
  }

  pieces(nodes: HtmlNode[], marks: Mark[] = []): Piece[] {
    if (++this.depth.elements > DEEPEST.elements) throw new TooDeep();
    const pieces = nodes.flatMap((node) =>
      node.type === ElementType.Text
        ? textPiece(node.data, marks)
        : isTag(node)
          ? this.element(node, marks)
          : [],
    );
    this.depth.elements--;
    return pieces;
  }

  private nested(nodes: HtmlNode[], marks: Mark[]): Block[] {
    if (++this.depth.blocks > DEEPEST.blocks) throw new TooDeep();
    const blocks = filled(asBlocks(this.pieces(nodes, marks)));
    this.depth.blocks--;
    return blocks;
  }

  private element(tag: Tag, marks: Mark[]): Piece[] {
    const { name, attribs, children } = tag;
    if (this.takesSecret(tag)) return [];
    if (
      name === 'mark' ||
      name === 'font' ||
      /^h[4-6]$/.test(name) ||
      'data-callout' in attribs ||
      (attribs['style'] && !/^t[dh]$/.test(name))
    )
      this.around.notice?.('styles');
    const mark = MARK_OF.get(name);
    if (mark) return this.pieces(children, [...marks, mark]);
    if (BOXES.test(name)) return asBlocks(this.pieces(children, marks));
    if (/^h[1-6]$/.test(name)) {
      const attrs = { level: ([1, 2] as const).find((level) => name === `h${level}`) ?? 3 } as const;
      const blocks = asBlocks(this.pieces(children, marks), (content) => ({
        type: 'heading',
        attrs,
        content,
      }));
      return blocks.length > 0 ? blocks : [{ type: 'heading', attrs }];
    }
    switch (name) {
      case 'br':
        return [{ type: 'hardBreak' }];
      case 'hr':
        return [{ type: 'horizontalRule' }];
      case 'blockquote':
        return [{ type: 'blockquote', content: this.nested(children, marks) }];
      case 'ul':
      case 'ol':
        return this.lists(tag, marks);
      case 'table':
        return this.table(tag, marks);
      case 'pre':
        return this.code(tag);
      case 'script':
      case 'style':
      case 'svg':
        this.around.notice?.('scripts');
        return [];
      default:
        return 'href' in attribs || 'src' in attribs ? this.link(tag, marks) : this.pieces(children, marks);
    }
  }

  private takesSecret(tag: Tag): boolean {
    const { hidden, style = '', class: classes = '' } = tag.attribs;
    if (
      hidden === undefined &&
      !/display:\s*none|visibility:\s*hidden/i.test(style) &&
      !/(?:^| )secret(?: |$)/.test(classes)
    )
      return false;
    const shown = Object.assign(tag, { attribs: {} });
    for (const block of asBlocks(this.element(shown, []))) this.secrets.push(block);
    return true;
  }

  private link({ name, attribs, children }: Tag, marks: Mark[]): Piece[] {
    const { href, src, alt, label } = attribs;
    const inner = this.pieces(children, marks);
    const words = inner.map((piece) => (piece.type === 'text' ? piece.text : '')).join('');
    const found = this.around.follow({
      target: href ?? src ?? '',
      label: label ?? alt ?? words,
      isEmbed: name === 'x-embed' || href === undefined,
      isWiki: name.startsWith('x-'),
    });
    // Words that only gain an address keep their marks.
    if (typeof found === 'string' && words !== '' && found.startsWith(words))
      return [...inner, ...textPiece(found.slice(words.length), marks)];
    return [
      ...inner.filter(({ type }) => type !== 'text'),
      ...(typeof found === 'string' ? textPiece(found, marks) : [found]),
    ];
  }

  private code(pre: Tag): Block[] {
    const [, language = null] = /language-(\S+)/.exec(pre.children.find(isTag)?.attribs['class'] ?? '') ?? [];
    if (/^(?:dataview|query|tasks|base)/.test(language ?? '')) this.around.notice?.('queries');
    const text = this.pieces(pre.children).length > 0 ? DomUtils.textContent(pre).replace(/\n$/, '') : '';
    // A plugin writes its callouts as code.
    if (language?.startsWith('ad-') && SECRET_CALLOUT.test(language.slice('ad-'.length))) {
      this.secrets.push(...fromPlainText(text).content);
      return [];
    }
    const block: Block = {
      type: 'codeBlock',
      attrs: { language: language && language.slice(0, NAME_LIMIT) },
      ...(text !== '' && { content: [{ type: 'text', text }] }),
    };
    return [block];
  }

  /** Tasks and plain items cannot share a list, so one that has both becomes several. */
  private lists({ name, attribs, children }: Tag, marks: Mark[]): Block[] {
    const lists: Block[] = [];
    let start = /^\d{1,9}$/.test(attribs['start'] ?? '') ? Number(attribs['start']) : 1;
    for (const child of children) {
      if (isTag(child) ? this.takesSecret(child) : DomUtils.textContent(child).trim() === '') continue;
      const blocks = this.nested(isTag(child) && child.name === 'li' ? child.children : [child], marks);
      const content: Block[] = blocks[0]?.type === 'paragraph' ? blocks : [{ type: 'paragraph' }, ...blocks];
      const [checked, last] = [isTag(child) ? child.attribs['data-checked'] : undefined, lists.at(-1)];
      const item: ListItem = { type: 'listItem', content };
      const task: TaskItem = { type: 'taskItem', attrs: { checked: checked === 'true' }, content };
      if (checked !== undefined && last?.type === 'taskList') last.content.push(task);
      else if (checked !== undefined) lists.push({ type: 'taskList', content: [task] });
      else if (last?.type === 'bulletList' || last?.type === 'orderedList') last.content.push(item);
      else
        lists.push(
          name === 'ul'
            ? { type: 'bulletList', content: [item] }
            : { type: 'orderedList', attrs: { start }, content: [item] },
        );
      start++;
    }
    return lists;
  }

  private table(table: Tag, marks: Mark[]): Piece[] {
    const loose: HtmlNode[] = [];
    const within = (parent: Tag, names: RegExp): Tag[] =>
      parent.children.flatMap((child) => {
        if (isTag(child) && this.takesSecret(child)) return [];
        if (isTag(child) && names.test(child.name)) return child;
        if (isTag(child) && parent === table && /^t(?:head|body|foot)$/.test(child.name))
          return within(child, names);
        if (!isTag(child) || child.name !== 'br') loose.push(child);
        return [];
      });
    const empty = (type: TableCell['type'] = 'tableCell'): TableCell => ({ type, content: filled([]) });
    const span = (value: string | undefined): number =>
      Math.min(WIDEST_SPAN, Math.max(1, Number(value) || 1));
    /** By column, the last row that a cell reaches down to. */
    const reach: number[] = [];
    const rows = within(table, /^tr$/).map((row, index) => {
      const cells: TableCell[] = [];
      for (const { name, attribs, children } of within(row, /^t[dh]$/)) {
        const type = name === 'th' ? 'tableHeader' : 'tableCell';
        while ((reach[cells.length] ?? -1) >= index) cells.push(empty());
        for (let column = 0; column < span(attribs['colspan']); column++) {
          reach[cells.length] = index + span(attribs['rowspan']) - 1;
          cells.push(column === 0 ? { type, content: this.nested(children, marks) } : empty(type));
        }
      }
      return cells;
    });
    const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
    if (width * rows.length > 100_000) throw new TooDeep();
    // Markdown cannot do without a row of headings, so it is left empty.
    if (rows.length > 1 && rows[0]?.every((cell) => isSame(cell, empty('tableHeader')))) rows.shift();
    const content = rows.map((cells) => ({
      type: 'tableRow' as const,
      content: Array.from({ length: width }, (_, column) => cells[column] ?? empty()),
    }));
    return [
      ...asBlocks(this.pieces(loose, marks)),
      ...(width > 0 ? [{ type: 'table' as const, content }] : []),
    ];
  }
}

/** `text` has no comments in it. What is nested too deeply for a note is kept as plain text, for the GM alone. */
export function readMarkup(text: string, around: Surroundings): Reading {
  const { html, tags } = renderNote(text);
  const walk = new Walk(around);
  try {
    if (html !== undefined)
      return { blocks: asBlocks(walk.pieces(parseDocument(html).children)), secrets: walk.secrets, tags };
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  around.notice?.('plain');
  return { blocks: [], secrets: fromPlainText(text).content, tags };
}
