// What a page can reach: its own files, the campaign's pictures, and the campaign's operations. Nothing else.
import { readFile } from 'node:fs/promises';
import { extname, sep } from 'node:path';
import { ipcMain, protocol } from 'electron';
import { CHANNELS } from '#preload/channels';
import { message } from '#rules/core/words';
import type { Campaign } from '../campaign/campaign';
import { dispatch } from '../campaign/dispatch';
import type { Outcome } from '../campaign/outcome';
import { readPicture } from '../storage/pictures';
import { appSession, builtFile, isOwnUrl, pageUrl, SCHEME } from './windows';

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
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Has to be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

function respond(body: Uint8Array | undefined, type: string | undefined): Response {
  if (!body || !type) return new Response(null, { status: 404 });
  const headers = {
    'content-type': type,
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
  };
  return new Response(new Uint8Array(body), { headers });
}

async function serve(url: string, campaign: Campaign | undefined): Promise<Response> {
  const { pathname } = new URL(url);
  const hash = /^\/picture\/([0-9a-f]{64})$/.exec(pathname)?.[1];
  if (hash) {
    const picture = campaign && readPicture(campaign.sql, hash);
    return respond(picture?.bytes, picture?.type);
  }
  const file = builtFile('renderer', pathname);
  const inside = file.startsWith(builtFile('renderer') + sep);
  return respond(
    inside ? await readFile(file).catch(() => undefined) : undefined,
    CONTENT_TYPES[extname(file)],
  );
}

/** Answers requests on a channel, but only from the top frame of our own pages, and never from the players'. */
export function answer(channel: string, handle: (request: unknown) => Outcome | Promise<Outcome>): void {
  ipcMain.handle(channel, ({ senderFrame }, request: unknown) => {
    const url = senderFrame && !senderFrame.parent ? senderFrame.url : '';
    if (!isOwnUrl(url) || url.startsWith(pageUrl('player'))) throw new Error('untrusted sender');
    return handle(request);
  });
}

export function serveRenderer(current: () => Campaign | undefined): void {
  const session = appSession();
  session.protocol.handle(SCHEME, ({ url }) => serve(url, current()));
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !isOwnUrl(url) && !url.startsWith('devtools:') }),
  );
  answer(CHANNELS.call, (request) => {
    const campaign = current();
    return campaign
      ? dispatch(campaign, request)
      : { status: 'rejected', reason: message('error.noCampaign') };
  });
}
