import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PHONE_LIMITS } from '#main/phones/limits';
import { readPageFiles } from '#main/phones/page-files';
import { PhoneServer } from '#main/phones/server';
import { sampleFile } from '../../support/campaign';
import { Phone, servedFile } from '../../support/phones';
import { bin, hullwatch, root, runLines, userEnv } from '../../support/runtime';
import { exportJson } from '../../support/exported';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

test('a token opens its seat until it is revoked, and is nowhere in the campaign', async () => {
  const {
    file,
    server,
    phones: [phone, other],
  } = await servedFile();
  expect(Buffer.from(phone.token, 'base64url').length).toBeGreaterThanOrEqual(16);
  const heard = await phone.listen();
  await phone.send({ type: 'declare', text: 'I wait' });
  expect(readFileSync(file.path, 'latin1') + exportJson(file.campaign)).not.toContain(phone.token);

  await vi.waitFor(() => expect(heard.views).toHaveLength(2));
  server.table.revoke(phone.id, false);
  file.do('character.damage', { id: phone.id, amount: 1 });
  await vi.waitFor(() => expect(heard.ended).toBe(true));
  expect(heard.views).toHaveLength(2);
  for (const stranger of [phone, new Phone(`${phone.origin}/#guess`), new Phone(`${phone.origin}/#`)]) {
    for (const path of ['/api/view', '/api/events', '/api/rules'])
      expect((await stranger.fetch(path)).status).toBe(401);
    expect((await stranger.send({ type: 'declare', text: 'x' })).code).toBe(401);
  }
  expect((await other.fetch('/api/view')).status).toBe(200);
});

test("only the phone's own files are served, to its own page, under a strict policy", async () => {
  const {
    phones: [phone],
  } = await servedFile();
  const page = await fetch(phone.origin);
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  expect(await phone.status(/src="(.*?)"/.exec(await page.text())[1])).toBe(200);
  for (const path of [
    '/../main/cli.js',
    '/assets/../../main/cli.js',
    '/assets/%2e%2e/licences.md',
    '/assets/',
    '/player.html',
    '/%',
    '/constructor',
  ])
    expect([path, await phone.status(path)]).toEqual([path, 404]);
  const authorization = `Bearer ${phone.token}`;
  expect(await phone.status('/api/view', { authorization, origin: phone.origin })).toBe(200);
  for (const headers of [{ host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }, { origin: 'null' }])
    expect(await phone.status('/api/view', { authorization, ...headers })).toBe(403);
});

test('the page is under 200 kB compressed, fonts apart', () => {
  const files = [...readPageFiles(join(root, 'out/phone')).values()].filter(
    ({ type }) => !type.startsWith('font/'),
  );
  expect(files.reduce((all, { gzipped, bytes }) => all + (gzipped ?? bytes).length, 0)).toBeLessThan(200_000);
});

test('nothing of the server is loaded with the window', () => {
  const folder = join(root, 'out/main');
  const loaded = new Set(readdirSync(folder).filter((name) => /^(index|start)\b.*\.js$/.test(name)));
  const imported = [];
  for (const name of loaded)
    for (const [, from] of readFileSync(join(folder, name), 'utf8').matchAll(
      /(?:from|import)\s*"([^"]+)"/g,
    )) {
      imported.push(from);
      if (from.startsWith('./')) loaded.add(from.slice(2));
    }
  expect(imported).toContain('better-sqlite3');
  expect(imported.filter((from) => /^node:(http|net)$|\/(server|seats|adapters)-/.test(from))).toEqual([]);
});

test('a picture is served only while a seat may see it', async () => {
  const {
    file,
    phones: [phone],
  } = await servedFile();
  const { hash } = file.do('picture.add', { base64: PIXEL });
  const { id } = file.do('character.create', { name: 'Stranger', type: 'npc' });
  file.do('character.edit', { id, portrait: hash });
  expect(await phone.status(`/picture/${hash}`)).toBe(404);
  file.do('players.show', { id });
  const [{ portrait }] = (await phone.view()).handouts;
  expect(
    Buffer.from(await (await fetch(`${phone.origin}/picture/${portrait}`)).arrayBuffer()).toString('base64'),
  ).toBe(PIXEL);
  file.do('players.show', { id, shown: false });
  expect(await phone.status(`/picture/${portrait}`)).toBe(404);
});

test('what is too big, too fast or no intent is refused, and the television can do nothing', async () => {
  const {
    file,
    television,
    phones: [phone, other],
  } = await servedFile();
  const before = file.present();
  expect((await phone.send({ type: 'declare', text: 'x'.repeat(2 ** 21) })).code).toBe(413);
  expect((await phone.fetch('/api/intent', { method: 'POST', body: '{' })).status).toBe(400);
  for (const intent of [
    { type: 'character.damage', id: phone.id, amount: 1 },
    { name: 'history.undo' },
    { type: 'declare', text: ' ' },
    { type: 'declare', text: 'x', key: 'k'.repeat(65) },
    { type: 'declare', text: 'x', key: undefined },
    { type: 'declare', text: 'x', characterId: other.id },
  ])
    expect([intent, (await phone.send(intent)).code]).toEqual([intent, 400]);
  expect((await television.send({ type: 'declare', text: 'x' })).code).toBe(403);
  expect(Object.keys(await television.view())).toEqual(['language', 'scene']);
  expect([file.present(), file.do('inbox.list')]).toEqual([before, []]);

  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  const codes = [];
  for (let sent = 0; sent <= PHONE_LIMITS.intents.burst; sent++) codes.push((await other.send({})).code);
  expect(codes.slice(-2)).toEqual([400, 429]);
  expect((await phone.send({ type: 'declare', text: 'still heard' })).code).toBe(200);
});

test('a stream tells each change to its view and nothing else, and a seat has only so many', async () => {
  const {
    file,
    phones: [phone, other],
  } = await servedFile();
  const heard = await phone.listen();
  file.do('character.create', { name: 'Lurker', type: 'npc' });
  await other.send({ type: 'notes', text: 'mine' });
  file.do('inbox.whisper', { characterId: other.id, text: 'psst' });
  await new Promise((wake) => setTimeout(wake, 100));
  file.do('character.damage', { id: phone.id, amount: 1 });
  await vi.waitFor(() => expect(heard.views).toHaveLength(2));
  const [first, second] = heard.views.map(({ sheet }) => sheet.meters[0].value);
  expect(second).toBe(first - 1);
  for (let more = 0; more < PHONE_LIMITS.streamsASeat; more++) await phone.listen();
  await vi.waitFor(() => expect(heard.ended).toBe(true));
});

test('a phone that reads nothing is sent no backlog, and holds up nobody', async () => {
  const {
    file,
    phones: [stuck, other],
  } = await servedFile();
  const { hostname, port, host } = new URL(stuck.origin);
  const socket = connect(Number(port), hostname).pause();
  onTestFinished(() => socket.destroy());
  socket.write(`GET /api/events HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${stuck.token}\r\n\r\n`);
  const heard = await other.listen();
  for (let each = 0; each < 50; each++)
    file.do('inbox.whisper', { characterId: stuck.id, text: 'я'.repeat(10_000) });
  const rounds = 30;
  for (let round = 1; round <= rounds; round++) {
    file.do('character.edit', { id: other.id, name: `Name ${round}` });
    await vi.waitFor(() => expect(heard.views.at(-1).sheet.name).toBe(`Name ${round}`), { interval: 5 });
  }
  let read = '';
  socket
    .setEncoding('latin1')
    .on('data', (text) => (read += text))
    .resume();
  await vi.waitFor(() => expect(read).toContain(`Name ${rounds}`), { timeout: 10_000 });
  expect(read.split('data: ').length).toBeLessThan(rounds);
});

test('a port that is taken, and an address that is none, are named', async () => {
  const { host, server, file } = await servedFile();
  const port = Number(new URL(server.origin).port);
  await expect(
    PhoneServer.start(host, { address: '127.0.0.1', port, pageFolder: join(root, 'out/phone') }),
  ).rejects.toThrow('error.phones.portTaken');
  const { status, stderr } = hullwatch(['serve', file.path, '--host', 'no address']);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('“no address” is not an address of this computer'),
  ]);
});

test('serve prints a link for each player, follows run, and keeps links and replies when it is started again', async () => {
  const file = sampleFile();
  const ids = file
    .do('record.list', { kind: 'character' })
    .flatMap(({ id, type }) => (type === 'player' ? id : []));
  async function serve() {
    const child = spawn('node', [bin, 'serve', file.path], { env: userEnv({ DISPLAY: '' }) });
    onTestFinished(() => child.kill());
    const lines = [];
    for await (const line of createInterface({ input: child.stdout }))
      if (lines.push(JSON.parse(line)) === ids.length) break;
    return { child, lines };
  }
  const { child, lines } = await serve();
  expect(lines).toEqual(
    ids.map((characterId) => ({
      characterId,
      url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{22,}$/),
    })),
  );
  const phone = new Phone(lines[0].url);
  const heard = await phone.listen();
  const reply = await phone.send({ key: 'once', type: 'declare', text: '<b>I knock</b>' });
  runLines(file.path, [{ name: 'character.edit', input: { id: ids[0], name: 'Renamed' } }]);
  await vi.waitFor(() => expect(heard.views.at(-1).sheet.name).toBe('Renamed'), { timeout: 5000 });
  child.kill();
  expect((await once(child, 'close'))[0]).toBe(0);

  expect((await serve()).lines).toEqual(lines);
  expect(await phone.send({ key: 'once', type: 'declare', text: 'other words' })).toEqual(reply);
  expect(file.do('inbox.list')).toMatchObject([{ characterId: ids[0], text: '<b>I knock</b>' }]);
  expect(readdirSync(join(process.env.HULLWATCH_HOME, 'phones'))).not.toEqual([]);
}, 60_000);
