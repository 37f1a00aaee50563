// Apart from the registry of screens, so that the print page loads none of them.
import type { GameId } from '#rules/game-ids';
import type { GameSheets } from '../parts/slots/game-sheets';
import { SleepCharacterSheet } from './deep-sleep/CharacterSheet';
import { SleepShipSheet } from './deep-sleep/ShipSheet';
import { RingCharacterSheet } from './ring/CharacterSheet';
import { RingShipSheet } from './ring/ShipSheet';
import { StarlightCharacterSheet } from './starlight/CharacterSheet';
import { StarlightShipSheet } from './starlight/ShipSheet';

export const GAME_SHEETS: Record<GameId, GameSheets> = {
  ring: { Character: RingCharacterSheet, Ship: RingShipSheet },
  'deep-sleep': { Character: SleepCharacterSheet, Ship: SleepShipSheet },
  starlight: { Character: StarlightCharacterSheet, Ship: StarlightShipSheet },
};
