import { describe, expect, test } from 'vitest';
import { duesOf } from '#rules/common/model/dues';
import { GAME_IDS } from '#rules/game-ids';
import { translator } from '#words/translator';
import { DAY, plain, Session } from '../../../support/session';

function indebted(game, inHand, terms = {}) {
  const session = new Session({ game });
  const { money: good } = session.game;
  const vera = session.do('character.create', { name: 'Vera' }).id;
  session.do('stock.set', { holderId: vera, good, quantity: inHand });
  const { id } = session.do('debt.create', {
    debtorId: vera,
    amount: 1000,
    percent: 10,
    every: 30 * DAY,
    instalment: 300,
    ...terms,
  });
  return {
    game: session,
    vera,
    id,
    left: () => session.get(id).amount,
    money: (of = vera) => session.stock(of, good).free,
  };
}

describe.each(GAME_IDS)('in %s', (id) => {
  test('1,000 at 10% with 300 a time and 700 in hand goes to 800, 580, and 538 with a stop', () => {
    const { game, left, money } = indebted(id, 700);
    expect(money()).toBe(700);
    const months = [1, 2, 3].map(() => [game.advance(30 * DAY).stops.length, left(), money()]);
    expect(months).toEqual([
      [0, 800, 400],
      [0, 580, 100],
      [1, 538, 0],
    ]);
    expect(game.warnings[0]).toMatch(/^Debt: Vera cannot pay 300 \w+\. 580 \+ 58 interest − 100 paid = 538$/);
  });
});

test('interest is rounded down, the last instalment is what is left, and then it falls due no more', () => {
  const { game, id, money } = indebted('ring', 1000, { amount: 399, percent: 2.5 });
  const dues = duesOf(game.context(), game.now, game.now + 365 * DAY).map(({ what }) =>
    plain(translator('en').say(what)),
  );
  expect(dues).toEqual(['Debt (Vera): 300 holos', 'Debt (Vera): 110 holos']);
  expect(game.advanceThrough(365 * DAY)).toEqual([]);
  expect([game.get(id), money(), game.state().timer]).toMatchObject([{ amount: 0, due: null }, 590, []]);
});

test('it is paid early, to a creditor who holds money, and never beyond what is owed', () => {
  const { game, id, left, money, vera } = indebted('ring', 1200);
  const creditorId = game.do('character.create', { name: 'Shark', type: 'npc' }).id;
  game.do('debt.edit', { id, creditorId });
  game.do('debt.pay', { id, amount: 400 });
  expect([left(), money(), money(creditorId)]).toEqual([600, 800, 400]);
  expect(game.refusal('debt.pay', { id, amount: 601 })).toBe('Debt: only 600 holos is left to pay.');
  expect(game.refusal('debt.edit', { id, creditorId: vera })).toMatch(/cannot be both/);
  game.do('debt.pay', { id });
  expect([left(), money(), game.state().timer]).toEqual([0, 200, []]);
  expect(game.state().ledgerEntry.filter(({ reason }) => reason === 'debt')).toHaveLength(2);
});

test('the Bridge warns of an instalment that cannot be met, and the sheet names no secret creditor', () => {
  const { game, id, vera } = indebted('ring', 100, { seconds: 5 * DAY });
  const creditorId = game.do('character.create', { name: 'Shark', type: 'npc' }).id;
  game.do('debt.edit', { id, creditorId });
  expect(game.do('view.bridge', { seconds: DAY })).toMatchObject({
    owed: 1000,
    attention: [{ message: { code: 'attention.debt.short', params: { short: 200 } } }],
  });
  const onSheet = () => game.do('view.sheet.character', { id: vera }).debts;
  expect(onSheet()).toMatchObject([{ amount: 1000, creditor: null }]);
  game.do('players.show', { id: creditorId });
  expect(onSheet()).toMatchObject([{ creditor: 'Shark' }]);
});

test("Ring's own figure stays as it is set", () => {
  const { game, vera } = indebted('ring', 700);
  game.do('character.edit', { id: vera, stats: { debt: 40 } });
  game.advance(30 * DAY);
  expect(game.get(vera).stats.debt).toBe(40);
});

test('a loan hands the debtor its sum', () => {
  const { left, money } = indebted('ring', 700, { lent: true });
  expect([left(), money()]).toEqual([1000, 1700]);
});
