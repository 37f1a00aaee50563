/** The commands that need no browser engine. */
const PLAIN_NAMES = [
  'new',
  'run',
  'export',
  'import',
  'check',
  'serve',
  'help',
  '--help',
  '-h',
  '--version',
] as const;

export type PlainName = (typeof PLAIN_NAMES)[number];

export function isPlainName(name: string): name is PlainName {
  return PLAIN_NAMES.some((known) => known === name);
}
