// What the links and embeds of a folder's notes lead to.
import { LIMITS, MEGABYTE } from '#rules/common/exchange/limits';
import type { Block, Inline } from '#rules/core/document';
import { reject } from '#rules/core/rejection';
import { NAME_LIMIT, type Named } from '#rules/core/words';
import { hashOf, PICTURE_MEGABYTES, pictureType } from '../../storage/pictures';
import type { PackedFile } from '../zip';
import { isNote, isPicture } from './folder';
import type { Link } from './from-markup';
import { keyOf, PathIndex, stemOf } from './paths';
import type { Remarks } from './remarks';

const ADDRESS = /^(?:[a-z][a-z\d+.-]+:|\/\/)/i;
const INLINE_PICTURE = /^data:image\/\w+;base64,/;

function decoded(address: string): string {
  return address.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
}

export class Links {
  readonly counts = { found: 0, missing: 0 };
  /** The hash of each picture that is used, or `null` if it cannot be stored. */
  readonly pictures = new Map<PackedFile, string | null>();
  /** The record that each note is or will be. */
  readonly records = new Map<PackedFile, Named>();
  private readonly index: PathIndex<PackedFile>;
  private readonly inCampaign: Map<string, Named>;
  private readonly remarks: Remarks;
  private bytes = 0;

  /** `inCampaign` has the records that a link may name if the folder has no such note, by `keyOf` their names. */
  constructor(index: PathIndex<PackedFile>, inCampaign: Map<string, Named>, remarks: Remarks) {
    this.index = index;
    this.inCampaign = inCampaign;
    this.remarks = remarks;
  }

  follow({ target, label, isEmbed, isWiki }: Link, from: string): Inline | Block | string {
    if (INLINE_PICTURE.test(target)) {
      const bytes = Buffer.from(target.replace(INLINE_PICTURE, ''), 'base64');
      return this.picture({ path: from, size: bytes.length, isLink: false, read: () => bytes }) ?? label;
    }
    if (isWiki ? /^https?:\/\//.test(target) : ADDRESS.test(target)) {
      if (isEmbed) this.remarks.add('webPictures', target);
      return label === '' || label === target.replace(/^mailto:/, '') || label === target
        ? label || target
        : `${label} (${target})`;
    }
    const [path = '', ...headings] = target.split('#').map((part) => (isWiki ? part : decoded(part)).trim());
    const section = headings.filter((heading) => heading !== '' && !heading.startsWith('^'));
    const words = label || [path, ...section].filter(Boolean).join(' › ');
    if (path === '') return words;
    const file = this.index.find(path, from);
    if (isPicture(path) && !(file && isNote(file.path))) {
      if (!file) this.remarks.add('missingPictures', path);
      return (file && isEmbed && this.picture(file)) || (isEmbed ? path : words);
    }
    const record = file ? this.records.get(file) : this.inCampaign.get(keyOf(path));
    this.counts[record ? 'found' : 'missing']++;
    if (!record) {
      this.remarks.add('missingLinks', path);
      return words;
    }
    if (isEmbed) this.remarks.add('embeds', path);
    const name = file ? stemOf(file.path) : path;
    const alias = (label || [name, ...section].join(' › ')).slice(0, NAME_LIMIT);
    return { type: 'mention', attrs: { id: record.id, ...(alias !== name && { alias }) } };
  }

  private picture(file: PackedFile): Block | undefined {
    if (!this.pictures.has(file)) {
      const bytes = file.size <= PICTURE_MEGABYTES.imported * MEGABYTE ? file.read() : Buffer.alloc(0);
      if ((this.bytes += bytes.length) > LIMITS.folderMegabytes * MEGABYTE)
        reject('error.limit.folder', { limit: LIMITS.folderMegabytes });
      this.pictures.set(file, pictureType(bytes) ? hashOf(bytes) : null);
    }
    const hash = this.pictures.get(file);
    if (!hash) this.remarks.add('badPictures', file.path);
    return hash ? { type: 'image', attrs: { hash } } : undefined;
  }
}
