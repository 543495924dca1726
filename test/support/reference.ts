import { readFileSync } from 'node:fs';

/** The rows of a reference file, as objects of text. */
export function referenceRows(name) {
  const text = readFileSync(new URL(`../fixtures/reference/${name}.csv`, import.meta.url), 'utf8');
  const [headings, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) =>
    Object.fromEntries(headings.map((heading, index) => [heading, row[index]])),
  );
}
