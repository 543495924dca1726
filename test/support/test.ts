import { test as base } from 'vitest';
import { workplace } from './program.ts';

/** A test that gets a `place` of its own to run the executable in. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  place: async ({}, use) => {
    const place = workplace();
    await use(place);
    place.remove();
  },
});
