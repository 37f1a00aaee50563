import { TagsInput } from '@mantine/core';
import { IconTag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { send } from '../../api/commands';
import { useView } from '../../api/queries';
import { useWords } from '../../ui/words';

/** Shows nothing for a kind of record that takes no tags. */
export function Tags({ id }: { id: number }): ReactNode {
  const { t, say } = useWords();
  const own = useView('view.entry', { id })?.tags;
  const known = useView('view.tags', {});
  if (!own) return null;
  return (
    <TagsInput
      size="xs"
      className="tags"
      aria-label={t('field.tags')}
      placeholder={own.length === 0 ? t('library.tags.hint') : undefined}
      leftSection={<IconTag />}
      limit={8}
      data={[...new Set(known.map(say))]}
      value={own.map(say)}
      onChange={(tags) => send('library.tag', { id, tags })}
    />
  );
}
