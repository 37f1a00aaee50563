// The line to the GM's computer. Plain HTTP is not a secure context, so nothing here may need one.
import type { Intent, IntentReply, RuleText, SeatView, TableView } from '#channels/phones';
import { LANGUAGES, type Language } from '#rules/core/words';
import { observable } from '../ui/observable';

const RETRY_MS = 2000;
/** Two missed heartbeats, and a little more. */
const SILENCE_MS = 35_000;
const INTENT = { tries: 3, waitMs: 6000 };

export const view = observable<SeatView | TableView | null>(null);
export const link = observable<'connecting' | 'live' | 'lost' | 'revoked'>('connecting');
/** The answer to what the player last did. `null` as its text is for one that never came. */
export const lastReply = observable<{ status: IntentReply['status']; text: string | null } | null>(null);

function asLanguage(tag: string | null): Language | undefined {
  return LANGUAGES.find((each) => tag?.startsWith(each));
}

/** Without one, the server speaks the campaign's. */
export const language = observable(
  asLanguage(localStorage.getItem('language')) ?? navigator.languages.map(asLanguage).find(Boolean),
);

function request(path: string, init: RequestInit = {}): Promise<Response> {
  const query = language.get() ? `?lang=${language.get()}` : '';
  const headers = {
    authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}`,
    'content-type': 'application/json',
  };
  return fetch(`/api/${path}${query}`, { ...init, headers });
}

/** Only this program's own server is ever read. */
const read: <Shape>(text: string) => Shape = JSON.parse;

let current: AbortController | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function connectIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(connect, milliseconds);
}

/** `EventSource` cannot send a token in a header, so the stream is read by hand. */
async function listen(signal: AbortSignal): Promise<void> {
  const response = await request('events', { signal });
  if (response.status === 401) {
    view.set(null);
    return link.set('revoked');
  }
  const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
  let unread = '';
  for (
    let chunk = await reader?.read();
    chunk && !chunk.done && !signal.aborted;
    chunk = await reader?.read()
  ) {
    connectIn(SILENCE_MS);
    const events = (unread + chunk.value).split('\n\n');
    unread = events.pop() ?? '';
    const latest = events.findLast((event) => event.startsWith('data: '));
    if (latest === undefined) continue;
    view.set(read(latest.slice('data: '.length)));
    link.set('live');
  }
}

/** Every stream begins with the whole view, so whatever was slept through is made up for at once. */
function connect(): void {
  current?.abort();
  const { signal } = (current = new AbortController());
  connectIn(SILENCE_MS);
  void listen(signal)
    // Why it broke makes no difference to what is done about it.
    .catch(() => undefined)
    .then(() => {
      if (signal.aborted) return;
      if (link.get() === 'revoked') return clearTimeout(timer);
      connectIn(link.get() === 'live' ? 0 : RETRY_MS);
      link.set('lost');
    });
}

export function keepConnected(): void {
  connect();
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && connect());
  addEventListener('pageshow', ({ persisted }) => (persisted || link.get() !== 'connecting') && connect());
  addEventListener('online', connect);
}

export function speak(chosen: Language): void {
  localStorage.setItem('language', chosen);
  language.set(chosen);
  connect();
}

export async function fetchRules(): Promise<RuleText[]> {
  const response = await request('rules');
  return response.ok ? read(await response.text()) : [];
}

/** Every try has the same key, so what got through without its reply is not done twice. */
export async function deliver(intent: Intent): Promise<IntentReply | null> {
  const body = JSON.stringify({ key: crypto.getRandomValues(new Uint32Array(4)).join('-'), ...intent });
  for (let tries = 0; tries < INTENT.tries; tries++) {
    try {
      const response = await request('intent', {
        method: 'POST',
        body,
        signal: AbortSignal.timeout(INTENT.waitMs),
      });
      return read<IntentReply>(await response.text());
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS / 4));
    }
  }
  return null;
}

/** Shows the reply, and says whether the intent was taken. */
export async function sendIntent(intent: Intent): Promise<boolean> {
  const reply = (await deliver(intent)) ?? { status: 'rejected', text: null };
  lastReply.set(reply);
  return reply.status !== 'rejected';
}
