/** Does one piece of work in a fresh process, and prints what it cost. */
import { advise, type Position, simulate } from 'pigpenny';
import { playBareRaces } from './bare-race.ts';
import { valueIteration } from './value-iteration.ts';

const KILOBYTES_PER_MEGABYTE = 1024;

const WORK: Readonly<Record<string, (input: never) => unknown>> = {
  nothing: () => undefined,
  advise: (position: Position) => advise(position),
  valueIteration,
  simulate: (games: number) =>
    simulate({ game: 'race' }, ['hold-at-20', 'hold-at-20'], { games, seed: 1 }),
  playBareRaces,
};

const [work, input] = process.argv.slice(2);
const started = performance.now();
const result = WORK[work](JSON.parse(input) as never);
const ms = performance.now() - started;
// The result is printed so that no compiler can skip the work.
console.log(
  JSON.stringify({
    ms,
    megabytes: process.resourceUsage().maxRSS / KILOBYTES_PER_MEGABYTE,
    result,
  }),
);
