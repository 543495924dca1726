/** Flags that several commands share, and how their values are read. */
import { Argument, Option } from 'commander';
import { type Face, isFace } from '../games/die.ts';
import { InputError } from '../games/errors.ts';
import {
  checkGame,
  DEFAULTS,
  describeRange,
  isWithin,
  LIMITS,
  makeRules,
  type Range,
} from '../games/limits.ts';
import type { Game, Rules } from '../games/types.ts';
import { listItems, normalise, parseDigits } from '../match/text.ts';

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
export function parseWhole(flag: string, text: string, range: Range): number {
  const number = parseDigits(text);
  if (isWithin(number, range)) return number;
  throw new InputError(
    `${flag} must be ${range === ANY_COUNT ? 'a whole number' : describeRange(range)}, not "${text}".`,
  );
}

/** A flag that takes a whole number. */
export const wholeOption = (flag: string, help: string, range: Range): Option =>
  new Option(`${flag} <n>`, help).argParser((text) => parseWhole(flag, text, range));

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
export const seedOption = (help: string): Option => wholeOption('--seed', help, LIMITS.seed);

/** One of the flags that set a game's length. */
export function lengthOption(flag: keyof typeof LENGTHS, prefix = ''): Option {
  const { min, max } = LIMITS[flag];
  return wholeOption(`--${flag}`, `${prefix}${LENGTHS[flag].help}, ${min} to ${max}`, LIMITS[flag]);
}

const LENGTH_FLAGS = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];

/** The length flags of one game, or of all three. */
export const lengthOptions = (game?: Game): Option[] =>
  LENGTH_FLAGS.filter((flag) => (game ?? LENGTHS[flag].game) === LENGTHS[flag].game).map((flag) =>
    lengthOption(flag, game ? '' : `${LENGTHS[flag].game}: `),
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
export const gameArgument = (name: '<game>' | '[game]'): Argument =>
  new Argument(name, 'pig, race or penny').argParser((text) => checkGame(normalise(text)));

/** `--json`. */
export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');

/** `--csv`. */
export const csvOption = (help = 'print the result as CSV'): Option =>
  new Option('--csv', help).conflicts('json');

/** `--no-echo`. */
export const echoOption = (): Option =>
  new Option('--no-echo', 'do not echo piped answers after their prompts');

/** `--coach`. */
export const coachOption = (): Option =>
  new Option('--coach', 'show what each choice is worth before every decision');

/** `--player NAME`. */
export const playerOption = (): Option => new Option('--player <name>', "only this person's games");
