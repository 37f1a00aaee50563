// One Markdown file as a page: its text for the players, what stays the GM's, and its tags.
import { posix } from 'node:path';
import { MOST_TAGS } from '#rules/common/library/world';
import { isEmptyLine, type Block, type NoteBody } from '#rules/core/document';
import { NAME_LIMIT } from '#rules/core/words';
import { normalise } from '#words/matching';
import { splitComments } from './comments';
import { readMarkup, type Surroundings } from './from-markup';
import { stemOf } from './paths';
import { KIND_PROPERTY, type Properties } from './properties';

export interface ReadNote {
  sheet: NoteBody;
  gm: NoteBody;
  tags: string[];
  portrait?: string;
  /** The properties that are in the GM's note, not being words to file a page under. */
  listed: string[];
  hasSecrets: boolean;
}

const PORTRAITS = /^(?:portrait|image|cover|banner|портрет)$/i;
const NO_TAGS = /^(?:alias(?:es)?|cssclass(?:es)?|title|description|summary)$/i;
const SECRET_HEADING =
  /^\P{L}*(?:(?:secrets?|spoilers?|секреты?|тайны|спойлеры?)\s*(?:$|[&/:(,]|and |и )|(?:(?:notes? )?for (?:the )?)?(?:gm|dm|referee|warden)(?:['’]s)?(?:\W*$|[ -](?:notes?|only|info|eyes|secrets?))|(?:только )?(?:для|заметк[аи]) (?:ведущего|мастера))/iu;
const LONGEST_TAG_VALUE = 40;

function isTagWorthy(value: string, name: string): boolean {
  const letters = (text: string): string => normalise(text).replace(/[^\p{L}\p{N}]/gu, '');
  const isProse = /\[\[|%%|:\/\/|\n|^\d{4}-\d\d-\d\d|\s\S+\s\S+\s/.test(value);
  return (
    value.length <= LONGEST_TAG_VALUE &&
    !isProse &&
    !(letters(value).length > 3 && letters(name).includes(letters(value)) && value.includes(' ')) &&
    letters(value) !== letters(name)
  );
}

function bodyOf(blocks: Block[]): NoteBody {
  const content = blocks.slice(0, blocks.findLastIndex((block) => !isEmptyLine(block)) + 1);
  return content.length > 0 ? { type: 'doc', content } : '';
}

/** What stands under a heading such as "Secrets" or "GM notes" is the GM's, down to the next heading of that rank. */
function partSecretSections(blocks: Block[]): [open: Block[], secret: Block[]] {
  const [open, secret] = [Array<Block>(), Array<Block>()];
  let level = 0;
  for (const block of blocks) {
    if (block.type === 'heading' && (level === 0 || block.attrs.level <= level)) {
      const words =
        block.content?.map((inline) => (inline.type === 'text' ? inline.text : '')).join('') ?? '';
      level = SECRET_HEADING.test(words) ? block.attrs.level : 0;
    }
    (level === 0 ? open : secret).push(block);
  }
  return [open, secret];
}

export function readNoteFile(
  path: string,
  { values, broken, body: text }: Properties,
  around: Surroundings,
): ReadNote {
  // An exported note lists all its tags, wherever it lies.
  const isOurs = values.has(KIND_PROPERTY);
  const { body, comments } = splitComments(text);
  const { blocks: written, secrets: marked, tags: inText } = readMarkup(body, around);
  const [blocks, sections] = isOurs ? [written, []] : partSecretSections(written);
  const secrets = [...marked, ...sections];
  const tags = new Map<string, string>();
  const listed: [key: string, values: string[]][] = [];
  function addTag(tag: string): void {
    if (!tags.has(tag.toLowerCase())) tags.set(tag.toLowerCase(), tag.slice(0, NAME_LIMIT));
  }
  let portrait: string | undefined;

  for (const [key, own] of values)
    if (/^tags?$/i.test(key)) for (const tag of own) addTag(isOurs ? tag : tag.replace(/^#(?=.)/, ''));
  if (!isOurs)
    for (const folder of posix.dirname(path).split('/'))
      if (folder !== '.' && folder.trim()) addTag(folder.trim());
  for (const tag of inText) addTag(tag);
  for (const [key, own] of values) {
    if (/^tags?$/i.test(key) || own.length === 0 || (isOurs && (key === KIND_PROPERTY || key === 'title')))
      continue;
    const target = own[0]?.replace(/^!?\[\[([^|\]]*).*/, '$1') ?? '';
    const picture =
      PORTRAITS.test(key) && !portrait
        ? around.follow({ target, label: '', isEmbed: true, isWiki: true })
        : '';
    if (typeof picture !== 'string' && picture.type === 'image') portrait = picture.attrs.hash;
    else if (
      NO_TAGS.test(key) ||
      PORTRAITS.test(key) ||
      !own.every((value) => isTagWorthy(value, stemOf(path)))
    )
      listed.push([key, own]);
    else for (const value of own) addTag(`${key}: ${value}`);
  }
  const all = [...tags.values()];
  if (all.length > MOST_TAGS) listed.push(['tags', all.slice(MOST_TAGS)]);

  function secretBlocks(markup: string): Block[] {
    const reading = readMarkup(markup, around);
    return [...reading.blocks, ...reading.secrets];
  }
  const list = listed.map(([key, own]) => `- ${key}: ${own.join(', ')}`.replaceAll('\n', '\n  ')).join('\n');
  const gm: Block[] = [
    ...(broken
      ? [
          {
            type: 'codeBlock' as const,
            attrs: { language: 'yaml' },
            content: [{ type: 'text' as const, text: broken }],
          },
        ]
      : []),
    ...(list === '' ? [] : secretBlocks(list)),
    ...secrets,
    ...comments.flatMap(({ lead, text: comment }, index): Block[] => [
      ...(lead === '' || lead === comments[index - 1]?.lead
        ? []
        : [
            {
              type: 'paragraph',
              content: [{ type: 'text', text: lead, marks: [{ type: 'italic' }] }],
            } satisfies Block,
          ]),
      ...secretBlocks(comment),
    ]),
  ];
  return {
    sheet: bodyOf(blocks),
    gm: bodyOf(gm),
    tags: all.slice(0, MOST_TAGS),
    portrait,
    listed: listed.map(([key]) => key),
    hasSecrets: comments.length + secrets.length > 0,
  };
}
