import { Button, Menu, Tooltip } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDots, type Icon } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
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
  // A screen has dozens of these, so it is a bare element, and its tooltip is made only when it shows.
  const [pointed, setPointed] = useState<HTMLElement | null>(null);
  const [rested] = useDebouncedValue(pointed, TOOLTIP_DELAY);
  return (
    <>
      <button
        className={on ? 'icon-button on' : 'icon-button'}
        aria-label={label}
        type={type === 'submit' ? 'submit' : 'button'}
        disabled={disabled}
        onClick={run}
        onPointerEnter={({ currentTarget }) => setPointed(currentTarget)}
        onPointerLeave={() => setPointed(null)}
        onPointerDown={() => setPointed(null)}
      >
        <Glyph />
      </button>
      {pointed && rested && <Tooltip opened target={pointed} label={tip ?? label} />}
    </>
  );
}

/** `of` names what the actions are for. */
export function ActionMenu({ of, actions }: { of: string; actions: Actions }): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const name = t('action.more', { of });
  function close(): void {
    setOpen(false);
    button.current?.focus();
  }
  return (
    <span className="menu-anchor">
      <button
        ref={button}
        type="button"
        className="icon-button"
        data-actions
        aria-label={name}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <IconDots />
      </button>
      {/* Even a closed menu costs more than the rest of its row. */}
      {isOpen && (
        <Menu opened returnFocus={false} closeOnItemClick={false} onClose={close}>
          <Menu.Target>
            <span aria-hidden />
          </Menu.Target>
          <Menu.Dropdown aria-label={name} aria-labelledby={undefined}>
            {applicable(actions).map(({ label, icon: Glyph, run }) => (
              <Menu.Item
                key={label}
                leftSection={<Glyph />}
                onClick={() => {
                  close();
                  run();
                }}
              >
                {t(label)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </span>
  );
}
