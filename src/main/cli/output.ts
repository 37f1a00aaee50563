import { fstatSync, writeFileSync } from 'node:fs';
import { Rejection } from '#rules/core/rejection';
import { explainFailure } from '../system/file-errors';

/** Waits until the text is out, and rejects with the cause if it is not. */
export async function print(text: string): Promise<void> {
  try {
    // Node's own stream writes to a file once, and takes part of the text for all of it.
    if (fstatSync(process.stdout.fd).isFile()) return writeFileSync(process.stdout.fd, text);
    await new Promise<void>((written, failed) => {
      process.stdout.write(text, (error) => (error ? failed(error) : written()));
    });
  } catch (error) {
    // A reader that has seen enough, such as `head`, is no error.
    if (error instanceof Error && 'code' in error && error.code === 'EPIPE') process.exit(0);
    throw new Rejection(explainFailure(error, 'stdout', 'writing'));
  }
}
