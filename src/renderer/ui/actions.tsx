import { ActionIcon, Button, Menu, Tooltip } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDots, type Icon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { WordKey } from '#rules/core/words';
import { TOOLTIP_DELAY } from './theme/theme';
import { useWords } from './words';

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
  // A screen has dozens of these, and a tooltip that is always there costs more than its button.
  const [pointed, setPointed] = useState<HTMLElement | null>(null);
  const [rested] = useDebouncedValue(pointed, TOOLTIP_DELAY);
  return (
    <>
      <ActionIcon
        aria-label={label}
        type={type ?? 'button'}
        c={on ? 'var(--accent)' : undefined}
        disabled={disabled}
        onClick={run}
        onPointerEnter={({ currentTarget }) => setPointed(currentTarget)}
        onPointerLeave={() => setPointed(null)}
        onPointerDown={() => setPointed(null)}
      >
        <Glyph />
      </ActionIcon>
      {pointed && rested && <Tooltip opened target={pointed} label={tip ?? label} />}
    </>
  );
}

/** `of` names what the actions are for. */
export function ActionMenu({ of, actions }: { of: string; actions: Actions }): ReactNode {
  const { t } = useWords();
  // Even a closed list takes a second render, so it is made only once its button has been approached.
  const [approached, setApproached] = useState(false);
  const approach = (): void => setApproached(true);
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon
          data-actions
          aria-label={t('action.more', { of })}
          onFocus={approach}
          onPointerEnter={approach}
        >
          <IconDots />
        </ActionIcon>
      </Menu.Target>
      {approached && (
        <Menu.Dropdown>
          {applicable(actions).map(({ label, icon: Glyph, run }) => (
            <Menu.Item key={label} leftSection={<Glyph />} onClick={run}>
              {t(label)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      )}
    </Menu>
  );
}
