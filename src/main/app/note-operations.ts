import { z } from 'zod';
import { declarer } from '#rules/core/operation';
import { typedNoteSchema } from '../campaign/unsaved-notes';
import type { Desk } from './desk';

const operation = declarer<Desk>('view');

export const noteOperations = {
  saveNote: operation({
    about: 'Saves what was typed in the campaign that it was typed in, now or as soon as it can.',
    input: typedNoteSchema,
    run: (desk, note) => desk.notes.save(note),
  }),
  retryNotes: operation({
    about: 'Tries again to save the notes that are waiting.',
    input: z.strictObject({}),
    run: (desk) => desk.notes.retry(),
  }),
  discardNote: operation({
    about: 'Gives up a note that could not be saved.',
    input: typedNoteSchema.omit({ body: true }),
    run: (desk, address) => desk.notes.discard(address),
  }),
};
