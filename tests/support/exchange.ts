import { translator } from '#words/translator';
import { plain } from './session';

/** One file of an import, from bytes, text or JSON. */
export function fileOf(contents, fields = {}) {
  const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents);
  const base64 = Buffer.from(isRaw ? contents : JSON.stringify(contents)).toString('base64');
  return { name: 'in', base64, ...fields };
}

/** Imports files, and gives the records that they made and the report in English. */
export function importInto(file, ...files) {
  const reports = file.do('import.files', { files }).files;
  return {
    made: reports.flatMap(({ created }) => created.map(({ id }) => file.get(id))),
    report: reports.flatMap(({ lines, warnings }) =>
      [...lines, ...warnings].map((line) => plain(translator('en').say(line))),
    ),
  };
}

export function heldBy(file, kind, field, id) {
  return file.do('record.list', { kind }).filter((record) => record[field] === id);
}
