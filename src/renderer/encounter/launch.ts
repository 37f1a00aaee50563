import { act } from '../api/commands';
import { go } from '../shell/route';

export async function launch(encounterId: number): Promise<void> {
  const { status } = await act('encounter.launch', { encounterId });
  if (status === 'done') go('encounter', encounterId);
}
