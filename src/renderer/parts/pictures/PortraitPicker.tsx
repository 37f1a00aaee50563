import { FileButton, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/model/records';
import { Portrait } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import { PICTURE_SIZES, storePicture } from './store-picture';

interface PortraitPickerProps {
  of: Pick<Character, 'name' | 'portrait'>;
  /** Anything but a person may be a map or a handout, so it is kept larger. */
  kind: keyof typeof PICTURE_SIZES;
  onChange: (hash: string) => void;
}

/** Click it or drop a picture on it. */
export function PortraitPicker({ of, kind, onChange }: PortraitPickerProps): ReactNode {
  const label = useWords().t(kind === 'portrait' ? 'party.choosePortrait' : 'library.choosePicture');
  async function choose(file: File | null | undefined): Promise<void> {
    const hash = file && (await storePicture(file, PICTURE_SIZES[kind]));
    if (hash) onChange(hash);
  }
  return (
    <FileButton key={of.portrait} accept="image/*" onChange={(file) => void choose(file)}>
      {(props) => (
        <UnstyledButton
          {...props}
          aria-label={label}
          title={label}
          onDrop={(event) => {
            event.preventDefault();
            void choose(event.dataTransfer.files[0]);
          }}
        >
          <Portrait of={of} size={60} />
        </UnstyledButton>
      )}
    </FileButton>
  );
}
