import { expect, test } from 'vitest';
import { translator } from '#words/translator';
import { quickFile } from '../../support/campaign';

function warningsOf(name, calls) {
  const files = calls.map((called, index) => ({
    name: `T${index}.txt`,
    as: 'table',
    text: `1. [${called}]\n2. Dust`,
  }));
  const result = quickFile().do(name, { files });
  const reports = result.files ?? result.map(({ report }) => report);
  return reports.map(({ warnings }) => warnings.map(translator('en').say));
}

test.each(['import.files', 'view.import'])(
  '%s: a table may call one that comes later in the same import',
  (name) => {
    expect(warningsOf(name, ['T1', 'T2', 'Nowhere'])).toEqual([[], [], [expect.stringContaining('Nowhere')]]);
  },
);

test('a long loop is named by its ends', () => {
  const [[first]] = warningsOf(
    'import.files',
    Array.from({ length: 30 }, (_, index) => `T${(index + 1) % 30}`),
  );
  expect(first).toContain('T0, T1, T2, T3, …, T27, T28, T29, T0');
});
