import { sampleFile } from './campaign';
import { HOUR, clockText } from './session';

/** A campaign with Vera aboard a tug at 08:00, and ways to read its journal. */
export function journalTable({ game = 'ring', health = 8 } = {}) {
  const file = sampleFile({ game, sample: false });
  const ship = file.do('place.create', { name: 'Tug' }).id;
  const vera = file.do('character.create', { name: 'Vera', healthMax: health }).id;
  const latest = () => file.do('journal.list', { limit: 1 })[0].entryId;
  /** Plays a command, and gives the id of its entry. */
  const entry = (name, input = {}, answers?) => {
    file.do(name, input, answers);
    return latest();
  };
  return {
    file,
    ship,
    vera,
    entry,
    hours: (count, answers?) => entry('clock.advance', { seconds: count * HOUR }, answers),
    time: () => clockText(file.do('campaign.status').now),
    lines: (filter = {}) =>
      file.do('post.journal', { format: 'markdown', fromEntry: 1, ...filter }).text.replaceAll('\u00a0', ' '),
    /** She is outside in a sealed suit that holds so much air. */
    goOutside(air = 7 * HOUR) {
      const suit = file.do('item.add', { holderId: vera, template: 'lightSuit', donningSeconds: 0, air }).id;
      file.do('eva.suitUp', { characterIds: [vera], goOutside: true });
      return suit;
    },
  };
}

export function texts(lines) {
  return lines.map(({ text }) => text.replaceAll('\u00a0', ' '));
}
