import { ruleEntries } from '../common/campaign/reference';
import type { RuleEntry } from '../common/model/starter-content';

const entry = ruleEntries('sleep');

export const OVERLOAD_ROWS = 6;

export const REFERENCE: RuleEntry[] = [
  entry('checks', ['check.']),
  entry('opposed', ['check.sleep.opposed']),
  entry('fate', ['check.sleep.fate', 'crew.sleep.fate', 'campaign.sleep.mission']),
  entry('characteristics', ['crew.sleep.outsideRange']),
  entry('skills', ['crew.sleep.skill']),
  entry('traits', ['crew.sleep.trait', 'check.sleep.trait', 'campaign.sleep.scene']),
  entry('creation', [
    'crew.sleep.overspent',
    'crew.sleep.unspent',
    'crew.sleep.startsTooHigh',
    'crew.sleep.psionicsLocked',
  ]),
  entry('combat', ['fight.']),
  entry('harm', [
    'crew.damaged',
    'crew.dropped',
    'crew.died',
    'crew.rest',
    'crew.woke',
    'crew.sleep.stress',
    'crew.sleep.re',
    'crew.sleep.holdsOn',
  ]),
  entry('ship', ['ship.']),
  entry('modules', ['ship.switched', 'ship.installed', 'ship.stowed', 'ship.sleep.tooManyModules']),
  entry('ai', ['ship.sleep.overload.aiIntervenes']),
  entry('stations', ['ship.sleep.station', 'fight.sleep.captain']),
  entry('energy', ['fight.sleep.ship.spends']),
  entry(
    'manoeuvres',
    ['move', 'evade', 'position', 'cover', 'loop'].map((code) => `fight.sleep.ship.${code}`),
  ),
  entry('gunnery', ['fight.sleep.ship.suppressed', 'fight.sleep.ship.targetGone']),
  entry('support', ['fight.sleep.ship.scanned', 'fight.sleep.ship.redistribute']),
  entry('overload', ['ship.sleep.overload'], ['overload', OVERLOAD_ROWS]),
  entry('damage', ['ship.sleep.harm', 'ship.sleep.emergency']),
  entry('repair', ['ship.sleep.repair', 'job.sleep']),
  entry('jumps', ['ship.sleep.jump']),
  entry('air', ['air.']),
];
