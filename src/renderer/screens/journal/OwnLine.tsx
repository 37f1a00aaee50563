import { IconPencil, IconStrikethrough } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Result } from '#preload/bridge';
import type { RecordLink } from '#rules/common/model/links';
import { linksOf, plainText } from '#rules/core/document';
import { send } from '../../api/commands';
import { useLiveResult } from '../../api/queries';
import { openLine } from '../../parts/journal/LineDialog';
import { NoteView } from '../../parts/notes/NoteView';
import { LinkTo } from '../../parts/notes/links';
import { IconButton } from '../../ui/actions';
import { useWords } from '../../ui/words';

type Line = NonNullable<Result<'view.journal'>[number]['line']>;

function useLinks({ body }: Line): RecordLink[] | undefined {
  const ids = linksOf(body);
  return useLiveResult('view.links', ids.length > 0 ? { ids } : null);
}

/** A line that the GM wrote. */
export function OwnLine({ line }: { line: Line }): ReactNode {
  const { t } = useWords();
  const records = useLinks(line);
  const link = (id: number): ReactNode => {
    const record = records?.find((each) => each.id === id);
    return record ? (
      <LinkTo record={record} />
    ) : (
      <span className="note-link gone">{records ? t('notes.linkGone') : '…'}</span>
    );
  };
  return (
    <div className={`row top own-line ${line.struck ? 'struck' : ''}`}>
      <NoteView body={line.body} link={link} />
      <span className={`tag ${line.told ? 'on' : ''}`}>{t(line.told ? 'line.isTold' : 'line.secret')}</span>
    </div>
  );
}

export function OwnLineButtons({ id, line }: { id: number; line: Line }): ReactNode {
  const { t, say } = useWords();
  const records = useLinks(line) ?? [];

  function edit(): void {
    const nameOf = (linked: number): string => say(records.find((each) => each.id === linked) ?? '');
    const text = plainText(line.body, say, (linked) => nameOf(linked) && `@${nameOf(linked)}`);
    openLine(id, {
      text,
      told: line.told,
      links: Object.fromEntries(records.map((each) => [say(each), each.id])),
    });
  }

  return (
    <>
      <IconButton label={t('line.edit')} icon={IconPencil} run={edit} />
      <IconButton
        label={t(line.struck ? 'line.restore' : 'line.strike')}
        icon={IconStrikethrough}
        on={line.struck}
        run={() => send('journal.edit', { id, struck: !line.struck })}
      />
    </>
  );
}
