export const MEGABYTE = 2 ** 20;

/** Each is far above real use, and is checked before the work that it bounds. */
export const LIMITS = {
  /** All the files of one import. */
  importMegabytes: 20,
  importFiles: 500,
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
