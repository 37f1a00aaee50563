// The files that tests import: samples, folders, zips and workbooks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import AdmZip from 'adm-zip';
import { root } from './runtime';

export const samplePath = (name) => join(root, 'tests/samples', name);
export const sampleBytes = (name) => readFileSync(samplePath(name));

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
