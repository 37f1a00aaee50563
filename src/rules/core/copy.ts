/** A shallow copy. Where one line copies objects of many shapes, V8 does this several times faster than a spread. */
export function copyOf<Fields extends object>(fields: Fields): Fields {
  const copy = {};
  return Object.assign(copy, fields);
}
