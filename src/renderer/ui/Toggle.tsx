import { Button } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { KeyCap } from './KeyCap';
import type { Binding } from './fields';

/** A button that stays pressed. `against` marks something that makes a roll worse. */
export function Toggle({
  value,
  onChange,
  label,
  title,
  against,
  stroke,
}: Binding<boolean> & {
  label: string;
  title?: string;
  against?: boolean;
  stroke?: string | number;
}): ReactNode {
  return (
    <Button
      size="compact-sm"
      className={`toggle ${against ? 'against' : ''}`}
      aria-pressed={value}
      title={title}
      leftSection={value && stroke === undefined && <IconCheck />}
      rightSection={value && stroke !== undefined && <IconCheck />}
      onClick={() => onChange(!value)}
    >
      <KeyCap stroke={stroke} />
      {label}
    </Button>
  );
}

/** A list with one member put in or taken out. */
export function toggled<Member>(list: Member[], member: Member, on: boolean): Member[] {
  return [...list.filter((each) => each !== member), ...(on ? [member] : [])];
}
