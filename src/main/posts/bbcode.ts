import { codeOf, isEmptyLine, type Block, type Inline } from '#rules/core/document';
import { cellLine, spansOf, tasksAsList, withoutCalls, type Span } from './spans';

const TAGS = { bold: 'b', italic: 'i', underline: 'u' };

function inline(span: Span, struck = false): string {
  if (span.type === 'break') return '\n';
  if ('spans' in span) {
    const inner = span.spans.map((each) => inline(each, struck || span.type === 'strike')).join('');
    return span.type === 'strike' || span.type === 'code'
      ? inner
      : `[${TAGS[span.type]}]${inner}[/${TAGS[span.type]}]`;
  }
  if (span.type === 'address') return span.text.replaceAll('[', '%5B').replaceAll(']', '%5D');
  // phpBB has no tag to strike out, so each letter gets a stroke of its own.
  const text = struck ? span.text.replace(/[\p{L}\p{N}\p{P} ]\p{M}*/gu, '$&\u0336') : span.text;
  // There is no escape that every forum knows; an invisible space after the bracket works on all of them.
  return text.replaceAll('[', '[\u200b');
}

function line(content: Inline[] | undefined): string {
  return spansOf(content, ['bold', 'italic', 'underline', 'strike'])
    .map((span) => inline(span))
    .join('');
}

function block(node: Block): string {
  switch (node.type) {
    case 'paragraph':
      return line(node.content);
    case 'heading':
      return node.attrs.level < 3 ? `[b][u]${line(node.content)}[/u][/b]` : `[b]${line(node.content)}[/b]`;
    case 'bulletList':
    case 'orderedList': {
      const items = node.content.map(({ content }) => `[*]${all(content, '\n')}\n`);
      return `[list${node.type === 'orderedList' ? '=1' : ''}]\n${items.join('')}[/list]`;
    }
    case 'taskList':
      return block(tasksAsList(node.content));
    case 'table':
      // phpBB has no tables.
      return node.content
        .map((row) => row.content.map((cell) => line(cellLine(cell))).join(' | '))
        .join('\n');
    case 'codeBlock':
      return `[code]${withoutCalls(codeOf(node)).replace(/\[(?=\/?code)/gi, '[\u200b')}[/code]`;
    case 'blockquote':
      return `[quote]${all(node.content)}[/quote]`;
    case 'horizontalRule':
      return '⸻';
    case 'image':
      return '';
  }
}

function all(nodes: Block[], between = '\n\n'): string {
  return nodes.flatMap((node) => (isEmptyLine(node) ? [] : block(node) || [])).join(between);
}

export function writeBbcode(blocks: Block[]): string {
  return `${all(blocks)}\n`;
}
