// The YAML at the top of a note.
import { parseDocument, stringify } from 'yaml';
import { isFields } from '#rules/core/fields';

/** The property by which an exported note says what it was. */
export const KIND_PROPERTY = 'hullwatch';

export interface Properties {
  /** Each with its values, in the order written. */
  values: Map<string, string[]>;
  /** YAML that could not be read. */
  broken?: string;
  body: string;
}

const LONGEST = 20_000;

function spelt(value: unknown): string[] {
  if (typeof value === 'string')
    return value.trim() === '' || /^(?:null|~)$/.test(value) ? [] : [value.trim()];
  if (isFields(value))
    return Object.entries(value).map(([key, inner]) => `${key}: ${spelt(inner).join(', ')}`);
  if (!Array.isArray(value)) return [];
  const only: unknown = value[0];
  // YAML reads a link that is not in quotes as a list in a list.
  const isLink = value.length === 1 && Array.isArray(only) && only.every((each) => typeof each === 'string');
  return isLink ? [`[[${only.join(', ')}]]`] : value.flatMap(spelt);
}

/** Gives `undefined` for what is not YAML. Every value stays the text that it was written as. */
function readYaml(yaml: string): unknown {
  if (yaml.length > LONGEST) return undefined;
  // A tag with its sign would be a comment.
  const quoted = yaml.replace(
    /^(tags?: +| *- +)(#[^\s#].*)$/gim,
    (_all, start: string, tags: string) => start + JSON.stringify(tags),
  );
  try {
    const document = parseDocument(quoted, { schema: 'failsafe', logLevel: 'silent' });
    return document.errors.length > 0 ? undefined : document.toJS({ maxAliasCount: 0 });
  } catch {
    return undefined;
  }
}

export function splitProperties(text: string): Properties {
  const [all, yaml = ''] = /^\n*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (all === undefined) return { values: new Map(), body: text };
  const [read, body] = [readYaml(yaml), text.slice(all.length)];
  if (read === undefined) return { values: new Map(), broken: yaml.trimEnd(), body };
  // Words between two rules are no properties.
  if (!isFields(read) && yaml.trim() !== '') return { values: new Map(), body: text };
  const entries = Object.entries(isFields(read) ? read : {}).map(([key, value]): [string, string[]] => [
    key,
    /^tags?$/i.test(key) && typeof value === 'string'
      ? spelt(value.split(value.includes(',') ? ',' : /\s/))
      : spelt(value),
  ]);
  return { values: new Map(entries), body };
}

export function writeProperties(values: Record<string, string | string[] | undefined>): string {
  return `---\n${stringify(values, { lineWidth: 0 })}---\n`;
}
