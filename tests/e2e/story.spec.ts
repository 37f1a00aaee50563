import { join } from 'node:path';
import { readPdf } from '../support/pdf';
import { expect, test } from './table';

test('a repair outside: the quote, the stop, undo, a restart and the sheets', async ({ table }) => {
  await table.launch();
  await table.button(/^Ring sample/).click();
  await expect(table.clock).toHaveText('Day 12 08:00');
  const vera = () => table.page.getByRole('listitem', { name: 'Vera Yolkina' });

  await test.step('she suits Vera up and sends her outside', async () => {
    await table.menu('Vera Yolkina', 'Suit up');
    await table.button('Next event').click();
    await expect(table.clock).toHaveText('Day 12 08:05');
    await table.menu('Vera Yolkina', 'Go outside');
    await expect(vera()).toContainText('outside');
  });

  await test.step('the quote shows the parts, the odds, and that the air will not last', async () => {
    await table.go('Ship');
    await table.button('Repair').click();
    const quote = table.panel('Quote');
    await expect(quote).toContainText('5 machine parts');
    await table.field('Deadline in').fill('52h');
    await expect(quote).toContainText(/Chance by the deadline\s*44%/);
    await expect(quote).toContainText('The air will not last: it covers 7 h of work');
    await table.submit();
    await table.go('Bridge');
    await expect(table.panel('Needs attention')).toContainText(
      'Vera Yolkina runs out of air on Day 12 15:05',
    );
  });

  async function whereThingsStand() {
    await table.go('Jobs');
    const jobs = await table.panel('Under way').innerText();
    await table.go('Bridge');
    return {
      jobs,
      clock: await table.clock.innerText(),
      bridge: await table.page.getByRole('main').innerText(),
    };
  }
  const beforeTheSkip = await whereThingsStand();

  await test.step("12 hours stop early, at the suit's last stage", async () => {
    await table.advance('12h');
    await expect(table.clock).toHaveText('Day 12 14:05');
    const stop = table.panel('The clock stopped');
    await expect(stop).toContainText('Vera Yolkina: the suit is on its last stage');
    await expect(table.button(/^Continue 6\sh$/, stop)).toBeVisible();
    await expect(vera().getByRole('meter', { name: 'Stages of air' })).toHaveAttribute('aria-valuenow', '1');
  });

  await test.step('undo returns the clock, the air, the job and the parts', async () => {
    await table.button(/^Undo: Advance by 12\sh$/).click();
    await expect(table.panel('The clock stopped')).toBeHidden();
    await expect(vera().getByRole('meter', { name: 'Stages of air' })).toHaveAttribute('aria-valuenow', '7');
    expect(await whereThingsStand()).toEqual(beforeTheSkip);
  });

  await test.step('after quitting and reopening, all is as she left it', async () => {
    await table.quit();
    await table.launch();
    await table.button(/^The Magpie's Last Claim/).click();
    expect(await whereThingsStand()).toEqual(beforeTheSkip);
    await expect(table.button(/^Redo: Advance by 12\sh$/)).toBeEnabled();
  });

  await test.step("the crew's sheets come out in Russian and in English", async () => {
    await table.button('Sheets').click();
    await table.choose('What to print', 'Whole crew');
    for (const [language, names] of Object.entries({
      Русский: ['Вера Ёлкина', 'Оскар Брандт', 'Мираи Окойе', 'Тик'],
      English: ['Vera Yolkina', 'Oskar Brandt', 'Mirai Okoye', 'Tick'],
    })) {
      const path = join(table.home, `${language}.pdf`);
      await table.answerFileDialog(path);
      await table.page.getByText(language).click();
      await table.button('Save as PDF…').click();
      await expect(table.page.getByText(`Saved: ${path}`)).toBeVisible();
      expect(await readPdf(path)).toMatchObject(
        names.map((name) => ({ text: expect.stringContaining(name) })),
      );
    }
  });
});
