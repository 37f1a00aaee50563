import { DAY, HOUR } from '#rules/core/time';

export function moves({ game, one, id, flag, small, good, source }) {
  const portId = () => one(source.all('port'))?.placeId ?? 999_999;
  const holder = () => id('character', 'place');
  const some = () => ({ characterIds: one([undefined, [id('character'), id('character')]]) });
  const line = () =>
    one([
      { wareId: id('ware'), quantity: small() },
      { good: good(), quantity: small(), sell: flag() },
      { supply: one(['fuel', 'food']), sell: flag() },
      { itemId: id('item'), quantity: 1 },
      { template: 'knife', holderId: id('character'), price: small() },
    ]);
  const worn = () =>
    game.id === 'deep-sleep'
      ? { id: id('place'), code: one(['hitPoints', 'aiGlitches', 'enginesOut']) }
      : {
          id:
            one(
              [...source.all('place'), ...source.all('item')].filter(
                (each) => each.condition < each.conditionMax,
              ),
            )?.id ?? 999_999,
          points: small(),
        };
  return {
    'port.create': () => ({
      ...one([{ placeId: id('place') }, { name: 'Dock' }]),
      empty: one([true, true, false]),
    }),
    'port.edit': () => ({
      portId: portId(),
      ...one([{ buyRate: 40 * small() }, { sellRate: 20 * small() }, { haggle: -5 * small() }]),
    }),
    'port.remove': () => ({ portId: portId() }),
    'port.price': () => ({
      portId: portId(),
      ...one([{ good: good() }, { supply: 'fuel' }, { template: 'knife' }, { name: 'Tea' }]),
      price: small(),
    }),
    'port.reprice': () => ({ id: id('ware'), price: one([null, small()]) }),
    'port.show': () => ({ portId: portId(), shown: one([true, true, false]) }),
    'generate.prices': () => ({ portId: portId() }),
    'trade.settle': () => ({
      portId: portId(),
      lines: [line(), line()],
      purseId: one([undefined, holder()]),
    }),
    'money.split': () => ({ ...some(), amount: 7 * small(), fromId: one([undefined, null, holder()]) }),
    'money.pool': () => ({ ...some(), amount: one([undefined, small()]) }),
    'money.wages': () => ({ ...some(), amount: small() }),
    'party.experience': () => ({ ...some(), amount: small() }),
    'stock.takeAll': () => ({ fromId: id('character', 'place', 'room'), toId: holder() }),
    'character.away': () => ({ id: id('character'), away: flag() }),
    'debt.create': () => ({
      debtorId: holder(),
      creditorId: one([null, id('faction'), holder()]),
      amount: 100 * small(),
      percent: 2.5 * small(),
      every: one([DAY, 7 * DAY]),
      seconds: small() * HOUR,
      instalment: 40 * small(),
      lent: flag(),
    }),
    'debt.edit': () => ({
      id: id('debt'),
      ...one([{ amount: 50 * (small() - 1) }, { seconds: small() * HOUR }, { instalment: small() }]),
    }),
    'debt.pay': () => ({ id: id('debt'), amount: one([undefined, small()]) }),
    [`${game.id}.haggle`]: () => ({ portId: portId(), characterId: id('character') }),
    [`${game.id}.startRepairs`]: () => ({
      targets: [worn(), ...one([[], [{ ...worn(), paid: flag() }]])],
      workerIds: [id('character'), id('character')],
      deadline: 10_000 * DAY,
      walk: flag(),
    }),
  };
}
