import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The build puts every file of main in one folder, beside the phone's. */
export const PAGE_FOLDER = join(import.meta.dirname, '..', 'phone');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export interface PageFile {
  type: string;
  bytes: Buffer;
  gzipped: Buffer | undefined;
}

/** The phone's files by their addresses. A request's path is only ever looked up here, never on the disk. */
export function readPageFiles(folder: string): Map<string, PageFile> {
  const names = ['index.html', ...readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`)];
  return new Map(
    names.flatMap((name) => {
      const type = TYPES[extname(name)];
      if (!type) return [];
      const bytes = readFileSync(join(folder, name));
      const gzipped = type.startsWith('text/') ? gzipSync(bytes) : undefined;
      return [[name === 'index.html' ? '/' : `/${name}`, { type, bytes, gzipped }] as const];
    }),
  );
}
