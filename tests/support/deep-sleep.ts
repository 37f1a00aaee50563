import { Session } from './session';

/** Three dice that add up to a total. */
export function three(total) {
  return [0, 1, 2].map((die) => Math.floor((total + die) / 3));
}

export class SleepTable extends Session {
  constructor(houseRules = {}) {
    super({ game: 'deep-sleep', houseRules });
  }

  /** A player with no Fate unless given some, so that no reroll is offered unasked. */
  person(name, stats = {}, skills = {}, traits = []) {
    return this.do('deep-sleep.createCharacter', {
      name,
      stats: { fate: 0, ...stats },
      skills: Object.entries(skills).map(([code, level]) => ({ code, level })),
      traits: traits.map((code) => ({ code })),
    }).id;
  }

  ship(name, stats = {}, ours = true) {
    return this.do('place.create', { name, stats, ours }).id;
  }

  module(placeId, template, fields = {}) {
    return this.do('module.add', { placeId, template, ...fields }).id;
  }

  stats(id) {
    return this.get(id).stats;
  }

  vessel(placeId) {
    return this.state().sleepVessel.findLast((vessel) => vessel.placeId === placeId);
  }

  /** Starts a fight in which the ships act in the order given. */
  engage(...placeIds) {
    const { id } = this.do('deep-sleep.startShipFight', { placeIds });
    placeIds.forEach((each, index) => this.do('deep-sleep.initiative', { id: each, value: 30 - index }));
    this.do('deep-sleep.pass');
    return id;
  }

  turn(actions, faces = [], answers = {}) {
    return this.do('deep-sleep.shipTurn', { actions: actions.map(asAction) }, faces, answers);
  }

  draft(actions, rest = {}) {
    return this.do('deep-sleep.draftTurn', { actions: actions.map(asAction), ...rest });
  }
}

function asAction(action) {
  return typeof action === 'string' ? { type: action } : action;
}

/** The crew's Kite against the Shrike, the Kite to act. Both are plain ships unless told otherwise. */
export function duel({
  kite: own = {},
  shrike: theirs = {},
  houseRules = {},
  prepare = (_game, _kite, _shrike) => ({}),
} = {}) {
  const game = new SleepTable(houseRules);
  const [kite, shrike] = [game.ship('Kite', own), game.ship('Shrike', theirs, false)];
  const extra = prepare(game, kite, shrike);
  return { game, kite, shrike, ...extra, fight: game.engage(kite, shrike) };
}
