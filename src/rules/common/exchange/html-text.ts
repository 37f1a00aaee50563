import { convert, type HtmlToTextOptions } from 'html-to-text';
import { writeFormula } from '../../core/formula';
import { ANY_DIE, diceIn } from '../../core/notation';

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

/** Foundry's text has rolls and links of its own in its HTML. `roll` writes the dice of a roll. */
export function textOfFoundry(html: string, roll: (dice: string) => string): string {
  return textOfHtml(html)
    .replace(
      /@\w+\[([^[\]]*)\](?:\{([^{}]*)\})?/g,
      (_all, target: string, label?: string) => label ?? target.split('.').at(-1) ?? '',
    )
    .replace(
      /\[\[((?:[^[\]]|\[[^[\]]*\])*)\]\](?:\{([^{}]*)\})?/g,
      (_all, inside: string, label?: string) => {
        const dice = diceIn(inside);
        if (!dice) return label ?? inside.replace(/^\/\w+ /, '');
        const written = roll(writeFormula(dice));
        return label && !ANY_DIE.test(label) ? `${label} (${written})` : written;
      },
    );
}
