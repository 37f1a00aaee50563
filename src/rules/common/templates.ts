import type { Text } from '../core/words';

/** Gives each template the name and description that the locale files hold under `prefix.key`. */
export function worded<Fields>(
  prefix: string,
  templates: Record<string, Fields>,
): Record<string, Fields & { name: Text; description: Text }> {
  return Object.fromEntries(
    Object.entries(templates).map(([key, fields]) => [
      key,
      { ...fields, name: { key: `${prefix}.${key}` }, description: { key: `${prefix}.${key}.about` } },
    ]),
  );
}
