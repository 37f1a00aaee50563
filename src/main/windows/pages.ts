// What a page can reach: its own files, the campaign's pictures, and the campaign's operations. Nothing else.
import { readFileSync } from 'node:fs';
import { extname, sep } from 'node:path';
import { ipcMain, protocol, session, type ProtocolResponse } from 'electron';
import { CHANNELS } from '#channels/window';
import type { Outcome } from '../campaign/outcome';
import { builtFile, isOwnUrl, pageUrl, SCHEME } from './windows';

// Mantine sets its theme variables in inline styles.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) };

/** Has to be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export interface Picture {
  bytes: Uint8Array;
  type: string;
}

/** What the pages are served from. It arrives after them, so that a window starts up while the rules are loading. */
export interface Source {
  call: (request: unknown) => Promise<Outcome>;
  picture: (hash: string) => Promise<Picture | undefined>;
}

function respond(data: Buffer, mimeType: string): ProtocolResponse {
  const headers = { 'content-security-policy': CONTENT_SECURITY_POLICY, 'x-content-type-options': 'nosniff' };
  return { data, mimeType, charset: 'utf-8', headers };
}

async function serve(url: string, source: Promise<Source>): Promise<ProtocolResponse> {
  const { pathname } = new URL(url);
  const hash = /^\/picture\/([0-9a-f]{64})$/.exec(pathname)?.[1];
  if (hash) {
    const picture = await (await source).picture(hash);
    return picture ? respond(Buffer.from(picture.bytes), picture.type) : NOT_FOUND;
  }
  const file = builtFile('renderer', pathname);
  const type = CONTENT_TYPES[extname(file)];
  return type && file.startsWith(builtFile('renderer') + sep) ? respond(readFileSync(file), type) : NOT_FOUND;
}

/** Answers requests on a channel, but only from the top frame of our own pages, and never from the players'. */
export function answer(channel: string, handle: (request: unknown) => Promise<Outcome | string>): void {
  ipcMain.handle(channel, ({ senderFrame }, request: unknown) => {
    const url = senderFrame && !senderFrame.parent ? senderFrame.url : '';
    if (!isOwnUrl(url) || url.startsWith(pageUrl('player'))) throw new Error('untrusted sender');
    return handle(request);
  });
}

export function servePages(source: Promise<Source>): void {
  // A session in memory would keep no compiled code.
  const { defaultSession } = session;
  // Its successor, `protocol.handle`, loads Node's fetch and streams each file through it, which slows every launch.
  defaultSession.protocol.registerBufferProtocol(
    SCHEME,
    ({ url }, reply) => void serve(url, source).then(reply, () => reply(NOT_FOUND)),
  );
  // Even with spelling off in every window, Chromium would fetch a dictionary, and past the filter below.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !isOwnUrl(url) && !url.startsWith('devtools:') }),
  );
  answer(CHANNELS.call, async (request) => (await source).call(request));
  answer(CHANNELS.read, async (request) => JSON.stringify(await (await source).call(request)));
}
