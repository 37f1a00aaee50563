// Writes a note as Obsidian keeps one. Each line is written as plainly as it can be and still be read back the same.
import {
  codeOf,
  isEmptyLine,
  MARKS,
  type Block,
  type Inline,
  type Mark,
  type NoteTable,
} from '#rules/core/document';
import { isSame } from '#rules/core/store';
import { splitComments } from './comments';
import { joinedLine, readMarkup, type Link } from './from-markup';

export interface Names {
  /** What a `[[link]]` to the record holds. */
  linkTo(id: number): string;
  fileOf(hash: string): string;
  /** The page's own, in lower case. Any other `#word` has to be kept from becoming one. */
  tags: Set<string>;
  /** It goes inside a comment, which even code may not close. */
  isComment: boolean;
}

type Manner = 'bare' | 'escaped' | 'html';

const SIGNS: Record<Mark, string> = { bold: '**', code: '`', italic: '*', strike: '~~', underline: '' };
const TAGS: Record<Mark, string> = { bold: 'b', code: 'code', italic: 'i', strike: 's', underline: 'u' };
const PLAIN = /^\p{L}(?:[\p{L}\p{N} ,.;:?!'’"“”«»()—–-]*[\p{L}\p{N}.?!])?$/u;

function entity(sign: string): string {
  return `&#${sign.codePointAt(0)};`;
}

function escaped(text: string, manner: Manner): string {
  if (manner === 'bare') return text;
  if (manner === 'html') return text.replace(/[\\`*_[\]<>|~%=&#^!]|^[-+]|(?<=^\d+)[.)]/g, entity);
  return text.replace(/[\\`*_[\]<~#^]|[%=](?=[%=])|(?<=[%=])[%=]|&(?=#?\w+;)|^[-+>=]|(?<=^\d+)[.)]/g, '\\$&');
}

function marksOf(inline: Inline | undefined): Mark[] {
  return inline?.type === 'text' ? (inline.marks ?? []).map(({ type }) => type) : [];
}

/** As `readMarkup` would give it. */
function settled(content: Inline[] = []): Inline[] {
  return joinedLine(
    content.flatMap((inline): Inline[] => {
      if (inline.type !== 'text') return [inline];
      const own = marksOf(inline);
      const marks = MARKS.filter(
        (mark) => own.includes(mark) && (mark === 'code' || !own.includes('code')),
      ).map((type) => ({ type }));
      return inline.text
        .split(/\r\n?|\n/)
        .flatMap((text, index): Inline[] => [
          ...(index > 0 ? [{ type: 'hardBreak' } as const] : []),
          ...(text === '' ? [] : [{ type: 'text', text, ...(marks.length > 0 && { marks }) } as const]),
        ]);
    }),
  );
}

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
}

class Writer {
  private readonly names: Names;

  constructor(names: Names) {
    this.names = names;
  }

  blocks(blocks: Block[], isItem = false): string {
    return blocks
      .map((block, index) => {
        const before = blocks[index - 1];
        const isSublist =
          isItem &&
          index === 1 &&
          !isEmptyLine(before) &&
          block.type.endsWith('List') &&
          !(block.type === 'orderedList' && block.attrs.start !== 1);
        // Lists that follow each other stay apart by their signs.
        const run = index - blocks.findLastIndex((each, at) => at < index && !each.type.endsWith('List'));
        return (
          (before ? (isSublist ? '\n' : '\n\n') : '') +
          this.block(block, block.type.endsWith('List') && run % 2 === 0)
        );
      })
      .join('');
  }

  private block(block: Block, isAlternate: boolean): string {
    const item = (sign: string, box: string, content: Block[]): string =>
      `${sign} ${box}${this.blocks(content, true).replace(/\n(?=.)/g, `\n${' '.repeat(sign.length + 1)}`)}`;
    const bullet = isAlternate ? '*' : '-';
    switch (block.type) {
      case 'paragraph':
        return this.line(block.content, '  \n') || '<br>';
      case 'heading':
        return `${'#'.repeat(block.attrs.level)} ${this.line(block.content, '<br>', '# ')}`.trimEnd();
      case 'bulletList':
        return block.content.map(({ content }) => item(bullet, '', content)).join('\n');
      case 'orderedList':
        return block.content
          .map(({ content }, index) =>
            item(`${block.attrs.start + index}${isAlternate ? ')' : '.'}`, '', content),
          )
          .join('\n');
      case 'taskList':
        return block.content
          .map(({ attrs, content }) => item(bullet, attrs.checked ? '[x] ' : '[ ] ', content))
          .join('\n');
      case 'blockquote':
        return this.blocks(block.content).replace(/^(?=(.?))/gm, (_all, next: string) => (next ? '> ' : '>'));
      case 'horizontalRule':
        return '---';
      case 'image':
        return `![[${this.names.fileOf(block.attrs.hash)}]]`;
      case 'table':
        return this.table(block);
      case 'codeBlock': {
        const code = codeOf(block);
        const fence = '`'.repeat(Math.max(3, longestRun(code) + 1));
        if (this.names.isComment && code.includes('%%')) return this.html(block);
        return [
          fence + (block.attrs.language ?? '').replace(/[\s`%]/g, ''),
          ...(code === '' ? [] : [code]),
          fence,
        ].join('\n');
      }
    }
  }

  private table({ content: rows }: NoteTable): string {
    const cell = (content: Block[]): string => {
      const [only, other] = content;
      if (only?.type === 'paragraph' && !other) return this.line(only.content, '<br>', '# ');
      return only?.type === 'image' && !other
        ? this.block(only, false)
        : content.map((block) => this.html(block)).join('');
    };
    const lines = rows.map((row) => row.content.map(({ content }) => cell(content).replaceAll('|', '\\|')));
    const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
    const hasHeadings = rows[0]?.content.every(({ type }) => type === 'tableHeader');
    const [headings = [], ...body] = hasHeadings ? lines : [[], ...lines];
    return [headings, Array<string>(width).fill('---'), ...body]
      .map((cells) => `| ${Array.from({ length: width }, (_, column) => cells[column] ?? '').join(' | ')} |`)
      .join('\n');
  }

  /** A block on one line, for a cell that holds more than a paragraph. */
  private html(block: Block): string {
    const tag = (name: string, inner: string, attributes = ''): string =>
      `<${name}${attributes}>${inner}</${name}>`;
    const all = (blocks: Block[]): string => blocks.map((each) => this.html(each)).join('');
    switch (block.type) {
      case 'paragraph':
        return tag('p', this.written(settled(block.content), 'html', '<br>') || '<br>');
      case 'heading':
        return tag(`h${block.attrs.level}`, this.written(settled(block.content), 'html', '<br>'));
      case 'bulletList':
        return tag('ul', block.content.map(({ content }) => tag('li', all(content))).join(''));
      case 'orderedList':
        return tag(
          'ol',
          block.content.map(({ content }) => tag('li', all(content))).join(''),
          ` start="${block.attrs.start}"`,
        );
      case 'taskList':
        return tag(
          'ul',
          block.content
            .map(({ attrs, content }) => tag('li', all(content), ` data-checked="${attrs.checked}"`))
            .join(''),
        );
      case 'blockquote':
        return tag('blockquote', all(block.content));
      case 'table':
        return tag(
          'table',
          block.content
            .map((row) =>
              tag(
                'tr',
                row.content
                  .map(({ type, content }) => tag(type === 'tableHeader' ? 'th' : 'td', all(content)))
                  .join(''),
              ),
            )
            .join(''),
        );
      case 'codeBlock': {
        const language = block.attrs.language
          ? ` class="language-${escaped(block.attrs.language.replace(/[\s"]/g, ''), 'html')}"`
          : '';
        return tag(
          'pre',
          tag('code', `${escaped(codeOf(block), 'html')}\n`.replaceAll('\n', entity), language),
        );
      }
      case 'horizontalRule':
        return '<hr>';
      case 'image':
        return this.block(block, false);
    }
  }

  /** `prefix` makes it a line in which no block can begin. */
  private line(given: Inline[] | undefined, lineBreak: string, prefix = ''): string {
    const content = settled(given);
    const [only, other] = content;
    if (!only) return '';
    if (!other && only.type === 'text' && !only.marks && PLAIN.test(only.text)) return only.text;
    for (const manner of ['bare', 'escaped'] as const) {
      const text = this.written(content, manner, lineBreak);
      if (this.readsBack(prefix + text, content)) return text;
    }
    return this.written(content, 'html', '<br>');
  }

  private readsBack(text: string, content: Inline[]): boolean {
    // It could be a task or a callout where it stands.
    if (
      /^\[(?:.\]|!)/.test(text) ||
      splitComments(text).body !== text ||
      (this.names.isComment && text.includes('%%'))
    )
      return false;
    const ids = new Map(
      content.flatMap((inline) =>
        inline.type === 'mention' ? [[this.names.linkTo(inline.attrs.id), inline.attrs.id]] : [],
      ),
    );
    const follow = ({ target, label, isEmbed }: Link): Inline | string => {
      const id = isEmbed ? undefined : ids.get(target);
      return id === undefined ? '\0' : { type: 'mention', attrs: { id, ...(label && { alias: label }) } };
    };
    const {
      blocks: [block, other],
      tags,
    } = readMarkup(text, { follow });
    return (
      !other &&
      (block?.type === 'paragraph' || (block?.type === 'heading' && text.startsWith('# '))) &&
      isSame(block.content, content) &&
      tags.every((tag) => this.names.tags.has(tag.toLowerCase()))
    );
  }

  private written(content: Inline[], manner: Manner, lineBreak: string): string {
    const text = this.nested(content, [], manner, lineBreak);
    return manner === 'bare' ? text : text.replace(/^\s|\s$|(?<=\n)\s/g, entity);
  }

  /** The mark that lasts longest goes outside. */
  private nested(content: Inline[], open: Mark[], manner: Manner, lineBreak: string): string {
    let text = '';
    for (let at = 0, inline = content[0]; inline; inline = content[at]) {
      const start = at;
      const endOf = (mark: Mark): number => {
        let end = start;
        while (marksOf(content[end]).includes(mark)) end++;
        return end;
      };
      const [mark] = marksOf(inline)
        .filter((each) => !open.includes(each))
        .toSorted((a, b) => endOf(b) - endOf(a));
      at = mark ? endOf(mark) : at + 1;
      if (mark === 'code' && manner !== 'html' && inline.type === 'text') {
        const [ticks, pad] = [
          '`'.repeat(longestRun(inline.text) + 1),
          /^[` ]|[` ]$/.test(inline.text) ? ' ' : '',
        ];
        text += ticks + pad + inline.text + pad + ticks;
      } else if (mark) {
        const inner = this.nested(content.slice(start, at), [...open, mark], manner, lineBreak);
        text +=
          manner === 'html' || !SIGNS[mark]
            ? `<${TAGS[mark]}>${inner}</${TAGS[mark]}>`
            : SIGNS[mark] + inner + SIGNS[mark];
      } else if (inline.type === 'mention') text += this.mention(inline.attrs, manner);
      else text += inline.type === 'text' ? escaped(inline.text, manner) : lineBreak;
    }
    return text;
  }

  private mention({ id, alias }: { id: number; alias?: string }, manner: Manner): string {
    const target = this.names.linkTo(id);
    if (alias === undefined) return `[[${target}]]`;
    return manner === 'html' && /[[\]\\`<%]|^\s|\s$/.test(alias)
      ? `[${escaped(alias, manner)}](${encodeURI(target).replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29'))}.md)`
      : `[[${target}|${alias}]]`;
  }
}

/** Shipped words have to be spelt out first. */
export function toMarkdown(blocks: Block[], names: Names): string {
  return new Writer(names).blocks(blocks.slice(0, blocks.findLastIndex((block) => !isEmptyLine(block)) + 1));
}
