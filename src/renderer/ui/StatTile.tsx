import { UnstyledButton } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Outcome } from '#preload/bridge';
import { InlineNumber } from './Inline';
import { useWords } from './words';

interface StatTileProps {
  label: string;
  /** What it is used for. */
  about: string;
  value: number;
  withSign?: boolean;
  onSave: (value: number) => Promise<Outcome>;
  onRoll: () => void;
  children?: ReactNode;
}

/** One of a row of `.tiles`: a figure that is edited in place, under a name that rolls it. */
export function StatTile({ about, onRoll, children, ...number }: StatTileProps): ReactNode {
  const { t } = useWords();
  return (
    <div>
      <UnstyledButton
        className="row dim small"
        fz={12}
        aria-label={t('check.of', { ability: number.label })}
        title={about}
        onClick={onRoll}
      >
        {number.label}
        <IconDice5 />
      </UnstyledButton>
      <InlineNumber {...number} />
      {children}
    </div>
  );
}
