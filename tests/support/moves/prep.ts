import { LINE_TYPES } from '#rules/common/prep/records';
import { SPANS } from './common';

export function moves({ game, one, id, flag, small, good }) {
  const showable = () => id(one(['character', 'place', 'page', 'countdown', 'plan']));
  return {
    'plan.create': () => ({}),
    'plan.edit': () => ({ id: id('plan'), name: 'Renamed' }),
    'plan.remove': () => ({ id: id('plan'), removed: flag() }),
    'plan.start': () => ({ id: id('plan') }),
    'plan.end': () => ({ id: id('plan') }),
    'plan.addLine': () => ({
      planId: id('plan'),
      type: one(LINE_TYPES),
      text: 'Line',
      seconds: one(SPANS),
      targetId: id('character', 'place', 'page'),
      ...one([{}, { good: good() }, { template: one(Object.keys(game.templates.items)) }]),
    }),
    'plan.editLine': () => ({ id: id('planLine'), done: flag(), shift: small() - 2, quantity: small() }),
    'plan.removeLine': () => ({ id: id('planLine') }),
    'plan.use': () => ({ ids: [id('planLine')], toId: one([undefined, id('character')]) }),
    'encounter.launch': () => ({ encounterId: id('encounter') }),
    'players.show': () => ({ id: showable(), shown: one([true, true, false]) }),
    'players.present': () => ({ id: one([null, showable()]) }),
  };
}
