import { reject } from '../../core/rejection';
import type { Text } from '../../core/words';

export function starter<Entry>(entries: Record<string, Entry>, code: string | undefined): Entry | undefined {
  return code !== undefined && Object.hasOwn(entries, code) ? entries[code] : undefined;
}

/** Two people who write the same name have the same skill, and so can help each other. */
export function codeFor({ code, name }: { code?: string; name?: Text }): string {
  if (code !== undefined) return code;
  if (name === undefined) reject('error.input.missing', { field: { field: 'name' } });
  return `own:${typeof name === 'string' ? name.toLowerCase() : name.key}`;
}

/** A list with an entry added, replaced where it stands or, given only its code, taken out. */
export function withEntry<Entry extends { code: string }>(list: Entry[], entry: Entry | string): Entry[] {
  if (typeof entry === 'string') return list.filter(({ code }) => code !== entry);
  const index = list.findIndex(({ code }) => code === entry.code);
  return index < 0 ? [...list, entry] : list.with(index, entry);
}
