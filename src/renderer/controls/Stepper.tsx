import { ActionIcon } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWords } from '../api/words';
import type { Binding } from './fields';

const MOST = 99;

/** A small number that is mostly changed by one. `bare` keeps the label for screen readers only. */
export function Stepper({
  label,
  value,
  onChange,
  most = MOST,
  least = -most,
  bare,
  about,
}: Binding<number> & {
  label: string;
  least?: number;
  most?: number;
  bare?: boolean;
  about?: string;
}): ReactNode {
  const { t, say } = useWords();
  return (
    <span className="row" role="group" aria-label={label} title={about} style={{ gap: 0, flex: 'none' }}>
      {!bare && (
        <span className="dim" style={{ marginRight: 2 }}>
          {label}
        </span>
      )}
      <ActionIcon
        aria-label={t('action.less', { of: label })}
        onClick={() => onChange(Math.max(least, value - 1))}
      >
        <IconMinus />
      </ActionIcon>
      <output className="figure strong" style={{ minWidth: '2ch', textAlign: 'center' }}>
        {say(value)}
      </output>
      <ActionIcon
        aria-label={t('action.moreOf', { of: label })}
        onClick={() => onChange(Math.min(most, value + 1))}
      >
        <IconPlus />
      </ActionIcon>
    </span>
  );
}
