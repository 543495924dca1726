import { InputError } from './errors.ts';
import { GAMES, type Game, type Rules } from './types.ts';

/** The whole numbers from `min` to `max`, both included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What each setting may be. */
export const LIMITS = {
  turns: { min: 1, max: 100 },
  target: { min: 1, max: 2000 },
  goal: { min: 1, max: 500 },
  pennies: { min: 1, max: 20 },
  players: { min: 2, max: 6 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
} as const satisfies Record<string, Range>;

/** What each setting is when nobody says otherwise. */
export const DEFAULTS = { turns: 5, goal: 100, pennies: 12 } as const;

/** How many positions a drill may have, and has by default. */
export const DRILL_COUNT = { min: 1, max: 100, usual: 10 } as const;

/** How many faces `dice` may print, and prints by default. */
export const FACE_COUNT = { min: 1, max: 1_000_000, usual: 100 } as const;

/** How many games a simulation may have, and has by default. */
export const GAME_COUNT = { min: 1, max: 100_000_000, usual: 100_000 } as const;

/** How many seats a game can have. */
export const seatRange = (game: Game): Range =>
  game === 'pig' ? { min: 1, max: 1 } : LIMITS.players;

/** Whether the solver can value a game at a table of this size. */
export const hasOdds = (game: Game, seats: number): boolean => game !== 'race' || seats <= 2;

/** The whole numbers from `from` to `to`, in order. */
export const wholeNumbers = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, offset) => from + offset);

/** Whether a value is a whole number within a range. */
export const isWithin = (value: unknown, { min, max }: Range): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

/** A range in words: "a whole number from 1 to 500". */
export const describeRange = ({ min, max }: Range): string =>
  `a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;

/** Returns the value if it is a whole number within the range, else throws naming the field. */
export function checkWhole(field: string, value: unknown, range: Range): number {
  if (isWithin(value, range)) return value;
  const given = typeof value === 'number' ? `, not ${value}` : '';
  throw new InputError(`${field} must be ${describeRange(range)}${given}.`);
}

/** Returns the value if it names a game, else throws. */
export function checkGame(value: unknown): Game {
  const game = GAMES.find((known) => known === value);
  if (game === undefined) throw new InputError('game must be pig, race or penny.');
  return game;
}

/** A game and any of its settings. Those left out take their defaults. */
export type GameSettings =
  | { readonly game: 'pig'; readonly turns?: number; readonly target?: number }
  | { readonly game: 'race'; readonly goal?: number }
  | { readonly game: 'penny'; readonly pennies?: number };

/** Checks a game's settings, fills in the defaults and drops what belongs to other games. */
export function makeRules(settings: GameSettings): Rules {
  checkGame(settings?.game);
  const setting = (field: keyof typeof DEFAULTS, value: number | undefined): number =>
    checkWhole(field, value ?? DEFAULTS[field], LIMITS[field]);
  switch (settings.game) {
    case 'pig': {
      const turns = setting('turns', settings.turns);
      if (settings.target === undefined) return { game: 'pig', turns };
      return { game: 'pig', turns, target: checkWhole('target', settings.target, LIMITS.target) };
    }
    case 'race':
      return { game: 'race', goal: setting('goal', settings.goal) };
    case 'penny':
      return { game: 'penny', pennies: setting('pennies', settings.pennies) };
  }
}
