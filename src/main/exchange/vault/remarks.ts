// The report on a folder of notes: a line for each kind of thing that did not come as it was.
import { message, PROSE_LIMIT, type Message } from '#rules/core/words';
import { PICTURE_MEGABYTES } from '../../storage/pictures';

/** The gravest first. */
const KINDS = [
  'tooLong',
  'notText',
  'outside',
  'editedHere',
  'known',
  'missingPictures',
  'badPictures',
  'webPictures',
  'otherFiles',
  'hidden',
  'missingLinks',
  'secrets',
  'listed',
  'brokenProperties',
  'embeds',
  'asPages',
  'queries',
  'styles',
  'scripts',
  'plain',
] as const;
export type RemarkKind = (typeof KINDS)[number];

const NAMES_LISTED = 12;

export class Remarks {
  private readonly names = new Map<RemarkKind, Set<string>>();

  add(kind: RemarkKind, name: string): void {
    this.names.set(kind, (this.names.get(kind) ?? new Set()).add(name.slice(0, 100)));
  }

  lines(): Message[] {
    return KINDS.flatMap((kind) => {
      const names = [...(this.names.get(kind) ?? [])];
      const list = [...names.slice(0, NAMES_LISTED), ...(names.length > NAMES_LISTED ? ['…'] : [])];
      const limit = kind === 'badPictures' ? PICTURE_MEGABYTES.imported : PROSE_LIMIT;
      return names.length > 0 ? message(`import.notes.${kind}`, { list, number: names.length, limit }) : [];
    });
  }
}
