// Writes a document for a forum or a chat. Whatever the GM typed comes out as text, never as markup.
import { isEmptyLine, type Block, type Inline, type Mark } from '#rules/core/document';

export const MARKUPS = ['markdown', 'bbcode'] as const;
export type Markup = (typeof MARKUPS)[number];

interface Dialect {
  escape(text: string): string;
  mark(type: Mark, text: string): string;
  lineBreak: string;
  /** Takes a finished paragraph, and keeps its start from being read as anything else. */
  paragraph(text: string): string;
  heading(level: number, text: string): string;
  list(items: string[], start: number | null): string;
  quote(text: string): string;
  rule: string;
}

const MARKDOWN_MARKS: Record<Mark, string> = { bold: '**', italic: '*', underline: '', strike: '~~' };
const BBCODE_MARKS: Record<Mark, string> = { bold: 'b', italic: 'i', underline: 'u', strike: 's' };

function indented(text: string, first: string, others: string): string {
  return first + text.replaceAll('\n', `\n${others}`);
}

const DIALECTS: Record<Markup, Dialect> = {
  markdown: {
    escape: (text) => text.replace(/[\\`*_[\]<>|~&#]/g, '\\$&'),
    // A marker that touches a space is not one.
    mark: (type, text) =>
      text.replace(/\S(?:.*\S)?/s, (core) => `${MARKDOWN_MARKS[type]}${core}${MARKDOWN_MARKS[type]}`),
    lineBreak: '  \n',
    paragraph: (text) =>
      text
        .replace(/^[ \t]+/gm, '')
        .replace(/^[-+=]/gm, '\\$&')
        .replace(/^(\d+)([.)])(?=\s|$)/gm, '$1\\$2'),
    heading: (level, text) => `${'#'.repeat(level)} ${text.replace(/\s*\n/g, ' ')}`,
    list: (items, start) =>
      items
        .map((item, index) => {
          const marker = start === null ? '- ' : `${start + index}. `;
          return indented(item, marker, ' '.repeat(marker.length));
        })
        .join('\n'),
    quote: (text) => indented(text, '> ', '> '),
    rule: '---',
  },
  bbcode: {
    // BBCode has no escape that every forum knows; an invisible space after the bracket works on all of them.
    escape: (text) => text.replaceAll('[', '[\u200b'),
    mark: (type, text) => `[${BBCODE_MARKS[type]}]${text}[/${BBCODE_MARKS[type]}]`,
    lineBreak: '\n',
    paragraph: (text) => text,
    heading: (level, text) => (level < 3 ? `[b][u]${text}[/u][/b]` : `[b]${text}[/b]`),
    list: (items, start) =>
      `[list${start === null ? '' : '=1'}]\n${items.map((item) => `[*]${item}\n`).join('')}[/list]`,
    quote: (text) => `[quote]${text}[/quote]`,
    rule: '⸻',
  },
};

/** Links and shipped words have to be spelt out first. Pictures are left out. */
export function writeMarkup(blocks: Block[], markup: Markup): string {
  const dialect = DIALECTS[markup];

  function inline(node: Inline): string {
    if (node.type !== 'text') return node.type === 'hardBreak' ? dialect.lineBreak : '';
    const text = dialect.escape(node.text).replace(/\s*[\r\n]\s*/g, dialect.lineBreak);
    return (node.marks ?? []).reduce((inner, { type }) => dialect.mark(type, inner), text);
  }

  function block(node: Block): string {
    switch (node.type) {
      case 'paragraph':
        return dialect.paragraph((node.content ?? []).map(inline).join(''));
      case 'heading':
        return dialect.heading(node.attrs.level, (node.content ?? []).map(inline).join(''));
      case 'bulletList':
      case 'orderedList':
        return dialect.list(
          node.content.map(({ content }) => all(content, '\n')),
          node.type === 'orderedList' ? node.attrs.start : null,
        );
      case 'blockquote':
        return dialect.quote(all(node.content));
      case 'horizontalRule':
        return dialect.rule;
      case 'image':
        return '';
    }
  }

  function all(nodes: Block[], between = '\n\n'): string {
    return nodes.flatMap((node) => (isEmptyLine(node) ? [] : block(node) || [])).join(between);
  }

  return `${all(blocks)}\n`;
}
