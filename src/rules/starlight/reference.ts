import { ruleEntries } from '../common/campaign/reference';
import type { RuleEntry } from '../common/model/starter-content';
import { PROFESSIONS } from './professions';

const entry = ruleEntries('starlight');
const fight = (...codes: string[]): string[] => codes.map((code) => `fight.starlight.${code}`);

export const REFERENCE: RuleEntry[] = [
  entry('characteristics', []),
  entry('perks', ['crew.starlight.perk', 'crew.starlight.fault']),
  entry('professions', [], ['professionRow', PROFESSIONS.length]),
  entry('pool', ['check.']),
  entry('difficulty', []),
  entry('negative', []),
  entry('opposed', ['check.starlight.opposed']),
  entry('battle', ['fight.']),
  entry('surprise', [...fight('surprise'), 'fight.lurks', 'fight.revealed']),
  entry('range', fight('range')),
  entry('hiding', fight('stayHidden', 'slipAway')),
  entry('fleeing', fight('flee')),
  entry('order', [...fight('order'), 'fight.turn']),
  entry('movement', fight('move')),
  entry('attack', fight('hit', 'miss')),
  entry('doubling', fight('damage')),
  entry('weapons', []),
  entry('armour', []),
  entry('wounds', ['crew.damaged', 'crew.starlight.wounded']),
  entry('death', ['crew.died', 'crew.revived', 'crew.starlight.revived', 'crew.starlight.recovered']),
  entry('healing', [
    'crew.rest',
    'crew.healed',
    'crew.meal',
    'crew.starlight.rested',
    'crew.starlight.noMedbay',
  ]),
  entry('ship', ['ship.', 'stock.', 'job.']),
  entry('air', ['air.']),
  entry('clock', ['clock.', 'fight.round']),
];
