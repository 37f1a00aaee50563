import type { ComponentType } from 'react';
import type { SheetPerson, SheetShip } from '#rules/common/players/sheets';

/** Without a character or a ship, each is a blank. */
export interface GameSheets {
  Character: ComponentType<{ who?: SheetPerson }>;
  Ship: ComponentType<{ place?: SheetShip }>;
}
