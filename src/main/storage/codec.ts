import { z } from 'zod';
import { statsSchema } from '#rules/common/model/records';
import { copyOf } from '#rules/core/copy';
import { nameSchema, proseSchema, type Text } from '#rules/core/words';
import { fromJson, type Cell, type Row } from './sql';

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function textToCells(text: Text): [own: string | null, key: string | null] {
  return typeof text === 'string' ? [text, null] : [null, text.key];
}

export function textFromCells(own: Cell | undefined, key: Cell | undefined): Text {
  return typeof key === 'string' ? { key } : String(own ?? '');
}

interface FieldCodec {
  write(value: unknown, row: Row): void;
  read(row: Row): unknown;
}

function fieldCodec(column: string, schema: z.core.$ZodType): FieldCodec {
  if (schema === nameSchema || schema === proseSchema) {
    const keyColumn = `${column}_key`;
    return {
      write: (value, row) => void ([row[column], row[keyColumn]] = textToCells(proseSchema.parse(value))),
      read: (row) => textFromCells(row[column], row[keyColumn]),
    };
  }
  if (schema === statsSchema || schema instanceof z.ZodArray || schema instanceof z.ZodTuple) {
    return {
      write: (value, row) => void (row[column] = JSON.stringify(value)),
      read: (row) => fromJson(String(row[column])),
    };
  }
  if (schema instanceof z.ZodBoolean) {
    return { write: (value, row) => void (row[column] = Number(value)), read: (row) => row[column] === 1 };
  }
  return {
    write: (value, row) =>
      void (row[column] = typeof value === 'number' || typeof value === 'string' ? value : null),
    read: (row) => row[column],
  };
}

/** Turns records of one kind into rows and back, going by the kind's schema. */
export class Codec {
  private readonly fields: [string, FieldCodec][];
  /** A record that is filled in over a copy of this keeps the shape that V8 reads fastest. */
  private readonly blank: Record<string, unknown>;

  constructor(schema: z.ZodObject) {
    this.fields = Object.entries<z.core.$ZodType>(schema.shape).map(([field, type]) => [
      field,
      fieldCodec(snakeCase(field), type),
    ]);
    this.blank = fromJson(JSON.stringify(Object.fromEntries(this.fields.map(([field]) => [field, null]))));
  }

  toRow(record: object): Row {
    const row: Row = {};
    for (const [field, codec] of this.fields) codec.write(Reflect.get(record, field), row);
    return row;
  }

  fromRow(row: Row): object {
    const record = copyOf(this.blank);
    for (const [field, codec] of this.fields) record[field] = codec.read(row);
    return record;
  }
}
