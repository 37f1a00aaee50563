// The phones' HTTP: who may ask, and for what.
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { IntentReply } from '#channels/phones';
import { reject, Rejection, type ErrorCode } from '#rules/core/rejection';
import { LANGUAGES, message, type Language, type Message, type ParamsFor } from '#rules/core/words';
import { translator } from '#words/translator';
import { Host } from '../campaign/host';
import { parseJson } from '../exchange/json';
import { logError } from '../system/log';
import { LOOPBACK, ownAddress } from './adapters';
import { PHONE_LIMITS, RateLimit } from './limits';
import { PAGE_FOLDER, readPageFiles, type PageFile } from './page-files';
import type { PhoneSeat } from './seats';
import { PhoneTable, type TableHooks } from './table';

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

const METHODS = new Map([
  ['/api/view', 'GET'],
  ['/api/events', 'GET'],
  ['/api/rules', 'GET'],
  ['/api/intent', 'POST'],
]);

/** A request that goes no further. */
class Refusal extends Rejection {
  readonly status: number;

  constructor(status: number, reason: Message) {
    super(reason);
    this.status = status;
  }
}

function refuse<Code extends ErrorCode>(status: number, code: Code, ...params: ParamsFor<Code>): never {
  throw new Refusal(status, message(code, ...params));
}

function respond(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  headers: OutgoingHttpHeaders = {},
): void {
  response
    .writeHead(status, {
      ...HEADERS,
      'content-type': 'application/json; charset=utf-8',
      'content-length': Buffer.byteLength(body),
      ...headers,
    })
    .end(body);
}

/** What is past the limit is thrown away as it comes, so that the sender can still read the refusal. */
function bodyOf(request: IncomingMessage): Promise<string> {
  const { bodyBytes } = PHONE_LIMITS;
  return new Promise((whole, failed) => {
    const tooBig = (): void =>
      failed(new Refusal(413, message('error.phone.tooBig', { limit: bodyBytes / 1024 })));
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers['content-length']) > bodyBytes) tooBig();
    request.on('data', (chunk: Buffer) =>
      (size += chunk.length) > bodyBytes ? tooBig() : chunks.push(chunk),
    );
    request.on('end', () => whole(Buffer.concat(chunks).toString()));
    request.on('error', () => failed(new Refusal(400, message('error.phone.unfinished'))));
  });
}

export interface Listening {
  address: string;
  /** 0 is any that is free. */
  port: number;
  pageFolder?: string;
}

export class PhoneServer {
  readonly table: PhoneTable;
  private readonly http: Server;
  private readonly files: Map<string, PageFile>;
  private readonly rates = {
    GET: new RateLimit(PHONE_LIMITS.reads),
    POST: new RateLimit(PHONE_LIMITS.intents),
  };
  /** What a request's `Host` may say. Any other name is some web page's trick to get at this address. */
  private names: string[] = [];

  private constructor(host: Host, hooks: TableHooks, pageFolder: string) {
    const timeout = PHONE_LIMITS.requestSeconds * 1000;
    this.files = readPageFiles(pageFolder);
    this.table = new PhoneTable(host, hooks);
    this.http = createServer(
      { headersTimeout: timeout, requestTimeout: timeout, connectionsCheckingInterval: 1000 },
      (request, response) => void this.handle(request, response),
    );
    this.http.maxConnections = PHONE_LIMITS.connections;
  }

  static async start(
    host: Host,
    { address: typed, port, pageFolder = PAGE_FOLDER }: Listening,
    hooks: TableHooks = {},
  ): Promise<PhoneServer> {
    const address = ownAddress(typed);
    const server = new PhoneServer(host, hooks, pageFolder);
    try {
      await once(server.http.listen(port, address), 'listening');
    } catch (error) {
      server.table.close();
      const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
      reject(isTaken ? 'error.phones.portTaken' : 'error.phones.cannotListen', {
        address,
        port: String(port),
      });
    }
    server.http.on('error', (error) => logError("The phones' server failed:", error));
    const bound = server.http.address();
    const names = [
      address.includes(':') ? `[${address}]` : address,
      ...(address === LOOPBACK ? ['localhost'] : []),
    ];
    server.names = names.map(
      (name) => new URL(`http://${name}:${typeof bound === 'object' ? bound?.port : port}`).host,
    );
    return server;
  }

  get origin(): string {
    return `http://${this.names[0]}`;
  }

  /** The token is in the fragment, which a browser never sends. */
  linkTo({ token }: PhoneSeat): string {
    return `${this.origin}/#${token}`;
  }

  stop(): void {
    this.table.close();
    this.http.close();
    this.http.closeAllConnections();
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query] = (request.url ?? '').split('?');
    const language = LANGUAGES.find((each) => each === new URLSearchParams(query).get('lang'));
    try {
      const { host = '', origin } = request.headers;
      if (!this.names.includes(host.toLowerCase()) || (origin !== undefined && origin !== `http://${host}`))
        refuse(403, 'error.phone.foreign');
      if (request.method !== (METHODS.get(path) ?? 'GET')) refuse(405, 'error.phone.notFound');
      await (METHODS.has(path)
        ? this.serveSeat(path, language, request, response)
        : this.serveFile(path, request, response));
    } catch (error) {
      // What went wrong with the GM's file is for her log, not for a phone.
      const isOfRequest = error instanceof Rejection && !error.reason.code.startsWith('error.file.');
      if (!isOfRequest) logError("A phone's request failed:", error);
      const status = error instanceof Refusal ? error.status : isOfRequest ? 400 : 503;
      const text = translator(language ?? 'en').say(isOfRequest ? error.reason : message('error.phone.away'));
      if (response.headersSent) response.destroy();
      else
        respond(
          response,
          status,
          JSON.stringify({ status: 'rejected', text } satisfies IntentReply),
          status === 429 ? { 'retry-after': '1' } : {},
        );
    }
  }

  private async serveFile(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (path.startsWith('/picture/')) {
      const { type, bytes } =
        (await this.table.picture(path.slice('/picture/'.length))) ?? refuse(404, 'error.phone.notFound');
      return respond(response, 200, bytes, {
        'content-type': type,
        'cache-control': 'private, max-age=86400',
      });
    }
    const { type, bytes, gzipped } = this.files.get(path) ?? refuse(404, 'error.phone.notFound');
    const packed = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '') ? gzipped : undefined;
    respond(response, 200, packed ?? bytes, {
      'content-type': type,
      vary: 'accept-encoding',
      ...(packed && { 'content-encoding': 'gzip' }),
      // An asset's name changes with its content.
      ...(path !== '/' && { 'cache-control': 'max-age=31536000, immutable' }),
    });
  }

  private async serveSeat(
    path: string,
    language: Language | undefined,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { table } = this;
    const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const seat = (token && table.book.find(token)) || refuse(401, 'error.phone.noSeat');
    if (!this.rates[request.method === 'POST' ? 'POST' : 'GET'].allows(seat.id))
      refuse(429, 'error.phone.tooFast');
    if (path === '/api/intent') {
      if (seat.characterId === null) refuse(403, 'error.phone.watchOnly');
      const body = parseJson(await bodyOf(request), 'error.request.notJson');
      const reply = (await table.take(seat, body, language)) ?? refuse(401, 'error.phone.noSeat');
      return respond(response, reply.status === 'rejected' ? 409 : 200, JSON.stringify(reply));
    }
    const view = (await table.viewOf(seat, language)) ?? refuse(401, 'error.phone.noSeat');
    if (path === '/api/view') return respond(response, 200, view.json);
    if (path === '/api/rules') return respond(response, 200, JSON.stringify(await table.rules(language)));
    if (request.socket.destroyed) return;
    response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
    table.join(seat, language, response, view);
  }
}
