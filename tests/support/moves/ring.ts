export const favourites = ['ring.repair', 'ring.attack', 'ring.pass'];

export function moves({ source, one, id, flag, small, fighter }) {
  const worker = () => ({
    workerId: id('character'),
    autoRefill: flag(),
    whenBusy: one(['queue', 'switch']),
  });
  const roller = () => ({
    characterId: id('character'),
    ability: one(['body', 'dexterity']),
    spendVoid: flag(),
  });
  const thing = () => id(one(['item', 'place', 'place', 'module']));
  return {
    'ring.randomCharacter': () => ({}),
    'ring.check': () => ({ rollers: [roller(), roller()], usedId: one([undefined, thing()]) }),
    'ring.opposed': () => ({ initiator: roller(), opponent: roller() }),
    'ring.corrupt': () => ({ characterId: id('character'), row: one([undefined, 1, 7, 11, 17, 19, 20]) }),
    'ring.mutate': () => ({ characterId: id('character'), row: one([undefined, 4, 4, 16, 17, 20]) }),
    'ring.useMutation': () => ({ id: id('ringMark') }),
    'ring.endMutation': () => ({ id: id('ringMark') }),
    'ring.editMark': () => ({ id: id('ringMark'), passive: flag(), counter: small() }),
    'ring.removeMark': () => ({ id: id('ringMark') }),
    'ring.pass': () => ({ toId: one([undefined, undefined, fighter()]) }),
    'ring.attack': () => ({
      attackerId: one([undefined, fighter()]),
      targetId: fighter(),
      risky: flag(),
      spendVoid: flag(),
    }),
    'ring.morale': () => ({ characterIds: [id('character')], unpaid: flag() }),
    'ring.answerMorale': () => ({
      trigger:
        source
          .all('encounter')
          .flatMap(({ stats }) => stats.moraleDue)
          .at(-1) ?? 'wounded',
      skip: flag(),
    }),
    'ring.reaction': () => ({}),
    'ring.wear': () => ({ ids: [thing()] }),
    'ring.repair': () => ({
      targetId: thing(),
      points: small(),
      paid: flag(),
      pricePerPoint: 10,
      ...worker(),
    }),
    'ring.dismantle': () => ({ targetId: thing(), ...worker() }),
  };
}
