import { convert, type HtmlToTextOptions } from 'html-to-text';

const PLAIN: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', format: 'inline' },
    { selector: 'img', format: 'skip' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    {
      selector: 'table',
      format: 'dataTable',
      options: { uppercaseHeaderCells: false, maxColumnWidth: Infinity },
    },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'hr', 'blockquote'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
};

/** The words of some HTML, a line for each paragraph. The result is only ever shown as text. */
export function textOfHtml(html: string): string {
  return convert(html, PLAIN)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '' && line !== '•')
    .join('\n');
}
