import { IconRocketOff } from '@tabler/icons-react';
import { act } from '../../api/commands';
import type { Action } from '../../ui/actions';
import { whenDone } from '../../ui/sequel';
import { go } from '../routes/route';

/** It is as large as one evening's exploring. */
export const USUAL_WRECK_ROOMS = 14;

export async function makeWreck(rooms = USUAL_WRECK_ROOMS): Promise<void> {
  whenDone(await act('generate.wreck', { rooms }), ({ id }) => go('decks', id));
}

export const NEW_WRECK: Action = {
  label: 'generators.wreck.make',
  icon: IconRocketOff,
  run: () => void makeWreck(),
};
