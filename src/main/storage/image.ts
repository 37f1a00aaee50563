import type { Row } from './sql';

/** A row before and after a command. Undo and redo need nothing else. */
export interface Image {
  kind: string;
  id: number;
  before: Row | null;
  after: Row | null;
}
