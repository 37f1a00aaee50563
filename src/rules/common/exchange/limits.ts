export const MEGABYTE = 2 ** 20;

/** Each is far above real use, and is checked before the work that it bounds. */
export const LIMITS = {
  /** All the files of one import, but for folders, zips and maps that are given by their paths. */
  importMegabytes: 20,
  importFiles: 10_000,
  /** Of a folder or a zip: its notes, all its files, the text of its notes, and all that is read or unpacked. */
  notes: 10_000,
  folderFiles: 50_000,
  notesMegabytes: 100,
  folderMegabytes: 500,
  /** A workbook once it is unpacked. */
  workbookMegabytes: 100,
  sheets: 200,
  /** A Universal VTT map, which holds its picture. */
  mapMegabytes: 100,
  /** The rows and records of one import. */
  rows: 50_000,
  columns: 200,
  /** Of any JSON that is read. */
  nesting: 200,
  requestMegabytes: 32,
  /** A string cannot be much longer than the export, and the largest campaign exports to less than that. */
  exportMegabytes: 500,
  exportedCampaignMegabytes: 250,
};

export function isMapName(name: string): boolean {
  return /\.(?:dd2|df2|u)vtt$/i.test(name);
}

/** The limit of a file that may be too large to send, and so is read by its path. */
export function megabytesByPath(name: string): number | undefined {
  if (isMapName(name)) return LIMITS.mapMegabytes;
  return /\.zip$/i.test(name) ? LIMITS.folderMegabytes : undefined;
}
