import { join } from 'node:path';
import { _electron, expect, test as base, type ElectronApplication, type Page } from '@playwright/test';
import { electron, hullwatch, root, runLines, scratchFolder, userEnv } from '../support/runtime';
import { withOwnDisplay } from './display';

/** The real app in a home folder of its own, and the few moves that every test makes. */
export class Table {
  app: ElectronApplication;
  page: Page;
  readonly home: string;
  readonly file: string;
  readonly pageErrors: string[] = [];

  constructor(home: string) {
    this.home = home;
    this.file = join(home, 'test.hullwatch');
  }

  async launch(...args: string[]) {
    const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const env = userEnv({ HULLWATCH_HOME: this.home, LANGUAGE: 'en' });
    this.app = await _electron.launch({
      executablePath: electron,
      args: [...flags, '--disable-gpu', root, ...args],
      env,
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.pageErrors.push(String(error)));
    this.page.on('console', (line) => line.type() === 'error' && this.pageErrors.push(line.text()));
    await this.page.setViewportSize({ width: 1280, height: 720 });
    await expect(this.page.getByRole('main')).toBeVisible();
    return this.page;
  }

  /** Makes a campaign on the command line and opens it. */
  async open({ game = 'ring', sample = true, lang = 'en', setUp = [] } = {}) {
    const made = hullwatch(
      ['new', this.file, '--game', game, '--lang', lang, ...(sample ? ['--sample'] : [])],
      { home: this.home },
    );
    expect(made.stderr).toBe('');
    if (setUp.length > 0) this.run(...setUp);
    return this.launch(this.file);
  }

  run(...requests) {
    const { replies } = runLines(this.file, requests, { home: this.home });
    expect(replies.filter(({ status }) => status === 'rejected')).toEqual([]);
    return replies.map(({ result }) => result);
  }

  async quit() {
    await this.app.close();
  }

  async go(screen: string) {
    await this.page.getByRole('navigation').getByRole('link', { name: screen }).click();
    await expect(this.page.getByRole('main', { name: screen })).toBeVisible();
  }

  get clock() {
    return this.page.getByRole('timer');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get readout() {
    return this.page.getByRole('status', { name: /Last result|Последний результат/ });
  }

  panel(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name: string | RegExp, within = this.page.locator('body')) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label: string | RegExp, within = this.page.locator('body')) {
    return within.getByRole('textbox', { name: label, exact: true });
  }

  /** Edits a value in place. */
  async set(label: string, text: string, within?) {
    await this.field(label, within).fill(text);
    await this.page.keyboard.press('Enter');
  }

  async choose(label: string, option: string | RegExp, within = this.page.locator('body')) {
    const select = within.getByRole('combobox', { name: label, exact: true });
    await select.selectOption(
      await select.locator('option', { hasText: option }).first().getAttribute('value'),
    );
  }

  async menu(of: string, line: string) {
    await this.button(`Actions: ${of}`).click();
    await this.page.getByRole('menuitem', { name: line, exact: true }).click();
  }

  /** Presses the dialog's main button and waits for it to close. */
  async submit() {
    await this.dialog.locator('button[type=submit]').click();
    await expect(this.dialog).toBeHidden();
  }

  async advance(text: string) {
    await this.field(/Advance by typed time|Вперёд на введённое время/).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Types real faces into the prompt that mentions `reason`. */
  async faces(reason: string, text: string) {
    const prompt = this.page.getByRole('form', { name: /Waiting for you|Нужен ответ/ });
    await expect(prompt).toContainText(reason);
    await expect(prompt.getByRole('textbox').first()).toBeFocused();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** On a busy machine, the page's timers are late and keys are not. */
  async stopTimers() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(600_000);
  }

  /** Has the next native file dialog answer with this path. Later, `offeredPath` tells what it suggested. */
  async answerFileDialog(path: string) {
    await this.app.evaluate(({ dialog }, chosen) => {
      const reply = async (_window, options) => {
        globalThis.offeredPath = options.defaultPath;
        return { canceled: false, filePath: chosen, filePaths: [chosen] };
      };
      Object.assign(dialog, { showSaveDialog: reply, showOpenDialog: reply });
    }, path);
  }

  offeredPath() {
    return this.app.evaluate(() => globalThis.offeredPath);
  }
}

export const test = base.extend<{ table: Table }, { display: void }>({
  display: [({ playwright: _unused }, provide) => withOwnDisplay(provide), { scope: 'worker', auto: true }],
  table: async ({ playwright: _unused }, provide) => {
    const home = scratchFolder();
    const table = new Table(home.path);
    await provide(table);
    await table.app?.close().catch(() => undefined);
    home.remove();
    expect(table.pageErrors).toEqual([]);
  },
});

export { expect };
