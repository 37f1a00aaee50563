import type { Block } from '#rules/core/document';
import { writeBbcode } from './bbcode';
import { writeMarkdown } from './markdown';

export const MARKUPS = ['markdown', 'bbcode'] as const;
export type Markup = (typeof MARKUPS)[number];

/**
 * Writes a document for a forum or a chat. Whatever the GM typed comes out as text, never as markup.
 * Links and shipped words have to be spelt out first. Pictures are left out.
 */
export function writeMarkup(blocks: Block[], markup: Markup): string {
  return markup === 'markdown' ? writeMarkdown(blocks) : writeBbcode(blocks);
}
