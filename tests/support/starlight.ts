import { profession } from '#rules/starlight/professions';
import { Session } from './session';

/** Day 1 08:00, on a ship with a medbay. */
export function starlightTable(houseRules = {}) {
  const game = new Session({ game: 'starlight', houseRules });
  const ship = game.do('place.create', { name: 'Freighter' }).id;
  const hire = (name, stats = {}, fields = {}) => game.do('character.create', { name, stats, ...fields }).id;
  function arm(holderId, template, fields = {}) {
    const { id } = game.do('item.add', { holderId, template, ...fields });
    game.do('item.equip', { id });
    return id;
  }
  return { game, ship, hire, arm };
}

/** The people of the trial fight: a hero (Action 3, Guard d3, rifle, suit) meets bandits (Action 2, revolver, leather). */
export function starlightMeeting({ foes = 2, houseRules = {}, foeHealth = 6 } = {}) {
  const table = starlightTable(houseRules);
  const { game, hire, arm } = table;
  const hero = hire('Hero', { action: 3, secondaryProfession: profession('guard') });
  const rifle = arm(hero, 'rifle');
  arm(hero, 'spacesuit');
  const encounter = game.do('encounter.start', { characterIds: [hero] }).id;
  const bandits = game.do('encounter.addFoes', { template: 'bandit', count: foes, healthMax: foeHealth }).ids;
  const view = (plan = {}) => game.do('view.starlight.battle', { id: encounter, ...plan });
  return {
    ...table,
    hero,
    rifle,
    encounter,
    bandits,
    bandit: bandits[0],
    view,
    /** What the battle's screen shows of one fighter. */
    row: (id, plan = {}) => view(plan).fighters.find((each) => each.id === id),
    part: (id) => game.state().fighter.find(({ characterId }) => characterId === id),
    turn: () => game.get(encounter).turnId,
    hide: (characterId) => game.do('encounter.editFighter', { characterId, hidden: true }),
  };
}

/** The same, in the fourth stage, with the hero to act. */
export function starlightFight({ range = 'medium', ...options } = {}) {
  const meeting = starlightMeeting(options);
  meeting.game.do('starlight.setRange', { range });
  meeting.game.do('starlight.setStage', { stage: 'turns' });
  return meeting;
}
