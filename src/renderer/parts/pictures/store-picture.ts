import { message } from '#rules/core/words';
import { act } from '../../api/commands';
import { showProblem } from '../../ui/notices';

/** The longest side, in pixels. A portrait has 300 dots an inch on a sheet; a map can fill a second screen. */
export const PICTURE_SIZES = { portrait: 640, full: 1920 };
const LARGEST_FILE_MB = 30;

/** Scales a picture down and encodes it afresh, so a campaign never stores a camera's original. */
async function shrink(file: File, longestSide: number): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const drawing = canvas.getContext('2d');
  if (drawing) drawing.imageSmoothingQuality = 'high';
  drawing?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL('image/webp', 0.9).split(',')[1] ?? '';
}

/** Gives the stored picture's hash, or tells the GM why there is none. */
export async function storePicture(file: File, longestSide: number): Promise<string | undefined> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) {
    showProblem(message('error.picture.tooBig', { limit: LARGEST_FILE_MB }));
    return undefined;
  }
  const stored = await act('picture.add', { base64: await shrink(file, longestSide).catch(() => '') });
  return stored.status === 'done' ? stored.result.hash : undefined;
}
