import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Host } from '#main/campaign/host';
import { PhoneServer } from '#main/phones/server';
import { natureOf } from '#main/services/table';
import { dispatchAny } from '#main/services/whole-table';
import { playerIds } from '#rules/common/players/deeds';
import { sampleFile } from './campaign';
import { root } from './runtime';

let keys = 0;

/** A seat's link, used as its page uses it. */
export class Phone {
  constructor(url, id?) {
    [this.origin, this.token] = url.split('/#');
    this.id = id;
  }

  fetch(path, init = {}) {
    return fetch(this.origin + path, { ...init, headers: { authorization: `Bearer ${this.token}` } });
  }

  async view(query = '') {
    return (await this.fetch(`/api/view${query}`)).json();
  }

  async send(intent) {
    const body = JSON.stringify({ key: `key-${keys++}`, ...intent });
    const response = await this.fetch('/api/intent', { method: 'POST', body });
    return { code: response.status, ...(await response.json()) };
  }

  async answer(reply = {}) {
    const [{ question }] = (await this.view()).questions;
    return this.send({ type: 'answer', question, ...reply });
  }

  /** `views` grows as they come, and `ended` tells that the stream is over. */
  async listen() {
    const { body } = await this.fetch('/api/events');
    const heard = { views: [], ended: false };
    void (async () => {
      let unread = '';
      for await (const text of body.pipeThrough(new TextDecoderStream())) {
        const events = (unread + text).split('\n\n');
        unread = events.pop();
        heard.views.push(
          ...events.filter((each) => each.startsWith('data: ')).map((each) => JSON.parse(each.slice(6))),
        );
      }
    })()
      .catch(() => undefined)
      .then(() => (heard.ended = true));
    return heard;
  }

  /** With the path and the headers exactly as given, which `fetch` would tidy. */
  status(path, headers = {}) {
    const { hostname, port } = new URL(this.origin);
    return new Promise((resolve) => {
      httpRequest({ hostname, port, path, headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end();
    });
  }
}

/** A sample campaign served on loopback, with a phone for each player character. */
export async function servedFile(options = {}) {
  const file = sampleFile(options);
  file.campaign.sql.db.pragma('synchronous = OFF');
  const host = new Host(file.campaign, { dispatch: dispatchAny, natureOf, worker: '' });
  const server = await PhoneServer.start(host, {
    address: '127.0.0.1',
    port: 0,
    pageFolder: join(root, 'out/phone'),
  });
  onTestFinished(() => server.stop());
  const { book } = server.table;
  book.invite([...playerIds(file.campaign.context()), null]);
  const phones = book.seats().map((seat) => new Phone(server.linkTo(seat), seat.characterId));
  return { file, host, server, television: phones.pop(), phones };
}

/** A check that the GM calls for, of one or more people. */
export function checkOf(game, ...ids) {
  return {
    ring: ['ring.check', { rollers: ids.map((characterId) => ({ characterId, ability: 'body' })) }],
    'deep-sleep': ['deep-sleep.check', { characterId: ids[0], characteristic: 'body' }],
    starlight: [
      'starlight.check',
      { rollers: ids.map((characterId) => ({ characterId, characteristic: 'action' })) },
    ],
  }[game];
}
