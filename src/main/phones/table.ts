import type { ServerResponse } from 'node:http';
import type { IntentReply, RuleText } from '#channels/phones';
import { parseInput } from '#rules/core/rejection';
import type { Language } from '#rules/core/words';
import { Host } from '../campaign/host';

import { campaignWords } from '../campaign/words';
import { readPicture } from '../storage/pictures';
import { logError } from '../system/log';
import { firstReply, intentSchema, keyedSchema, takeIntent, type PhoneNews } from './intents';
import { PHONE_LIMITS } from './limits';
import { Present } from './present';
import { SeatBook, type PhoneSeat } from './seats';
import { Stream } from './streams';
import { ruleTexts, Views, type Sent } from './views';

/** Views are sent once commits pause, but no later than this after the first: so a run of commands pays for few of them. */
const PUSH_MS = { quiet: 8, latest: 55 };

export interface TableHooks {
  isBlank?: () => boolean;
  onNews?: (news: PhoneNews) => void;
  /** A phone has come or gone. */
  onPresence?: () => void;
}

/** The seats of one campaign, as a client of its host. It knows nothing of addresses or requests. */
export class PhoneTable {
  readonly book: SeatBook;
  private readonly host: Host;
  private readonly hooks: TableHooks;
  private readonly present: Present;
  private readonly streams = new Set<Stream>();
  private readonly heartbeat: NodeJS.Timeout;
  private readonly unsubscribe: (() => void)[];
  private views: Views | undefined;
  private push: { quiet: NodeJS.Timeout; latest: NodeJS.Timeout } | undefined;

  constructor(host: Host, hooks: TableHooks) {
    this.host = host;
    this.hooks = hooks;
    this.book = new SeatBook(host.campaign.identity);
    this.present = new Present(host.campaign);
    this.unsubscribe = [
      host.onCommit(() => {
        this.views = undefined;
        this.update();
      }),
      host.onWork(() => this.update()),
    ];
    this.heartbeat = setInterval(() => {
      for (const stream of this.streams) stream.beat();
      this.update();
    }, PHONE_LIMITS.heartbeatSeconds * 1000);
  }

  connected(seat: PhoneSeat): number {
    return this.streamsOf(seat).length;
  }

  /** `undefined` if the seat has ended. */
  viewOf(seat: PhoneSeat, language: Language | undefined): Promise<Sent | undefined> {
    return this.host.whenFree(() => {
      this.host.look();
      return this.book.find(seat.token) && this.currentView(seat, language);
    });
  }

  rules(language: Language | undefined): Promise<RuleText[]> {
    return this.host.whenFree((campaign) => campaign.read(() => ruleTexts(campaign, language)));
  }

  /** Only a picture that some seat's view names now. */
  picture(handle: string): Promise<{ type: string; bytes: Uint8Array } | undefined> {
    return this.host.whenFree(({ sql }) => {
      const hash = this.book
        .seats()
        .flatMap((seat) => this.currentView(seat, undefined)?.pictures.get(handle) ?? [])[0];
      return hash === undefined ? undefined : readPicture(sql, hash);
    });
  }

  /** A body that is no intent is rejected, and leaves its key unused. */
  take(seat: PhoneSeat, body: unknown, language: Language | undefined): Promise<IntentReply | undefined> {
    return this.host.whenFree((campaign) => {
      // It may have been revoked while its request was arriving.
      if (!this.book.find(seat.token) || !this.currentView(seat, language)) return undefined;
      const first = firstReply(campaign, seat, parseInput(keyedSchema, body).key);
      if (first) return first;
      const sent = parseInput(intentSchema, body);
      const { reply, news } = takeIntent(
        campaign,
        () => this.present.get(),
        seat,
        sent,
        campaignWords(campaign, language),
      );
      if (news) this.hooks.onNews?.(news);
      return reply;
    });
  }

  join(seat: PhoneSeat, language: Language | undefined, response: ServerResponse, first: Sent): void {
    const stream = new Stream(seat, language, response);
    const earlier = this.streamsOf(seat);
    if (earlier[0] && earlier.length >= PHONE_LIMITS.streamsASeat) this.drop(earlier[0]);
    this.streams.add(stream);
    if (seat.characterId !== null) this.host.campaign.seated.add(seat.characterId);
    response.on('close', () => this.streams.delete(stream) && this.hooks.onPresence?.());
    stream.show(first.json);
    this.update();
    this.hooks.onPresence?.();
  }

  /** Ends a seat at once. With `anew`, it gets another token. */
  revoke(characterId: number | null, anew: boolean): void {
    if (anew) this.book.invite([characterId]);
    else this.book.revoke(characterId);
    if (characterId !== null) this.host.campaign.seated.delete(characterId);
    for (const stream of this.streams) if (stream.seat.characterId === characterId) this.drop(stream);
  }

  /** Something that a view shows may have changed. */
  update(): void {
    if (this.streams.size === 0) return;
    const send = (): void => this.send();
    this.push?.quiet.refresh();
    this.push ??= { quiet: setTimeout(send, PUSH_MS.quiet), latest: setTimeout(send, PUSH_MS.latest) };
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.cancelPush();
    for (const stop of this.unsubscribe) stop();
    for (const stream of this.streams) this.drop(stream);
    this.present.forget();
    this.host.campaign.seated.clear();
  }

  private streamsOf({ id }: PhoneSeat): Stream[] {
    return [...this.streams].filter(({ seat }) => seat.id === id);
  }

  private drop(stream: Stream): void {
    this.streams.delete(stream);
    stream.end();
  }

  private cancelPush(): void {
    clearTimeout(this.push?.quiet);
    clearTimeout(this.push?.latest);
    this.push = undefined;
  }

  private currentView(seat: PhoneSeat, language: Language | undefined): Sent | undefined {
    this.views ??= new Views(this.host.campaign, this.present.get());
    return this.views.of(seat, language, this.hooks.isBlank?.() ?? false);
  }

  private send(): void {
    this.cancelPush();
    const { campaign } = this.host;
    if (campaign.isLent) return;
    try {
      const valid = new Set(this.book.seats().map(({ id }) => id));
      campaign.read(() => {
        for (const stream of this.streams) {
          const view = valid.has(stream.seat.id) && this.currentView(stream.seat, stream.language);
          if (view) stream.show(view.json);
          else this.drop(stream);
        }
      });
    } catch (error) {
      logError('The phones could not be brought up to date:', error);
    }
  }
}
