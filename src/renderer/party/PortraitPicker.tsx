import { FileButton, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Character } from '#rules/common/records';
import { message } from '#rules/core/words';
import { act } from '../api/commands';
import { showProblem } from '../api/notices';
import { useWords } from '../api/words';
import { Portrait } from '../controls/Portrait';

/** Enough for 300 dots an inch on a sheet. */
const LONGEST_SIDE = 640;
const LARGEST_FILE_MB = 30;

/** Scales a picture down and encodes it afresh, so a campaign never stores a camera's original. */
async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const drawing = canvas.getContext('2d');
  if (drawing) drawing.imageSmoothingQuality = 'high';
  drawing?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.9).split(',')[1] ?? '';
}

async function setPortrait(id: number, file: File | null | undefined): Promise<void> {
  if (!file) return;
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    return showProblem(message('error.picture.tooBig', { limit: LARGEST_FILE_MB }));
  const base64 = await shrink(file).catch(() => '');
  const stored = await act('picture.add', { base64 });
  if (stored.status === 'done') await act('character.edit', { id, portrait: stored.result.hash });
}

/** Click it or drop a picture on it. */
export function PortraitPicker({ who }: { who: Character }): ReactNode {
  const { t } = useWords();
  return (
    <FileButton key={who.portrait} accept="image/*" onChange={(file) => void setPortrait(who.id, file)}>
      {(props) => (
        <UnstyledButton
          {...props}
          aria-label={t('party.choosePortrait')}
          title={t('party.choosePortrait')}
          onDrop={(event) => {
            event.preventDefault();
            void setPortrait(who.id, event.dataTransfer.files[0]);
          }}
        >
          <Portrait of={who} size={60} />
        </UnstyledButton>
      )}
    </FileButton>
  );
}
