import { message, type Message, type Params, type WordKey } from '../../core/words';

export interface Concern {
  /** Someone's life or the ship is at stake. */
  urgent: boolean;
  message: Message;
  subject: {
    kind: 'character' | 'place' | 'job' | 'countdown' | 'encounter' | 'room' | 'debt' | 'voyage';
    id: number;
  };
}

export type Finding = [holds: unknown, urgent: boolean, code: WordKey, params?: Params];

export function concerns(subject: Concern['subject'], shared: Params, findings: Finding[]): Concern[] {
  return findings
    .filter(([holds]) => holds)
    .map(([, urgent, code, params]) => ({
      urgent,
      subject,
      message: message(code, { ...shared, ...params }),
    }));
}
