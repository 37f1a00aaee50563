// Writes a drafted post out for a forum or for Discord.
import { paragraph } from '#rules/core/document';
import { own } from '../campaign/dispatch';
import type { PostLine } from './draft';
import { writeMarkup, type Markup } from './markup';

export const DISCORD_LIMIT = 2000;
/** Room for a bullet and a spoiler's bars around a line. */
const LONGEST_PIECE = DISCORD_LIMIT - 10;

export interface PostStyle {
  format: Markup;
  opening: string;
  closing: string;
  /** The GM's wording of a line, by its key. An empty one leaves the line out. */
  edits: Record<string, string>;
  spoilRolls: boolean;
  /** The character whose part goes under a spoiler. */
  spoilerId: number | null;
}

interface Row {
  look: 'heading' | 'prose' | 'item';
  text: string;
  isHidden: boolean;
}

function rowsOf(
  lines: PostLine[],
  style: PostStyle,
  headings: Record<PostLine['part'], string | null>,
): Row[] {
  const prose = (text: string): Row[] =>
    text.trim() === ''
      ? []
      : text
          .trim()
          .split(/\r\n?|\n/)
          .map((line) => ({ look: 'prose', text: line, isHidden: false }));
  let [part, heading]: [PostLine['part'], string | null] = ['story', null];
  const body = lines.flatMap((line): Row[] => {
    heading = line.when ?? (line.part === part ? heading : headings[line.part]);
    part = line.part;
    const text = (own(style.edits, line.key) ?? line.text).replace(/\s*\n\s*/g, ' ').trim();
    if (text === '') return [];
    const above: Row[] = heading === null ? [] : [{ look: 'heading', text: heading, isHidden: false }];
    heading = null;
    const isTheirs = part === 'story' && style.spoilerId !== null && line.characterId === style.spoilerId;
    return [...above, { look: 'item', text, isHidden: isTheirs || (style.spoilRolls && line.isRoll) }];
  });
  return [...prose(style.opening), ...body, ...prose(style.closing)];
}

function written(text: string, format: Markup): string {
  return writeMarkup([paragraph(text)], format).trimEnd();
}

/** Halves a line, between words if it has any, until each piece fits a message with its escapes. */
function pieces(text: string): string[] {
  const whole = written(text, 'markdown');
  if (whole.length <= LONGEST_PIECE) return [whole];
  const letters = Array.from(text);
  const middle = Math.floor(letters.length / 2);
  const space = letters.lastIndexOf(' ', middle);
  const at = space > middle / 2 ? space : middle;
  return [letters.slice(0, at), letters.slice(at)].flatMap((half) => pieces(half.join('')));
}

/** A blank line goes before each heading, and between a list and prose. */
function gapBefore(row: Row, previous: Row | undefined): string {
  return previous && previous.look !== 'heading' && row.look !== previous.look ? '\n' : '';
}

function forDiscord(rows: Row[]): string[] {
  const messages: string[] = [];
  let heading = '';
  rows.forEach((row, index) => {
    const gap = gapBefore(row, rows[index - 1]);
    // A heading is never the last line of a message.
    if (row.look === 'heading') return void (heading = `${gap}**${written(row.text, 'markdown')}**\n`);
    for (const piece of pieces(row.text)) {
      const line = row.look === 'item' ? `- ${row.isHidden ? `||${piece}||` : piece}` : piece;
      const lead = heading || gap;
      for (const text of lead.length + line.length > DISCORD_LIMIT ? [lead.trimEnd(), line] : [lead + line]) {
        const joined = `${messages.at(-1)}\n${text}`;
        if (messages.length > 0 && joined.length <= DISCORD_LIMIT) messages[messages.length - 1] = joined;
        else messages.push(text);
      }
      heading = '';
    }
  });
  return messages.map((text) => text.trim()).filter((text) => text !== '');
}

function forForum(rows: Row[]): string[] {
  const isInRun = (row: Row, other: Row | undefined): boolean =>
    other?.look === 'item' && other.isHidden === row.isHidden;
  const lines = rows.map((row, index) => {
    const text = written(row.text, 'bbcode');
    const gap = gapBefore(row, rows[index - 1]);
    if (row.look !== 'item') return gap + (row.look === 'heading' ? `[b]${text}[/b]` : text);
    const opening = isInRun(row, rows[index - 1]) ? '' : `${row.isHidden ? '[spoiler]' : ''}[list]\n`;
    const closing = isInRun(row, rows[index + 1]) ? '' : `\n[/list]${row.isHidden ? '[/spoiler]' : ''}`;
    return `${gap}${opening}[*]${text}${closing}`;
  });
  return lines.length > 0 ? [lines.join('\n')] : [];
}

/** One text for a forum; for Discord, as many messages as it takes. */
export function composePost(
  lines: PostLine[],
  style: PostStyle,
  headings: Record<PostLine['part'], string | null>,
): string[] {
  const rows = rowsOf(lines, style, headings);
  return style.format === 'markdown' ? forDiscord(rows) : forForum(rows);
}
