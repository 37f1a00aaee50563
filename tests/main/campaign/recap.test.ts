import { expect, test } from 'vitest';
import { plainText } from '#rules/core/document';
import { sampleFile } from '../../support/campaign';
import { readPdf } from '../../support/pdf';
import { hullwatch } from '../../support/runtime';
import { HOUR, plain } from '../../support/session';

test('a recap tells of what stands between the start and the end of the night', () => {
  const file = sampleFile({ sample: false });
  const ship = file.do('place.create', { name: 'Tug', condition: 3, conditionMax: 6 }).id;
  const vera = file.do('character.create', { name: 'Vera', healthMax: 9 }).id;
  const id = file.do('plan.create', { name: 'First' }).id;
  const scene = file.do('plan.addLine', { planId: id, type: 'scene', text: 'The dock' }).id;
  file.do('plan.addLine', { planId: id, type: 'secret', text: 'Never told' });
  file.do('item.add', { holderId: vera, name: 'Had before' });

  file.do('plan.start', { id });
  file.do('plan.use', { ids: [scene] });
  file.do('character.damage', { id: vera, amount: 2 });
  file.do('character.damage', { id: vera, amount: 5 });
  file.do('history.undo');
  file.do('place.edit', { id: ship, condition: 5 });
  file.do('stock.find', { holderId: ship, good: 'machineParts', quantity: 4 });
  file.do('item.add', { holderId: vera, name: 'Lamp' });
  file.do('job.create', { name: 'Welding', seconds: 5 * HOUR, workerId: vera });
  file.do('countdown.create', { name: 'Patrol', seconds: 6 * HOUR });
  file.do('clock.advance', { seconds: 2 * HOUR });
  file.do('plan.end', { id });
  file.do('item.add', { holderId: vera, name: 'Got after' });
  file.do('plan.recap', { id });

  const { body } = file.do('note.read', { id, audience: 'sheet' });
  expect(plain(plainText(body, String)).split('\n')).toEqual([
    'From Day 1 08:00 to Day 1 10:00: 2 h passed.',
    'What happened',
    'The dock',
    'Work and repairs',
    'Tug regained 2 Condition, and is at 5/6',
    'Harm',
    'Vera lost 2 Health, and is at 7/9',
    'Gains and spending',
    'Lamp',
    'Gained: 4 machine parts',
    'Still running',
    'Welding: 3 h of work left',
  ]);
});

test('the prep pack holds the plan, its stat blocks and the party', async () => {
  const file = sampleFile();
  const out = `${file.path}.pdf`;
  const plan = String(file.find('The distress call'));
  expect(hullwatch(['sheets', file.path, '--out', out, '--only', plan])).toMatchObject({
    status: 0,
    stderr: '',
  });

  const text = (await readPdf(out)).map((page) => page.text).join(' ');
  const expected = [
    'A voice on the old channel',
    'Let them argue',
    'Scavenger',
    'Flight recorder',
    'Vera Yolkina',
  ];
  expect(expected.filter((words) => !text.includes(words))).toEqual([]);
});

test('a recap names enemies as the players knew them, whatever they were called later', () => {
  const file = sampleFile({ sample: false });
  const [vera, stranger] = [
    ['Vera', 'player'],
    ['Stranger', 'npc'],
  ].map(([name, type]) => file.do('character.create', { name, type }).id);
  const id = file.do('plan.create', { name: 'First' }).id;
  file.do('plan.start', { id });
  file.do('encounter.start', { characterIds: [vera] });
  file.do('encounter.join', { characterIds: [stranger], side: 'enemy' });
  file.do('encounter.end');
  expect(file.do('post.journal', { format: 'markdown', players: true }).text).toContain('The fight ends');
  file.do('plan.end', { id });
  file.do('character.edit', { id: stranger, name: 'The lost captain' });
  file.do('plan.recap', { id });

  const { body } = file.do('note.read', { id, audience: 'sheet' });
  expect(plainText(body, String)).toContain('A fight against Stranger,');
});
