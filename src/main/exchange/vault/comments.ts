// Takes out of a note what only its author sees: `%%comments%%` and `<!-- comments -->`.

export interface Comment {
  /** The words before it in its line or, if it stands alone, the heading that it is under. */
  lead: string;
  text: string;
}

const LEAD_LENGTH = 60;
const SIGNS = /^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`\n]*$)|~{3,})|^#{1,6} (?=(.*))|\\.|`+|%%|<!--/gm;

function wordsOf(markup: string): string {
  const words = markup
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/^[\s>#|+*-]*(?:\[.\] )?|[*_`~]/g, '')
    .trim();
  return words.length > LEAD_LENGTH
    ? `…${words.slice(-LEAD_LENGTH).toWellFormed().replace(/^\S* /, '')}`
    : words;
}

/** Where a block of code ends. One that is never closed inside its list or quotation hides no comment. */
function endOfFence(text: string, from: number, prefix: string, fence: string): number | undefined {
  const quotes = prefix.split('>').length;
  const indent = quotes > 1 ? 0 : prefix.length;
  const lines = /\n([ \t>]*)(.*)/g;
  lines.lastIndex = from;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    const [, own = '', rest = ''] = line;
    const isOutside = own.split('>').length < quotes || (own.length < indent && rest !== '');
    if (isOutside) return undefined;
    if (rest.startsWith(fence) && /^(?:`+|~+)\s*$/.test(rest) && own.length < prefix.length + 4)
      return lines.lastIndex;
  }
  return undefined;
}

/** Signs inside code begin no comment. One that is never closed runs to the end, as it does in Obsidian. */
export function splitComments(text: string): { body: string; comments: Comment[] } {
  const comments: Comment[] = [];
  const pieces: string[] = [];
  const unclosed = new Set<string>();
  let [from, heading, line] = [0, '', ''];
  const signs = new RegExp(SIGNS);
  for (let sign = signs.exec(text); sign; sign = signs.exec(text)) {
    const { 0: mark, 1: prefix = '', 2: fence, 3: title, index } = sign;
    if (fence) {
      const end = unclosed.size > 20 ? undefined : endOfFence(text, signs.lastIndex, prefix, fence);
      if (end === undefined) unclosed.add(String(index));
      signs.lastIndex = end ?? signs.lastIndex;
    } else if (title !== undefined) heading = title.split(/%%|<!--/)[0] ?? '';
    else if (mark.startsWith('`')) {
      const code = new RegExp(`[^\\n]{0,2000}?(?<!\`)${mark}(?!\`)`, 'y');
      code.lastIndex = signs.lastIndex;
      if (code.test(text)) signs.lastIndex = code.lastIndex;
    } else if (!mark.startsWith('\\')) {
      const closing = mark === '%%' ? '%%' : '-->';
      const close = text.indexOf(closing, signs.lastIndex);
      let end = close < 0 ? text.length : close + closing.length;
      const before = text.slice(from, index);
      line = ((before.includes('\n') ? '' : line) + before.slice(before.lastIndexOf('\n') + 1)).slice(-300);
      const [after] = /^[ \t]*(?:\n|$)/.exec(text.slice(end, end + 100)) ?? [];
      const isAlone = line.trim() === '' && after !== undefined;
      const isLast = isAlone && text.length - end < 100 && text.slice(end).trim() === '';
      const own = text.slice(signs.lastIndex, close < 0 ? end : close);
      comments.push({
        lead: isLast ? '' : wordsOf(line) || wordsOf(heading),
        text: own.replace(/^[ \t]*\n?/, ''),
      });
      // A line that held only a comment goes with it, and so does one of the spaces around a comment.
      pieces.push(isAlone ? before.replace(/(?<![ \t])[ \t]+$/, '') : before);
      if (isAlone) [end, line] = [end + after.length, ''];
      else if (/(?:^|\s)$/.test(line) && text[end] === ' ') end++;
      from = signs.lastIndex = end;
    }
  }
  return {
    body: pieces.join('') + text.slice(from),
    comments: comments.filter((each) => each.text.trim() !== ''),
  };
}
