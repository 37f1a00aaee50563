import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import type { Message } from '#rules/core/words';
import { useWords } from './words';

function Said({ message }: { message: Message }): ReactNode {
  return useWords().say(message);
}

function show(message: Message, color: string, role: 'alert' | 'status', autoClose: number): void {
  // The same notice again replaces itself rather than piling up.
  const id = JSON.stringify(message);
  notifications.hide(id);
  notifications.show({
    id,
    message: <Said message={message} />,
    color,
    role,
    autoClose,
    withBorder: true,
    withCloseButton: false,
    onClick: () => notifications.hide(id),
  });
}

export function showProblem(message: Message): void {
  show(message, 'var(--warn)', 'alert', 7000);
}

export function showNews(message: Message): void {
  show(message, 'var(--accent)', 'status', 4000);
}
