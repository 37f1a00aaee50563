// Notes that the campaign's file would not take. They wait in the data folder, and in memory if that is full too.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { NoteDocument } from '#rules/core/document';
import { idSchema } from '#rules/core/records';
import { AUDIENCES } from '#rules/core/store';
import { content, message, type Message } from '#rules/core/words';
import { writeOutput } from '../storage/output-file';
import { dataFolder, ensureFolder, realPath } from '../system/folders';
import { logError } from '../system/log';
import type { Campaign } from './campaign';
import { dispatchBy } from './dispatch';
import { noteServices } from './note-services';
import type { Outcome } from './outcome';

/** Copies of a campaign share its identity, and another campaign may come to lie at its path, so it takes both. */
const homeSchema = z.strictObject({ identity: z.string(), path: z.string() });
export type Home = z.output<typeof homeSchema>;

export const typedNoteSchema = z.object({
  home: homeSchema,
  id: idSchema,
  audience: z.enum(AUDIENCES),
  /** As the editor has it, which may be more than a note can hold. */
  body: z.unknown().pipe(z.custom<NoteDocument>((body) => typeof body === 'object' && body !== null)),
});
type TypedNote = z.output<typeof typedNoteSchema>;
export type NoteAddress = Omit<TypedNote, 'body'>;

const unsavedSchema = typedNoteSchema.extend({
  reason: z.custom<Message>((reason) => typeof reason === 'object' && reason !== null),
});
export type UnsavedNote = z.output<typeof unsavedSchema>;

const RETRY_MS = { first: 2000, longest: 60_000 };

export function homeOf({ identity, path }: Campaign): Home {
  return { identity, path: realPath(path) };
}

/** A campaign that was moved is still the note's own. One that was copied is not. */
function isAtHome({ home }: NoteAddress, open: Home): boolean {
  return home.identity === open.identity && (home.path === open.path || !existsSync(home.path));
}

/** Its id may one day be given to another record, so only the GM can say where such a note goes. */
function isOrphan({ reason }: UnsavedNote): boolean {
  return reason.code === 'error.noSuchRecord';
}

/** The request's field is `body`, which a GM knows as an ability. */
function inWordsOfNotes({ code, params }: Message): Message {
  return { code, params: 'field' in params ? { ...params, field: content('notes.title') } : params };
}

export class UnsavedNotes {
  private readonly folder = join(dataFolder(), 'unsaved notes');
  /** By file name. Each has a file of its own, so that two open apps lose nothing of each other's. */
  private readonly notes = new Map<string, UnsavedNote>();
  private readonly campaign: () => Campaign | undefined;
  private readonly onSaved: () => void;
  private timer: NodeJS.Timeout | undefined;
  private wait = RETRY_MS.first;

  constructor(campaign: () => Campaign | undefined, onSaved: () => void) {
    this.campaign = campaign;
    this.onSaved = onSaved;
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      try {
        if (name.endsWith('.json'))
          this.notes.set(
            name,
            unsavedSchema.parse(JSON.parse(readFileSync(join(this.folder, name), 'utf8'))),
          );
      } catch (error) {
        logError(`The unsaved note ${name} could not be read:`, error);
      }
    }
  }

  /** Those of the open campaign. */
  waiting(): UnsavedNote[] {
    const campaign = this.campaign();
    if (!campaign || this.notes.size === 0) return [];
    const open = homeOf(campaign);
    return [...this.notes.values()].filter((note) => isAtHome(note, open));
  }

  /** Writes the note to its campaign, or keeps it for later. Says whether it was written. */
  save(note: TypedNote, typing = true): boolean {
    const { home, id, audience, body } = note;
    const campaign = this.campaign();
    const outcome: Outcome =
      campaign && isAtHome(note, homeOf(campaign))
        ? dispatchBy({ services: noteServices, commands: {}, conducted: {} }, campaign, {
            name: 'note.write',
            input: { id, audience, body, typing },
          })
        : { status: 'rejected', reason: message('error.noCampaign') };
    if (outcome.status === 'rejected')
      this.keep({ home, id, audience, body, reason: inWordsOfNotes(outcome.reason) });
    else this.discard(note);
    return outcome.status !== 'rejected';
  }

  discard(address: NoteAddress): void {
    for (const name of this.namesOf(address)) this.forget(name);
  }

  /** The note may have changed meanwhile, so what it replaces is always kept as a revision. */
  retry(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const saved = this.waiting().filter((note) => !isOrphan(note) && this.save(note, false));
    if (saved.length > 0) this.onSaved();
    if (!this.timer) this.wait = RETRY_MS.first;
  }

  /** For a campaign that goes on in a copy of its backup. */
  follow(from: string, to: string): void {
    for (const [name, note] of Array.from(this.notes)) {
      if (note.home.path !== realPath(from)) continue;
      this.notes.set(name, { ...note, home: { ...note.home, path: realPath(to) } });
    }
  }

  private namesOf({ home, id, audience }: NoteAddress): string[] {
    return [...this.notes].flatMap(([name, note]) =>
      note.id === id && note.audience === audience && isAtHome(note, home) ? name : [],
    );
  }

  private forget(name: string): void {
    this.notes.delete(name);
    rmSync(join(this.folder, name), { force: true });
  }

  private keep(note: UnsavedNote): void {
    const [name = `${randomUUID()}.json`] = this.namesOf(note);
    this.notes.set(name, note);
    try {
      ensureFolder(this.folder);
      writeOutput(join(this.folder, name), JSON.stringify(note));
    } catch (error) {
      logError('An unsaved note could not be put aside:', error);
    }
    // Text that is too long stays so until it is edited.
    if (this.timer || !/^error\.(file|request\.failed)/.test(note.reason.code)) return;
    this.timer = setTimeout(() => this.retry(), this.wait).unref();
    this.wait = Math.min(this.wait * 2, RETRY_MS.longest);
  }
}
