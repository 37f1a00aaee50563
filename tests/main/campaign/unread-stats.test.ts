import { expect, test } from 'vitest';
import { GAME_IDS } from '#rules/game-ids';
import { sampleFile } from '../../support/campaign';

test.each(GAME_IDS)(
  'in %s a stat that cannot be read is reported for its record alone, and goes with the next edit',
  (game) => {
    const file = sampleFile({ game });
    const who = file.campaign.records.all('character')[0];
    const { records } = file.campaign;
    file.campaign.write(() =>
      records.apply(
        records.imageOf({
          kind: 'character',
          id: who.id,
          before: who,
          after: { ...who, stats: { ...who.stats, luck: 7 } },
        }),
      ),
    );
    const unread = () =>
      file
        .do('view.bridge', { seconds: 3600 })
        .attention.filter(({ message }) => message.code === 'attention.unreadStats');
    expect(unread()).toMatchObject([{ subject: { id: who.id }, message: { params: { fields: ['luck'] } } }]);
    expect(file.do('view.sheet.character', { id: who.id }).id).toBe(who.id);
    file.do('character.edit', { id: who.id, player: 'Sam' });
    expect([unread(), file.get(who.id).stats]).toEqual([[], who.stats]);
  },
);
