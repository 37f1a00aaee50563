import { requestFor, seededDice } from './fuzz';
import { greyPng } from './picture';

/**
 * Gives a sample campaign something of everything that a file can hold: random play, pictures, notes with
 * links and revisions, steps that are undone, and a question that is waiting.
 */
export function liveIn(file, seed, length = 60) {
  const picture = (shade) => file.do('picture.add', { base64: greyPng(4, shade).toString('base64') }).hash;
  const [person, other] = file.do('record.list', { kind: 'character' });
  for (const shade of [10, 20]) file.do('character.edit', { id: person.id, portrait: picture(shade) });
  const line = [
    { type: 'text', text: 'Ёж owes ' },
    { type: 'mention', attrs: { id: other.id } },
  ];
  const content = [
    { type: 'paragraph', content: line },
    { type: 'image', attrs: { hash: picture(30) } },
  ];
  for (const body of ['An old note', { type: 'doc', content }])
    file.do('note.write', { id: person.id, audience: 'gm', body });
  if (length === 0) return { personId: person.id };

  file.do('template.save', { id: other.id });
  const { game, records } = file.campaign;
  const roll = seededDice(seed);
  for (let turn = 0; turn < length; turn++) {
    const { name, input } = requestFor(
      game,
      records,
      Array.from({ length: 8 }, () => roll(9999)),
    );
    if (file.try(name, input).status === 'needs') file.do('prompt.cancel');
  }
  const { id } = file.do('character.create', { name: 'Undone' });
  file.do('note.write', { id, audience: 'sheet', body: 'Outlives its record' });
  file.do('history.undo');
  file.do('preferences.set', { dice: 'ask', paper: 'letter' });
  file.try('dice.roll', { text: '2d6' });
  return { personId: person.id };
}
