import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createCampaign, openCampaign } from '#main/campaign/opening';
import { dispatchAny } from '#main/services/whole-table';
import { translator } from '#words/translator';
import { scratchFolder } from './runtime';
import { plain } from './session';
import { exportJson } from './exported';

export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

/** A real campaign file, used as the window and the command line use it. */
export class OpenFile {
  constructor(path) {
    this.path = path;
    this.campaign = openCampaign(path);
    onTestFinished(() => this.campaign.close());
  }

  try(name, input = {}, answers?) {
    return dispatchAny(this.campaign, { name, input, answers });
  }

  do(name, input = {}, answers?) {
    const outcome = this.try(name, input, answers);
    if (outcome.status !== 'done')
      throw new Error(`${name}: ${translator('en').say(outcome.reason ?? outcome.prompt.reason)}`);
    return outcome.result;
  }

  refusal(name, input = {}, answers?) {
    const outcome = this.try(name, input, answers);
    return outcome.status === 'rejected' ? plain(translator('en').say(outcome.reason)) : outcome.status;
  }

  /** The id of the best hit. */
  find(text) {
    return this.do('search', { text })[0].id;
  }

  get(id) {
    return this.do('record.get', { id }).record;
  }

  restart() {
    this.campaign.close();
    this.campaign = openCampaign(this.path);
  }

  /** The export without its history. */
  present() {
    const { journal: _history, ...present } = JSON.parse(exportJson(this.campaign));
    return present;
  }
}

export function sampleFile(options = {}) {
  const path = join(testFolder(), 'test.hullwatch');
  createCampaign(path, { game: 'ring', language: 'en', name: 'Test', sample: true, ...options });
  return new OpenFile(path);
}

/** An empty campaign that does not wait for the disk. */
export function quickFile(options = {}) {
  const file = sampleFile({ sample: false, ...options });
  file.campaign.sql.db.pragma('synchronous = OFF');
  return file;
}

/** Every row of every table in the file, whatever tables there are, but for the random tokens. A search index counts by what it holds. */
export function dumpTables({ db }) {
  const names = db
    .pragma('table_list')
    .filter(({ schema, type, name }) => schema === 'main' && type !== 'shadow' && name !== 'token')
    .map(({ name, type }) => [
      name,
      type === 'virtual' ? 'rowid, *' : name === 'sqlite_schema' ? 'sql' : '*',
    ]);
  const rows = (name, columns) => db.prepare(`select ${columns} from "${name}"`).all();
  return Object.fromEntries(
    names.map(([name, columns]) => [
      name,
      rows(name, columns)
        .map((row) => JSON.stringify(row))
        .toSorted(),
    ]),
  );
}
