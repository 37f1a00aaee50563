// Server-sent events. Nothing here waits for a phone: one that cannot keep up misses views, and then is cut off.
import type { ServerResponse } from 'node:http';
import type { Language } from '#rules/core/words';
import type { PhoneSeat } from './seats';

export class Stream {
  readonly seat: PhoneSeat;
  readonly language: Language | undefined;
  private readonly response: ServerResponse;
  private sent: string | undefined;
  private latest: string | undefined;
  private wasStuck = false;

  constructor(seat: PhoneSeat, language: Language | undefined, response: ServerResponse) {
    this.seat = seat;
    this.language = language;
    this.response = response;
    response.on('drain', () => {
      this.wasStuck = false;
      this.flush();
    });
  }

  /** Only a difference is sent, so not even the moment of a secret change reaches a phone. */
  show(json: string): void {
    this.latest = json;
    this.flush();
  }

  beat(): void {
    if (!this.response.writableNeedDrain) this.response.write(': beat\n\n');
    else if (this.wasStuck) this.cut();
    else this.wasStuck = true;
  }

  cut(): void {
    this.response.destroy();
  }

  /** Whatever is still unsent is dropped, and a phone that was keeping up sees a clean end. */
  end(): void {
    if (this.response.writableNeedDrain) this.cut();
    else this.response.end();
  }

  private flush(): void {
    if (this.latest === this.sent || this.response.writableNeedDrain || this.response.writableEnded) return;
    this.sent = this.latest;
    this.response.write(`data: ${this.sent}\n\n`);
  }
}
