import { tables } from '../../sql';
import {
  count,
  createRecordTable,
  flag,
  integer,
  link,
  oneOf,
  optional,
  real,
  text,
  words,
} from '../../table-builder';
import { live, type Upgrade } from '../upgrade';

export const PORTS: Partial<Upgrade> = {
  tables(sql) {
    createRecordTable(sql, 'port', {
      place_id: link('place'),
      buy_rate: count,
      sell_rate: count,
      haggle_worth: count,
      haggle: integer,
      shown: flag,
    });
    createRecordTable(sql, 'ware', {
      port_id: link('port'),
      ...words('name'),
      type: oneOf('good', 'supply', 'item'),
      code: optional(text),
      price: count,
    });
    createRecordTable(sql, 'debt', {
      ...words('name'),
      debtor_id: link('record'),
      creditor_id: optional(link('record')),
      amount: count,
      percent: real,
      every: count,
      instalment: count,
      due: optional(count),
    });
    sql.run(tables.schema.createIndex('ledger_entry_by_at').on('ledger_entry').column('at'));
  },
  fields: { character: { away: live(flag, false) } },
};
