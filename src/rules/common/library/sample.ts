import type { Context } from '../../core/context';
import { bullets, documentOf, heading, paragraph } from '../../core/document';
import { content } from '../../core/words';
import { crewOf } from '../model/lookup';
import { homeOf } from '../model/ship';
import { setTags } from '../model/tags';
import { addTable } from './table';
import { createPage } from './world';

const TABLE_ROWS = 6;

/** What every sample campaign has in its Library: a debt, which suits any crew. */
export function stockSampleLibrary(ctx: Context): void {
  const { store } = ctx;
  for (const key of ['sample.table.dock', 'sample.table.cargo']) {
    const rows = Array.from({ length: TABLE_ROWS }, (_, index) => index + 1);
    addTable(ctx, {
      name: { key },
      rows: rows.map((row) => ({ low: row, high: row, text: { key: `${key}.${row}` } })),
    });
  }

  const ship = homeOf(ctx);
  const [signatory = ship] = crewOf(ctx);
  const faction = createPage(ctx, 'faction', content('sample.faction'));
  const letter = createPage(ctx, 'page', content('sample.letter'));
  const threads = createPage(ctx, 'page', content('sample.threads'));
  setTags(ctx, letter.id, [content('sample.tag.debt'), content('sample.tag.handout')]);
  for (const { id } of [faction, threads]) setTags(ctx, id, [content('sample.tag.debt')]);

  store.writeNote({ recordId: faction.id, audience: 'sheet', body: content('sample.faction.known') });
  store.writeNote({ recordId: faction.id, audience: 'gm', body: content('sample.faction.secret') });
  store.writeNote({
    recordId: letter.id,
    audience: 'sheet',
    body: documentOf(
      heading(content('sample.letter.heading')),
      paragraph(content('sample.letter.vessel'), ' ', ship),
      paragraph(content('sample.letter.text')),
      paragraph('— ', faction),
    ),
  });
  store.writeNote({
    recordId: threads.id,
    audience: 'gm',
    body: documentOf(
      bullets([
        [signatory, ' ', content('sample.threads.signature')],
        [faction, ' ', content('sample.threads.agent')],
        [letter, ' ', content('sample.threads.letter')],
      ]),
    ),
  });
}
