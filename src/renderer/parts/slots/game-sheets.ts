import type { ComponentType } from 'react';
import type { SheetPerson, SheetShip } from '#rules/common/players/sheets';

export interface GameSheets {
  /** Without a character it is a blank. */
  Character: ComponentType<{ who?: SheetPerson }>;
  Ship: ComponentType<{ place: SheetShip }>;
}
