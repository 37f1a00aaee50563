import { Button, Menu } from '@mantine/core';
import { IconCopy, IconDeviceMobile, IconWriting } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Input, Outcome } from '#preload/bridge';
import { message } from '#rules/core/words';
import { actAtDesk } from '../../api/commands';
import type { Action } from '../../ui/actions';
import { showNews, showProblem } from '../../ui/notices';
import { useWords } from '../../ui/words';
import { go } from '../routes/route';

export const MARKUP_NAMES = { markdown: 'Markdown', bbcode: 'BBCode' };
export const FORMATS = ['markdown', 'bbcode'] as const;

type Format = (typeof FORMATS)[number];
type Post = (format: Format) => Promise<Outcome<{ text: string }>>;

export const WRITE_POST: Action = { label: 'screen.post', icon: IconWriting, run: () => go('post') };
export const INVITE_PHONES: Action = {
  label: 'phones.invite',
  icon: IconDeviceMobile,
  run: () => go('phones'),
};

export const statusPost: Post = (format) => window.hullwatch.call('post.status', { format });

export function journalPost(stretch: Omit<Input<'post.journal'>, 'format'>): Post {
  return (format) => window.hullwatch.call('post.journal', { ...stretch, format });
}

export async function copyPost(post: Post, format: Format): Promise<void> {
  const outcome = await post(format);
  if (outcome.status === 'rejected') showProblem(outcome.reason);
  if (outcome.status !== 'done') return;
  const { status } = await actAtDesk('copyText', outcome.result);
  if (status === 'done') showNews(message('post.copied', { format: MARKUP_NAMES[format] }));
}

export function CopyButtons({ post }: { post: Post }): ReactNode {
  return FORMATS.map((format) => (
    <Button
      key={format}
      size="compact-sm"
      leftSection={<IconCopy />}
      onClick={() => void copyPost(post, format)}
    >
      {MARKUP_NAMES[format]}
    </Button>
  ));
}

export function CopyMenu({ post }: { post: Post }): ReactNode {
  const { t } = useWords();
  return (
    <Menu>
      <Menu.Target>
        <button
          type="button"
          className="icon-button"
          style={{ height: 20 }}
          aria-label={t('post.copy')}
          title={t('post.copy')}
        >
          <IconCopy />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map((format) => (
          <Menu.Item key={format} onClick={() => void copyPost(post, format)}>
            {MARKUP_NAMES[format]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
