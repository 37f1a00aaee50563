import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { z } from 'zod';
import { parseInput, reject } from '#rules/core/rejection';

export const USAGE = `Usage:
  hullwatch [FILE]                      open the app
  hullwatch new FILE --game GAME [--lang en|ru] [--sample] [--name NAME] [--day N] [--time HH:MM]
  hullwatch new FILE --from EXPORT.json
  hullwatch run FILE [--in X] [--out Y] JSON lines in, one JSON line out for each
  hullwatch sheets FILE --out X.pdf [--lang en|ru] [--paper a4|letter] [--only all|crew|ships|blank|work|ID]
  hullwatch export FILE [--out X] [--format json] [--character ID]
  hullwatch export FILE [--out X] --format markdown|bbcode [--players]
  hullwatch export FILE [--out X] --format csv [--table items|stock|ledger] [--separator comma|semicolon]
  hullwatch export FILE --out FOLDER --format notes
  hullwatch serve FILE [--host ADDRESS] [--port N]   players' phones, with no window
  hullwatch check FILE                  exit 0 if the file is sound
  hullwatch import FILE INPUT... [--as items|npcs|table|prices|notes] [--to ID] [--sheet NAME]
`;

function isSwitch(schema: z.core.$ZodType): boolean {
  return z.safeParse(schema, true).success;
}

/** Reads `FILE`, any `inputs` after it if they are allowed, and the flags that a schema declares. */
export function readArguments<Schema extends z.ZodObject>(
  args: string[],
  flags: Schema,
  takesInputs = false,
): { file: string; inputs: string[]; flags: z.output<Schema> } {
  const options: ParseArgsOptionsConfig = Object.fromEntries(
    Object.entries<z.core.$ZodType>(flags.shape).map(([name, schema]) => [
      name,
      { type: isSwitch(schema) ? 'boolean' : 'string' },
    ]),
  );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true, strict: false });
  const unknown = Object.keys(values).find((name) => !Object.hasOwn(options, name));
  if (unknown !== undefined) reject('error.cli.unknownFlag', { flag: `--${unknown}` });
  const [file, ...inputs] = positionals;
  if (file === undefined) reject('error.cli.noFile');
  if (inputs[0] !== undefined && !takesInputs) reject('error.cli.extraArgument', { argument: inputs[0] });
  return { file, inputs, flags: parseInput(flags, { ...values }, (name) => `--${name}`) };
}
