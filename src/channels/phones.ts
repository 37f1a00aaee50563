// What passes between the server and a phone's page.
import type { Scene } from '#rules/common/features';
import type { SeatSheet, SharedPages, Gear } from '#rules/common/players/seat-sheet';
import type { Language, Param } from '#rules/core/words';

/** By the time that it is sent, every message in a view has become a string in the seat's language. */
export interface TableView {
  language: Language;
  /** `null` while the television is blank, or the present is out of reach. */
  scene: Scene | null;
}

export interface PhoneQuestion {
  question: string;
  text: Param;
  /** What has just happened, as far as they are told. */
  soFar: string[];
  dice: number[];
  choices: Param[];
  /** What they may spend before they roll. */
  boost: Param | null;
}

export interface PhoneLetter {
  type: 'move' | 'change' | 'whisper';
  state: 'open' | 'done' | 'declined';
  text: Param;
}

export type PhoneGear = Omit<Gear, 'id'> & { item: string };

export interface OwnView {
  sheet: Omit<SeatSheet, 'gear' | 'receivers'> & {
    gear: PhoneGear[];
    receivers: { to: string; label: Param }[];
  };
  questions: PhoneQuestion[];
  letters: PhoneLetter[];
  notes: string;
}

export interface SeatView extends TableView, SharedPages, OwnView {
  scene: Scene;
  clock: string;
  /** What the players were last told, newest first. */
  feed: string[];
}

export interface RuleText {
  title: string;
  text: string;
  ruling: string | null;
  rows: string[];
}

export type Intent =
  | { type: 'declare' | 'notes' | 'roll'; text: string }
  | { type: 'check'; check: string; options: string[] }
  | { type: 'answer'; question: string; faces?: number[]; choice?: number }
  | { type: 'boost'; question: string }
  | { type: 'ammo'; item: string; change: number }
  | { type: 'equip'; item: string; equipped: boolean }
  | { type: 'give'; item: string; to: string; quantity?: number }
  | { type: 'pay'; good: string; to: string; quantity: number };

/** `held` is in the GM's inbox. */
export interface IntentReply {
  status: 'done' | 'held' | 'rejected';
  text: string;
}
