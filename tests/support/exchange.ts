import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import AdmZip from 'adm-zip';
import { translator } from '#words/translator';
import { root } from './runtime';
import { plain } from './session';

export const samplePath = (name) => join(root, 'tests/samples', name);
export const sampleBytes = (name) => readFileSync(samplePath(name));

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

/** A zip of files by their paths. */
export function zipOf(files) {
  const zip = new AdmZip();
  // The name is set afterwards, as the library would tidy it.
  Object.entries(files).forEach(
    ([path, contents], index) => (zip.addFile(`${index}`, Buffer.from(contents)).entryName = path),
  );
  return zip.toBuffer();
}

export function writeFolder(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return { name: basename(folder), path: folder };
}

/** By the `s` of a cell. */
export const STYLES = { date: 1, duration: 2, percent: 3, twoDigits: 4 };

/** An .xlsx. A sheet is its rows, or `{ rows, state, merges }`. A cell is a text, a number, or the XML inside `<c …`. */
export function workbookOf(sheets, properties = '') {
  const strings = [];
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  function cell(value, column, row) {
    const start = `<c r="${String.fromCodePoint(65 + column)}${row + 1}"`;
    if (value === '' || value === null) return '';
    if (typeof value === 'string') return `${start} t="s"><v>${strings.push(value) - 1}</v></c>`;
    return typeof value === 'number' ? `${start}><v>${value}</v></c>` : `${start} ${value.xml}</c>`;
  }
  const list = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    ...(Array.isArray(sheet) ? { rows: sheet } : sheet),
  }));
  const pages = list.map(({ rows, merges = [] }, index) => {
    const data = rows?.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
    );
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
    return [
      `xl/worksheets/sheet${index}.xml`,
      data
        ? `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`
        : '<chartsheet/>',
    ];
  });
  const related = [
    ...list.map((_, index) => ['worksheet', `worksheets/sheet${index}.xml`]),
    ['sharedStrings', '/xl/sharedStrings.xml'],
    ['styles', 'styles.xml'],
  ];
  return zipOf({
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${list.map(({ name, state = 'visible' }, index) => `<sheet name="${name}" state="${state}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.map(([type, target], index) => `<Relationship Id="r${index}" Type="urn:x/${type}" Target="${target}"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[hh]:mm:ss"/><numFmt numFmtId="165" formatCode="00"/></numFmts><cellXfs>${[0, 14, 164, 9, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(pages),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
  });
}
