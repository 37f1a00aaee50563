// Obsidian's Markdown as HTML, so that what is written in either is read by one walk.
import MarkdownIt, { type StateCore, type StateInline } from 'markdown-it';
import { pipeCells } from '#rules/common/library/table-markup';

/** Any other word in angle brackets, such as `<name>`, is the GM's text. */
const KNOWN_TAGS = new Set(
  (
    'a abbr article aside audio b big blockquote br caption center cite code col colgroup dd del details div dl dt em figcaption ' +
    'figure font h1 h2 h3 h4 h5 h6 hr i iframe img ins kbd li mark ol p pre s script section small source span strike strong style sub ' +
    'summary sup svg table tbody td tfoot th thead tr u ul video'
  ).split(' '),
);
export const SECRET_CALLOUT =
  /^(?:secrets?|gm|dm|(?:gm|dm)[-_]?(?:only|notes?)|spoiler|hidden|секрет|тайна|мастер|ведущ\p{L}*|гм)$/iu;
const DEEPEST = 60;

interface Found extends Record<string | symbol, unknown> {
  tags: string[];
}

const markdown = new MarkdownIt({ html: true, breaks: true, maxNesting: DEEPEST });
const { escapeHtml } = markdown.utils;

function pushHtml(state: StateInline, html: string): void {
  state.push('own', '', 0).content = html;
}

function matchAt(state: StateInline, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = state.pos;
  const found = pattern.exec(state.src);
  return found && pattern.lastIndex <= state.posMax ? found : undefined;
}

function wikilink(state: StateInline, silent: boolean): boolean {
  const found = matchAt(state, /(!?)\[\[((?:[^[\]\n]|\[[^[\]\n]*\]){1,1000})\]\]/y);
  if (!found) return false;
  const [all, embed, inside = ''] = found;
  const [target = '', ...label] = inside.split(/\\?\|/);
  if (!silent)
    pushHtml(
      state,
      `<${embed ? 'x-embed' : 'x-link'} href="${escapeHtml(target.trim())}" label="${escapeHtml(label.join('|').trim())}"></${embed ? 'x-embed' : 'x-link'}>`,
    );
  state.pos += all.length;
  return true;
}

function highlight(state: StateInline, silent: boolean): boolean {
  const found = silent ? undefined : matchAt(state, /==(?=[^\s=])[^\n]{1,1000}?(?<=[^\s=\\])==/y);
  if (!found) return false;
  const { pos, posMax } = state;
  pushHtml(state, '<mark>');
  [state.pos, state.posMax] = [pos + 2, pos + found[0].length - 2];
  state.md.inline.tokenize(state);
  pushHtml(state, '</mark>');
  [state.pos, state.posMax] = [pos + found[0].length, posMax];
  return true;
}

/** A tag stays in the text, so this only notes it. */
function tag(state: StateInline, silent: boolean): boolean {
  const [, name] = (!silent && matchAt(state, /(?<=^|\s)#([\p{L}\p{N}\p{M}_/-]+)/uy)) || [];
  const { tags } = state.env;
  if (name && !/^\d+$/.test(name) && Array.isArray(tags)) tags.push(name);
  return false;
}

/** The parser parts cells at the bar of a link, and drops those beyond the last heading. */
function mendRow({ tokens }: StateCore, index: number, line: string): void {
  const written = pipeCells(line.replace(/^[\s>]*/, ''));
  const cells = [];
  for (let at = index + 2; tokens[at]?.type === 'inline'; at += 3) cells.push(tokens[at]);
  if (written.length <= cells.length && !line.includes('[[')) return;
  cells.forEach((cell, column) => {
    if (cell)
      cell.content = written
        .slice(column, column === cells.length - 1 ? undefined : column + 1)
        .filter(Boolean)
        .join(' | ');
  });
}

/** Tasks, callouts and block ids are known by how a paragraph begins or ends. */
function obsidianBlocks(state: StateCore): void {
  let lines: string[] | undefined;
  state.tokens.forEach((token, index) => {
    if (token.type === 'tr_open' && token.map && state.tokens[index - 1]?.type !== 'thead_open')
      mendRow(state, index, (lines ??= state.src.split('\n'))[token.map[0]] ?? '');
    if (token.type !== 'inline') return;
    token.content = token.content.replace(/(?:^|\s)\^[a-z\d-]+$/gim, '');
    const parent = state.tokens[index - 1]?.type === 'paragraph_open' ? state.tokens[index - 2] : undefined;
    const task = parent?.type === 'list_item_open' && /^\[(.)\](?: |$)/.exec(token.content);
    if (task) {
      parent.attrSet('data-checked', String(task[1] !== ' '));
      token.content = token.content.slice(task[0].length);
    }
    const callout =
      parent?.type === 'blockquote_open' && /^\[!([^\]|]+)[^\]]*\][+-]?[ \t]*(.*)/.exec(token.content);
    if (callout) {
      const [all, type = '', title] = callout;
      parent.attrSet(SECRET_CALLOUT.test(type.trim()) ? 'hidden' : 'data-callout', '');
      token.content = `<b>${title || type.charAt(0).toUpperCase() + type.slice(1).toLowerCase()}</b>${token.content.slice(all.length)}`;
    }
  });
}

function knownHtml(html: string): string {
  return html.replace(/<(?:\/?([a-z][\w-]*)|[!?])/gi, (start, name = '') =>
    KNOWN_TAGS.has(String(name).toLowerCase()) ? start : `&lt;${start.slice(1)}`,
  );
}

// Footnotes and lines such as `[Ada]: hello` would be taken for definitions of links, and vanish.
markdown.disable('reference');
markdown.normalizeLink = markdown.normalizeLinkText = String;
markdown.validateLink = () => true;
markdown.inline.ruler.before('link', 'wikilink', wikilink);
markdown.inline.ruler.push('highlight', highlight);
markdown.inline.ruler.push('tag', tag);
markdown.core.ruler.after('block', 'obsidian', obsidianBlocks);
for (const rule of ['softbreak', 'hardbreak']) markdown.renderer.rules[rule] = () => '<br>';
for (const rule of ['html_block', 'html_inline'])
  markdown.renderer.rules[rule] = (tokens, index) => knownHtml(tokens[index]?.content ?? '');
markdown.renderer.rules['own'] = (tokens, index) => tokens[index]?.content ?? '';

/** It gives no `html` for text that is nested so deeply that the parser would drop some. */
export function renderNote(text: string): { html?: string; tags: string[] } {
  const found: Found = { tags: [] };
  const tokens = markdown.parse(text, found);
  if (tokens.some(({ level }) => level >= DEEPEST - 2)) return { tags: [] };
  return { html: markdown.renderer.render(tokens, markdown.options, found), tags: found.tags };
}
