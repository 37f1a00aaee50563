import { ruleEntries } from '../common/campaign/reference';
import type { RuleEntry } from '../common/model/starter-content';
import { PROGRAMS } from './corruption';
import { TABLE_ROWS } from './marks';

const entry = ruleEntries('ring');

export const REFERENCE: RuleEntry[] = [
  entry('abilities', ['crew.ring.rolledUp']),
  entry('checks', ['check.']),
  entry('opposed', ['check.ring.opposed']),
  entry('advantage', []),
  entry('load', ['item.overloaded']),
  entry('void', ['check.ring.void']),
  entry(
    'corruption',
    [
      'touched',
      'spared',
      'corrupted',
      'symbols',
      'twin',
      'vanishes',
      'abyss',
      'counter',
      'cleansed',
      'hasAll',
    ].map((code) => `check.ring.${code}`),
    ['corruption', TABLE_ROWS],
  ),
  entry('programs', ['check.ring.program'], ['program', PROGRAMS]),
  entry(
    'mutations',
    ['mutat', 'portal', 'rewind', 'monster', 'passive', 'notPassive']
      .map((code) => `check.ring.${code}`)
      .concat('fight.ring.shrouded'),
    ['mutation', TABLE_ROWS],
  ),
  entry('condition', [
    'job.ring.held',
    'job.ring.wearLater',
    'job.ring.unusualMax',
    'job.ring.worn',
    'job.ring.broke',
    'item.isBroken',
  ]),
  entry('ships', ['ship.']),
  entry('parts', ['stock.']),
  entry('repair', ['job.']),
  entry('paidRepair', ['stock.paid', 'job.refunded']),
  entry('dismantling', ['job.ring.salvage', 'job.destroyed', 'job.yielded', 'job.ring.peopleAboard']),
  entry('suits', ['air.donning', 'air.sealed', 'air.opened', 'air.tookOff', 'check.ring.thrusters']),
  entry('air', ['air.']),
  entry('suffocation', ['air.ring.', 'air.none', 'air.dry', 'air.breathes']),
  entry('zeroGravity', ['fight.ring.recoil']),
  entry('rounds', ['fight.']),
  entry('attacks', [
    'fight.ring.hit',
    'fight.ring.miss',
    'fight.ring.damage',
    'fight.ring.lastShot',
    'crew.damaged',
  ]),
  entry('risky', ['fight.ring.critical', 'fight.ring.picksNext']),
  entry('cover', []),
  entry('enemies', ['fight.lurks', 'fight.revealed']),
  entry('morale', ['fight.ring.morale']),
  entry('reaction', ['check.ring.reaction']),
  entry('dying', ['crew.ring.stable', 'crew.ring.failedBody', 'crew.dropped', 'crew.died', 'crew.revived']),
  entry('death', ['crew.ring.died'], ['death', TABLE_ROWS]),
  entry('healing', ['crew.rest', 'crew.ring.rested', 'crew.healed', 'crew.woke', 'crew.meal']),
  entry('clock', ['clock.']),
];
