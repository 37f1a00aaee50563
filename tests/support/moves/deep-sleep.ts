import { SHIPS } from '#rules/deep-sleep/content/ships';
import { ACTION_GROUPS } from '#rules/deep-sleep/fight/draft';
import { CREW_ROLES, SHIP_CHARACTERISTICS } from '#rules/deep-sleep/stats';
import { SPANS } from './common';

export const favourites = [
  'startShipFight',
  'shipTurn',
  'shipTurn',
  'shipTurn',
  'attack',
  'pass',
  'hitShip',
].map((name) => `deep-sleep.${name}`);

export function moves({ one, id, flag, small, fighter, source }) {
  const ship = () => one(source.all('place').filter(({ type }) => type === 'ship'))?.id;
  const vessel = () => one(source.all('sleepVessel'))?.placeId ?? ship();
  const person = () => ({ characterId: id('character') });
  const roller = () => ({
    ...person(),
    skill: one(['repair', 'shooting', 'telepathy']),
    complications: small(),
  });
  const ships = () => ({
    placeIds: [ship()],
    template: one(Object.keys(SHIPS)),
    count: one([1, 2]),
    hidden: one([false, false, true]),
  });
  const action = () => {
    const type = one(Object.values(ACTION_GROUPS).flat());
    const turnId = source.where('encounter', 'state', 'running')[0]?.turnId ?? ship();
    return {
      type,
      characteristic: one(SHIP_CHARACTERISTICS),
      moduleId: one(source.where('module', 'placeId', turnId))?.id,
    };
  };
  const table = {
    createCharacter: () => ({
      name: 'Ёж',
      stats: { will: 4 + 4 * small() },
      skills: [{ code: 'repair', level: small() }],
      traits: [{ code: 'lucky' }],
    }),
    setSkill: () => ({ ...person(), code: one(['piloting', 'telepathy']), level: 2 * small() - 2 }),
    setTrait: () => ({ ...person(), name: 'Own', good: flag(), modifier: small() - 2, appliesTo: 'mind' }),
    removeTrait: () => ({ ...person(), code: one(['lucky', 'own:own']) }),
    newScene: () => ({}),
    check: () => ({ ...roller(), helperId: one([undefined, id('character')]) }),
    opposed: () => ({ attacker: roller(), defender: roller() }),
    startMission: () => ({}),
    awardFate: () => ({ ...person(), reason: 'sacrifice' }),
    intervene: person,
    delay: () => ({ ...person(), seconds: one(SPANS), countdownId: one([undefined, id('countdown')]) }),
    strain: () => ({ id: id('character'), amount: 7 * small() }),
    calm: () => ({ id: id('character'), amount: small() }),
    pass: () => ({ toId: one([undefined, undefined, fighter(), vessel()]) }),
    initiative: () => ({
      id: one([fighter(), vessel()]),
      value: one([undefined, small()]),
      payerId: one([undefined, id('character')]),
    }),
    attack: () => ({ attackerId: one([undefined, fighter()]), targetId: fighter() }),
    takeStation: () => ({ placeId: ship(), role: one(CREW_ROLES), officerId: one([null, id('character')]) }),
    shipCheck: () => ({ placeId: ship(), characteristic: one(SHIP_CHARACTERISTICS) }),
    hitShip: () => ({ placeId: ship(), amount: 12 * small() }),
    fieldRepair: () => ({ placeId: ship(), workerId: one([undefined, null, id('character')]) }),
    clearFault: () => ({ placeId: ship(), code: 'aiGlitches' }),
    service: () => ({
      placeId: ship(),
      at: 'shipyard',
      seconds: one(SPANS),
      lines: one([
        undefined,
        [
          { code: 'upgrade:hull', price: 5 },
          { code: 'install:railgun', price: 0 },
        ],
      ]),
    }),
    jump: () => ({ placeId: ship(), ...(flag() ? { seconds: one(SPANS) } : { toId: id('system') }) }),
    buildShip: () => ({ template: one(Object.keys(SHIPS)), ours: flag() }),
    startShipFight: ships,
    addShips: ships,
    editVessel: () => ({ placeId: vessel(), left: flag(), guest: flag() }),
    shipTurn: () => ({
      placeId: one([undefined, undefined, vessel()]),
      actions: [action(), action(), action(), action()],
      orderOverload: one([false, false, true]),
    }),
  };
  return Object.fromEntries(Object.entries(table).map(([name, move]) => [`deep-sleep.${name}`, move]));
}
