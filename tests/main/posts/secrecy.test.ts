// Two campaigns play one public script. In the second, the GM also does things in secret between its steps.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Campaign } from '#main/campaign/campaign';
import { Views } from '#main/phones/views';
import { exportMarkup } from '#main/posts/services';
import { dispatchAny } from '#main/services/whole-table';
import { connect } from '#main/storage/disk';
import { writeState } from '#main/storage/state';
import { isInSight, isKnown, isOwn } from '#rules/common/model/secrecy';
import { playerIds } from '#rules/common/players/deeds';
import { GAME_IDS } from '#rules/game-ids';
import { GAMES } from '#rules/games';
import { sampleFile } from '../../support/campaign';
import { requestFor, seededDice } from '../../support/fuzz';

const dice = vi.hoisted(() => ({ roll: (_sides) => 1 }));
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomInt: (least, past) => least - 1 + dice.roll(past - least),
}));

const RUNS = Number(process.env.HULLWATCH_TEST_RUNS ?? 8);
const STEPS = 30;
const IDS_A_STEP = 1000;
const ATTEMPTS_A_STEP = 4;
/** Links that say where a record is or what it is filed under, which does not make it known. */
const LOOSE_LINKS = new Set(['seenTurnId', 'turnId', 'planId', 'cableId']);

/** Each step has its own dice and ids, so that what came before it changes neither. */
function play(campaign, request, step) {
  // A hidden foe may roll in the middle of a public step, so a face cannot go by how many came before it.
  // Only a rule that rolls again until the face differs gets so far that it does.
  let rolled = 0;
  dice.roll = (sides) => 1 + ((seededDice(step)(9973) + Math.floor(rolled++ / 100)) % sides);
  writeState(campaign.sql, { next_id: step * IDS_A_STEP });
  let outcome = dispatchAny(campaign, request);
  while (outcome.status === 'needs')
    outcome = dispatchAny(campaign, {
      name: 'prompt.answer',
      input: { answer: outcome.prompt.choices?.[0].id ?? 'roll' },
    });
  dispatchAny(campaign, { name: 'prompt.cancel' });
  return outcome;
}

function isPublic(ctx, id) {
  const kind = ctx.store.kindOf(id);
  if (kind === undefined) return false;
  if (
    kind === 'campaign' ||
    kind === 'clock' ||
    kind === 'disclosure' ||
    kind === 'wording' ||
    isKnown(ctx, id) ||
    isInSight(ctx, id)
  )
    return true;
  const record = ctx.store.get(kind, id);
  if (kind === 'character' || kind === 'place' || kind === 'countdown' || kind === 'job') return false;
  // That a fight goes on, or that the night has begun, is plain to everyone at the table.
  if (kind === 'encounter') return record.state !== 'prepared';
  if (kind === 'plan') return record.state !== 'draft';
  // A line that is ticked was played or revealed.
  if (kind === 'planLine') return record.done;
  const owner = record.characterId ?? (kind === 'sleepVessel' ? record.placeId : undefined);
  if (owner) return isPublic(ctx, owner);
  return Object.entries(record).some(
    ([field, link]) => field.endsWith('Id') && !LOOSE_LINKS.has(field) && link && isPublic(ctx, link),
  );
}

function publicRecords(campaign) {
  const ctx = campaign.context();
  return Object.keys(campaign.game.kinds).flatMap((kind) =>
    ctx.store.all(kind).filter(({ id }) => isPublic(ctx, id)),
  );
}

/** Keeps the command only if it was about secrets alone. */
function playInSecret(campaign, request, step) {
  const { db } = campaign.sql;
  const before = JSON.stringify(publicRecords(campaign));
  const { cursor } = campaign.history;
  db.exec('savepoint attempt');
  const { status, events } = play(campaign, request, step);
  const ctx = campaign.context();
  const wrote = campaign.history.imagesBetween(cursor + 1, campaign.history.cursor).length > 0;
  const subjects = events?.flatMap((event) => event.subjects) ?? [];

  // Their own jump is plain to see, even when its accuracy is as before and it writes only a secret countdown.
  const isOwnJump = request.name === 'deep-sleep.jump' && isOwn(ctx, request.input.placeId);
  const isSecret =
    status === 'done' &&
    !isOwnJump &&
    JSON.stringify(publicRecords(campaign)) === before &&
    // A roll writes nothing, so it goes by whom it is about.
    (wrote || subjects.length > 0) &&
    !subjects.some((id) => isPublic(ctx, id) && !wrote);
  db.exec(isSecret ? 'release attempt' : 'rollback to attempt; release attempt');
  return isSecret;
}

function exits(campaign) {
  const ask = (name, input = {}) => {
    const { result, reason } = dispatchAny(campaign, { name, input });
    return reason?.code ?? result;
  };
  const ctx = campaign.context();
  const views = new Views(campaign, campaign);
  const own = (kind) => ctx.store.all(kind).filter(({ id }) => isOwn(ctx, id));
  campaign.sql.db.exec('savepoint recap');
  const recaps = ctx.store
    .all('plan')
    .filter(({ state }) => state !== 'draft')
    .map(({ id }) => [ask('plan.recap', { id }), ask('note.read', { id, audience: 'sheet' })]);
  campaign.sql.db.exec('rollback to recap; release recap');
  return {
    screen: ask('players.scene'),
    chart: ask('view.sheet.chart', { forPlayers: true }),
    status: ask('post.status', { format: 'markdown' }),
    journal: ask('post.journal', { format: 'bbcode', players: true, fromEntry: 1 }),
    book: exportMarkup(campaign, 'markdown', true),
    people: own('character').map(({ id }) => ask('view.sheet.character', { id })),
    ships: own('place').flatMap(({ id }) => [
      ask('view.sheet.place', { id }),
      ask('view.deep-sleep.ship', { id, forPlayers: true }),
    ]),
    work: ask('view.sheet.work'),
    recaps,
    post: ask('post.write', { format: 'markdown' }).parts,
    seats: [...playerIds(ctx), null].map(
      (characterId) => views.of({ id: String(characterId), characterId, token: 'token' }, 'en', false).json,
    ),
  };
}

test.each(GAME_IDS)(
  'nothing done in secret changes a byte of what the players of %s get',
  { timeout: 3_600_000 },
  async (id) => {
    const game = GAMES[id];
    const file = sampleFile({ game: id });
    file.do('plan.start', { id: file.present().records.plan[0].id });
    const bytes = readFileSync(file.path);
    const secrets = new Set();
    let compared = 0;
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const pick = seededDice(seed % 2 ** 30);
        const nextMove = () => Array.from({ length: 8 }, () => pick(10_000) - 1);
        const [plain, sly] = [0, 1].map(() => new Campaign(file.path, connect(Buffer.from(bytes))));
        const log = [];
        for (let index = 0; index < STEPS; index++) {
          const step = (index + 1) * (ATTEMPTS_A_STEP + 1);
          const request = requestFor(game, plain.records, nextMove());
          const outcomes = [plain, sly].map((campaign) => play(campaign, request, step).status);
          log.push(`public ${JSON.stringify(request)}`);
          // A secret may come to matter, as when a hidden countdown stops the clock. From then on the stories differ.
          if (
            outcomes[0] !== outcomes[1] ||
            JSON.stringify(publicRecords(plain)) !== JSON.stringify(publicRecords(sly))
          )
            break;
          for (let attempt = 0; attempt < ATTEMPTS_A_STEP; attempt++) {
            const aside = requestFor(game, sly.records, nextMove());
            if (!playInSecret(sly, aside, step + attempt + 1)) continue;
            secrets.add(aside.name);
            log.push(`secret ${JSON.stringify(aside)}`);
          }
          // The latest steps are on both sides, so that a failure shows them.
          expect({ latest: log.slice(-8), ...exits(sly) }).toEqual({
            latest: log.slice(-8),
            ...exits(plain),
          });
          compared++;
        }
        for (const campaign of [plain, sly]) campaign.close();
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(compared).toBeGreaterThan(5 * RUNS);
    expect(secrets.size).toBeGreaterThan(20);
  },
);
