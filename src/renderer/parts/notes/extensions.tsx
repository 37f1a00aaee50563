// What the editor can hold. Pasted HTML is parsed against this, so all else in it is dropped or becomes text.
import { Image } from '@tiptap/extension-image';
import { TaskItem, TaskList } from '@tiptap/extension-list';
import { Mention } from '@tiptap/extension-mention';
import { TableKit } from '@tiptap/extension-table';
import { NodeViewWrapper, ReactNodeViewRenderer, type Extensions, type NodeViewProps } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import type { SuggestionOptions } from '@tiptap/suggestion';
import { useEffect, type ReactNode } from 'react';
import type { Translator } from '#words/translator';
import { useLiveResult } from '../../api/queries';
import { pictureUrl } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import { FoundLink } from './links';

/** Tells this run of the app from others, in what is copied. */
const RUN = crypto.randomUUID();

/** The names that links last showed, for copying a note out as text. */
const shownNames = new Map<number, string>();

function aliasIn({ alias }: Record<string, unknown>): string | undefined {
  return typeof alias === 'string' ? alias : undefined;
}

function MentionView({ node }: NodeViewProps): ReactNode {
  const { say } = useWords();
  const id = Number(node.attrs['id']);
  const found = useLiveResult('view.links', { ids: [id] });
  const record = found?.[0];
  useEffect(() => {
    if (record) shownNames.set(id, say(record.name));
  }, [id, record, say]);
  return (
    <NodeViewWrapper as="span">
      <FoundLink id={id} alias={aliasIn(node.attrs)} among={found} />
    </NodeViewWrapper>
  );
}

/** Ids and hashes mean nothing in another campaign, so pasted links and pictures must bear this one's `serial`. */
export function noteExtensions(
  serial: number,
  render: SuggestionOptions['render'],
  words: Translator,
): Extensions {
  const origin = `${RUN}-${serial}`;
  const nameOf = (attrs: Record<string, unknown>): string =>
    aliasIn(attrs) ?? shownNames.get(Number(attrs['id'])) ?? '';
  return [
    StarterKit.configure({ link: false, heading: { levels: [1, 2, 3] } }),
    TableKit,
    TaskList,
    TaskItem.configure({
      nested: true,
      a11y: { checkboxLabel: ({ textContent }) => words.t('notes.task', { text: textContent }) },
    }),
    Image.extend({
      addAttributes: () => ({ hash: { parseHTML: (element) => element.dataset['hash'] } }),
      parseHTML: () => [{ tag: `img[data-origin="${origin}"]` }],
      renderHTML({ node }) {
        const hash = String(node.attrs['hash']);
        return ['img', { src: pictureUrl(hash), alt: '', 'data-hash': hash, 'data-origin': origin }];
      },
      addInputRules: () => [],
    }),
    Mention.extend({
      addAttributes: () => ({
        id: { parseHTML: (element) => Number(element.dataset['id']) },
        alias: { default: null, parseHTML: (element) => element.dataset['alias'] },
      }),
      parseHTML: () => [{ tag: `span[data-origin="${origin}"]` }],
      renderHTML: ({ node: { attrs } }) => [
        'span',
        { 'data-id': String(attrs['id']), 'data-alias': aliasIn(attrs), 'data-origin': origin },
        nameOf(attrs),
      ],
      renderText: ({ node }) => nameOf(node.attrs),
      addNodeView: () => ReactNodeViewRenderer(MentionView),
    }).configure({
      deleteTriggerWithBackspace: true,
      suggestion: { allowSpaces: true, allowedPrefixes: [' ', '\u00a0', '(', '«', '“', '"'], render },
    }),
  ];
}
