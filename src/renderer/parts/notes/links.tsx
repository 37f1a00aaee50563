import type { ReactNode } from 'react';
import type { RecordLink } from '#rules/common/model/links';
import type { Translator } from '#words/translator';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';
import { hrefOf } from '../routes/record-screens';

/** Tells apart records of one name: by whose it is, or else by its kind. */
export function whereIs({ kind, holder }: RecordLink, { say }: Translator): string {
  return say(holder ?? { field: kind });
}

export function LinkTo({ record, alias }: { record: RecordLink; alias?: string }): ReactNode {
  const words = useWords();
  return (
    <a
      className={`note-link ${record.archived ? 'gone' : ''}`}
      href={hrefOf(record)}
      title={alias === undefined ? whereIs(record, words) : words.say(record.name)}
      draggable={false}
    >
      {alias ?? words.say(record.name)}
    </a>
  );
}

interface FoundLinkProps {
  id: number;
  alias: string | undefined;
  /** `undefined` while they are being looked up. */
  among: RecordLink[] | undefined;
}

export function FoundLink({ id, alias, among }: FoundLinkProps): ReactNode {
  const { t } = useWords();
  const record = among?.find((each) => each.id === id);
  return record ? (
    <LinkTo record={record} alias={alias} />
  ) : (
    <span className="note-link gone">{alias ?? (among ? t('notes.linkGone') : '…')}</span>
  );
}

export function Backlinks({ id }: { id: number }): ReactNode {
  const { t } = useWords();
  const sources = useView('note.backlinks', { id });
  if (sources.length === 0) return null;
  return (
    <div className="row wrap" role="group" aria-label={t('notes.backlinks')}>
      <span className="small dim">{t('notes.backlinks')}</span>
      {sources.map((source) => (
        <LinkTo key={source.id} record={source} />
      ))}
    </div>
  );
}
