import { createSpotlightStore } from '@mantine/spotlight';

export const paletteStore = createSpotlightStore();

export function openPalette(): void {
  paletteStore.setState((state) => ({ ...state, opened: true, selected: -1 }));
}
