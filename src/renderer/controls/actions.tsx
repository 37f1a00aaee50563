import { ActionIcon, Button, Menu, Tooltip } from '@mantine/core';
import { IconDots, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { WordKey } from '#rules/core/words';
import { useWords } from '../api/words';

/** Something that the GM can do. The same action can be a button, a menu line or a line of Ctrl+K. */
export interface Action {
  label: WordKey;
  icon: Icon;
  run: () => void;
}

/** A list in which actions that do not apply can be written as `condition && action`. */
export type Actions = (Action | false | null | undefined)[];

export function applicable(actions: Actions): Action[] {
  return actions.flatMap((action) => action || []);
}

export function ActionButtons({ actions, primary }: { actions: Actions; primary?: boolean }): ReactNode {
  const { t } = useWords();
  return applicable(actions).map(({ label, icon: Glyph, run }, index) => (
    <Button
      key={label}
      size="compact-sm"
      variant={primary && index === 0 ? 'filled' : 'default'}
      leftSection={<Glyph />}
      onClick={run}
    >
      {t(label)}
    </Button>
  ));
}

interface IconButtonProps extends Pick<Action, 'icon'>, Partial<Pick<Action, 'run'>> {
  label: string;
  disabled?: boolean;
  tip?: string;
  /** What it stands for is in force. */
  on?: boolean;
  type?: 'submit';
}

export function IconButton({ label, icon: Glyph, run, disabled, tip, on, type }: IconButtonProps): ReactNode {
  return (
    <Tooltip label={tip ?? label}>
      <ActionIcon
        aria-label={label}
        type={type ?? 'button'}
        c={on ? 'var(--accent)' : undefined}
        disabled={disabled}
        onClick={run}
      >
        <Glyph />
      </ActionIcon>
    </Tooltip>
  );
}

/** `of` names what the actions are for. */
export function ActionMenu({ of, actions }: { of: string; actions: Actions }): ReactNode {
  const { t } = useWords();
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon data-actions aria-label={t('action.more', { of })}>
          <IconDots />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {applicable(actions).map(({ label, icon: Glyph, run }) => (
          <Menu.Item key={label} leftSection={<Glyph />} onClick={run}>
            {t(label)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
