import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Campaign } from '#main/campaign/campaign';
import { intentSchema, takeIntent } from '#main/phones/intents';
import { handleOf } from '#main/phones/seats';
import { Views } from '#main/phones/views';
import { dispatchAny } from '#main/services/whole-table';
import { connect } from '#main/storage/disk';
import { playerIds } from '#rules/common/players/deeds';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { sampleFile } from '../../support/campaign';
import { requestFor, seededDice } from '../../support/fuzz';
import { checkOf } from '../../support/phones';

// That no seat's bytes depend on the GM's secrets is shown with the other exits, in posts/secrecy.test.ts.
const RUNS = Number(process.env.HULLWATCH_TEST_RUNS ?? 4);
const STEPS = 60;

const TELEVISION = { id: 'television', characterId: null, token: 'television' };

/** By seat. A character who has left play has none. */
function viewsOf(campaign, seats) {
  const views = new Views(campaign, campaign);
  return new Map([...seats, TELEVISION].map((seat) => [seat, views.of(seat, 'en', false)?.json]));
}

/** It is aimed with the seat's own handles for any record at all, with other seats' handles, and with bare ids. */
function randomIntent(campaign, seat, seen, pick) {
  const one = (options) => options[pick(options.length) - 1];
  const views = [...seen].flatMap(([each, json]) => (json && each !== TELEVISION ? JSON.parse(json) : []));
  const own = JSON.parse(seen.get(seat));
  const aim = (kinds, listed) => {
    const id = one(kinds.flatMap((kind) => campaign.records.all(kind)))?.id ?? 0;
    return (
      one([handleOf(seat, id), String(id), one(views.flatMap(listed)), one(listed(own)), one(listed(own))]) ??
      ''
    );
  };
  const item = aim(['item'], ({ sheet }) => sheet.gear.map((each) => each.item));
  const loaded = aim(['item'], ({ sheet }) => sheet.gear.flatMap((each) => (each.ammo ? each.item : [])));
  const to = aim(['character', 'place'], ({ sheet }) => sheet.receivers.map((each) => each.to));
  const question = aim([], ({ questions }) => questions.map((each) => each.question));
  return one([
    { type: 'ammo', item: loaded, change: one([-1, 1]) },
    { type: 'equip', item, equipped: one([true, false]) },
    { type: 'give', item, to },
    { type: 'pay', good: one(campaign.game.goods).id, to, quantity: 1 },
    { type: 'check', check: one(own.sheet.checks).id },
    { type: 'answer', question },
    { type: 'answer', question, choice: pick(3) - 1 },
    { type: 'boost', question },
    { type: 'roll', text: '2d6' },
    { type: 'notes', text: `note ${pick(1000)}` },
    { type: 'declare', text: `move ${pick(1000)}` },
  ]);
}

/** What is others': their things, their goods, and their own figures. */
function othersOf(campaign, id) {
  const { store } = campaign.context();
  return {
    items: store
      .all('item')
      .filter(({ holderId }) => holderId !== id)
      .map(({ id: itemId, holderId, quantity, ammo, equipped, archived }) => ({
        itemId,
        holderId,
        quantity,
        ammo,
        equipped,
        archived,
      })),
    stock: store.all('stock').filter(({ holderId }) => holderId !== id),
    people: store
      .all('character')
      .filter((who) => who.id !== id)
      .map(({ name, health, stats, status, placeId }) => ({ name, health, stats, status, placeId })),
  };
}

test.each(GAME_IDS)(
  "in %s no intent takes or alters what is not its seat's, or shows another seat its private words",
  { timeout: 3_600_000 },
  async (game) => {
    const file = sampleFile({ game });
    const ids = playerIds(file.campaign.context());
    for (const holderId of ids) {
      file.do('item.add', { holderId, name: 'Flare gun', role: 'weapon', ammo: 3, ammoMax: 6 });
      file.do('stock.find', { holderId, good: file.campaign.game.money, quantity: 9 });
    }
    const bytes = readFileSync(file.path);
    const seats = ids.map((characterId) => ({
      id: `seat ${characterId}`,
      characterId,
      token: `token ${characterId}`,
    }));
    const taken = new Set();

    await fc.assert(
      fc.property(fc.nat(2 ** 30), (seed) => {
        const pick = seededDice(seed);
        const campaign = new Campaign(file.path, connect(Buffer.from(bytes)));
        let seen = viewsOf(campaign, seats);
        for (let step = 0; step < STEPS; step++) {
          if (step % 6 === 5) {
            dispatchAny(campaign, { name: 'prompt.cancel' });
            dispatchAny(
              campaign,
              requestFor(
                campaign.game,
                campaign.records,
                Array.from({ length: 8 }, () => pick(10_000) - 1),
              ),
            );
            dispatchAny(campaign, { name: 'prompt.cancel' });
            const [name, input] = checkOf(game, ids[pick(ids.length) - 1]);
            dispatchAny(campaign, { name: 'preferences.set', input: { dice: 'ask' } });
            dispatchAny(campaign, { name, input });
            seen = viewsOf(campaign, seats);
          }
          const seat = seats[pick(seats.length) - 1];
          if (!seen.get(seat)) continue;
          const others = () => [...seen].flatMap(([each, json]) => (each === seat ? [] : [json]));
          const intent = intentSchema.parse({
            key: String(step),
            ...randomIntent(campaign, seat, seen, pick),
          });
          const [before, shown] = [othersOf(campaign, seat.characterId), others()];
          const { reply } = takeIntent(campaign, () => campaign, seat, intent, translator('en'));
          const after = othersOf(campaign, seat.characterId);
          seen = viewsOf(campaign, seats);

          if (reply.status === 'done') taken.add(intent.type);
          const isUnseen = reply.status !== 'done' || ['notes', 'declare'].includes(intent.type);
          expect(isUnseen ? others() : shown).toEqual(shown);
          expect(after.people).toEqual(before.people);
          expect(after.items).toEqual(expect.arrayContaining(before.items));
          expect(
            before.stock.filter(
              ({ id, quantity }) => !(after.stock.find((each) => each.id === id)?.quantity >= quantity),
            ),
          ).toEqual([]);
        }
        campaign.close();
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect([...taken]).toEqual(
      expect.arrayContaining(['ammo', 'equip', 'give', 'pay', 'check', 'answer', 'roll', 'notes', 'declare']),
    );
  },
);
