import { expect, test } from './table';

const realDice = [{ name: 'preferences.set', input: { dice: 'ask' } }];

test('a broken rifle: short of parts, so a craftsman is paid, with real dice', async ({ table }) => {
  const page = await table.open({ setUp: realDice });
  await table.go('Jobs');
  await table.button('Repair').click();
  await table.choose('Object', 'Coil rifle');
  await table.field('Points to restore').fill('2');
  await expect(table.panel('Quote')).toContainText('1 short');
  await page.getByText('Pay a craftsman').click();
  await expect(table.panel('Quote')).toContainText('60 holos');
  await table.submit();
  await table.faces('hours for each part', '3 5 1 6 2');
  await expect(page.getByRole('listitem', { name: 'Paid repair: Coil rifle' })).toContainText(
    'Done on Day 12 16:30',
  );

  await table.menu('Paid repair: Coil rifle', 'Cancel the job');
  await table.button('Refund 60 holos').click();
  await expect(table.panel('Lately ended')).toContainText('cancelled');
});

test('a wreck is stripped, the job is paused and handed over, and a job of her own is finished at once', async ({
  table,
}) => {
  const page = await table.open({ setUp: realDice });
  await table.go('Jobs');
  await table.button('Dismantle').click();
  await expect(table.panel('Quote')).toContainText('3–8 machine parts');
  await expect(table.panel('Quote')).toContainText('The air will not last');
  await table.submit();
  await table.faces('on top of its Condition of 2', '1');
  await table.faces('hours for each part', '');
  const wreck = page.getByRole('listitem', { name: 'Dismantling: Ore barge Halcyon' });
  await expect(wreck).toContainText('0 of 3 brought to Patient Magpie');
  await table.advance('30m');
  await table.go('Bridge');
  await table.menu('Vera Yolkina', 'Go back inside');
  await table.go('Jobs');
  await table.button('Send back to work', wreck).click();
  await expect(wreck).toContainText('working');
  await table.button('Pause', wreck).click();
  await expect(wreck).toContainText('paused');
  await table.choose('Worker', 'Oskar', wreck);
  await expect(table.button('Finish that one first')).toBeFocused();
  await page.keyboard.press('1');
  await table.button('Resume', wreck).click();
  await expect(wreck).toContainText('queued behind another job');

  await table.button('Other job').click();
  await table.field('Name').fill('Patch');
  await table.field('Takes').fill('5h');
  await table.choose('Worker', 'Tick', table.dialog);
  await table.field('Machine parts', page.getByRole('group', { name: 'Needs' })).fill('2');
  await table.choose('When done, it changes', 'Hull integrity — Patient Magpie');
  await table.field('Change').fill('20');
  await expect(table.panel('Quote')).toContainText('Day 12 13:30');
  await table.submit();
  await table.menu('Patch: Patient Magpie', 'Finish at once');
  await table.go('Ship');
  await expect(table.field('Hull integrity')).toHaveValue('90');
});
