/** Flags that several commands share, and how their values are read. */
import { statSync } from 'node:fs';
import { type Face, isFace } from '../../games/die.ts';
import { InputError } from '../../games/errors.ts';
import {
  checkGame,
  DEFAULTS,
  describeRange,
  isWithin,
  LIMITS,
  makeRules,
  type Range,
} from '../../games/limits.ts';
import type { Game, Rules } from '../../games/types.ts';
import { listItems, normalise, parseDigits } from '../../match/text.ts';
import type { Argument, Flag } from './types.ts';

/** The flags that set a game's length. */
export type LengthFlags = { readonly [Flag in 'turns' | 'target' | 'goal' | 'pennies']?: number };

const LENGTHS = {
  turns: { game: 'pig', help: `turns to play (default ${DEFAULTS.turns})` },
  target: { game: 'pig', help: 'play to reach this total, not for points' },
  goal: { game: 'race', help: `the score that wins (default ${DEFAULTS.goal})` },
  pennies: { game: 'penny', help: `pennies each (default ${DEFAULTS.pennies})` },
} as const;

/** Any count, for a value whose range is checked where it is used. */
export const ANY_COUNT: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

/** Reads a flag's value as a whole number within a range. */
function parseWhole(flag: string, text: string, range: Range): number {
  const number = parseDigits(text);
  if (isWithin(number, range)) return number;
  throw new InputError(
    `${flag} must be ${range === ANY_COUNT ? 'a whole number' : describeRange(range)}, not "${text}".`,
  );
}

/** A flag that takes a whole number. */
export const wholeFlag = (name: string, help: string, range: Range): Flag => ({
  name,
  value: '<n>',
  help,
  parse: (text) => parseWhole(`--${name}`, text, range),
});

/** A flag that takes a list of whole numbers. */
export const listFlag = (name: string, help: string): Flag => ({
  name,
  value: '<list>',
  help,
  parse: (text) => listItems(text).map((item) => parseWhole(`Each of --${name}`, item, ANY_COUNT)),
});

/** Reads the value of `--dice`. */
export function parseDice(text: string): 'ask' | Face[] {
  if (normalise(text) === 'ask') return 'ask';
  return listItems(text).map((item) => {
    const face = parseDigits(item);
    if (isFace(face)) return face;
    throw new InputError(
      `--dice takes "ask", or faces from 1 to 6 as in 3,5,2; "${item}" is not a face.`,
    );
  });
}

/** `--seed N`. */
export const seedFlag = (help: string): Flag => wholeFlag('seed', help, LIMITS.seed);

/** One of the flags that set a game's length. */
export function lengthFlag(flag: keyof typeof LENGTHS, prefix = ''): Flag {
  const { min, max } = LIMITS[flag];
  return wholeFlag(flag, `${prefix}${LENGTHS[flag].help}, ${min} to ${max}`, LIMITS[flag]);
}

const LENGTH_FLAGS = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];

/** The length flags of one game, or of all three. */
export const lengthFlags = (game?: Game): Flag[] =>
  LENGTH_FLAGS.filter((flag) => (game ?? LENGTHS[flag].game) === LENGTHS[flag].game).map((flag) =>
    lengthFlag(flag, game ? '' : `${LENGTHS[flag].game}: `),
  );

/** A game's rules from its flags. Another game's flag is refused, not ignored. */
export function rulesFrom(game: Game, flags: LengthFlags): Rules {
  const stray = LENGTH_FLAGS.find(
    (flag) => flags[flag] !== undefined && LENGTHS[flag].game !== game,
  );
  if (stray)
    throw new InputError(`--${stray} is a flag of ${LENGTHS[stray].game}, not of ${game}.`);
  return makeRules({ ...flags, game });
}

/** The argument that names a game. */
export const gameArgument = (name: '<game>' | '[game]'): Argument => ({
  name,
  help: 'pig, race or penny',
  parse: (text) => checkGame(normalise(text)),
});

/** A chart can be drawn again, but a record or a strategy that is named by mistake cannot. */
function parseChartFile(path: string): string {
  if (/\.svg$/i.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
  throw new InputError(`--svg would replace ${path}, which is not an .svg file.`);
}

/** Flags that mean the same in every command that has them. */
export const FLAGS = {
  json: { name: 'json', help: 'print the result as JSON' },
  csv: { name: 'csv', help: 'print the figures as CSV', conflicts: 'json' },
  svg: { name: 'svg', value: '<file>', help: 'also save a chart', parse: parseChartFile },
  noEcho: { name: 'no-echo', help: 'do not echo piped answers after their prompts' },
  coach: { name: 'coach', help: 'show what each choice is worth before every decision' },
  player: { name: 'player', value: '<name>', help: "only this person's games" },
} as const satisfies Record<string, Flag>;
