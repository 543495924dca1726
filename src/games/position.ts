import { InputError } from './errors.ts';
import { checkGame, checkWhole, DEFAULTS, LIMITS, type Range } from './limits.ts';
import { countFilled, SLOTS } from './penny.ts';
import type { State } from './state.ts';

/** A moment in solitaire Pig. */
export interface PigPosition {
  readonly game: 'pig';
  /** Points held in earlier turns. */
  readonly score: number;
  readonly turnTotal: number;
  /** Turns still to play, counting this one. */
  readonly turnsLeft: number;
  /** The total to reach. Without one, the aim is the highest expected total. */
  readonly target?: number;
}

/** A moment in the race. */
export interface RacePosition {
  readonly game: 'race';
  /** Banked points: the mover's first, then the others' in playing order. */
  readonly scores: readonly number[];
  readonly turnTotal: number;
  /** The score that wins; 100 if left out. */
  readonly goal?: number;
}

/** A moment in Penny Drop. */
export interface PennyPosition {
  readonly game: 'penny';
  /** Pennies held: the mover's first, then the others' in playing order. */
  readonly hands: readonly number[];
  /** How many slots are full. */
  readonly filled: number;
}

/** All that matters for a decision, as the player to move sees it. */
export type Position = PigPosition | RacePosition | PennyPosition;

/** More points than the longest possible match can score. */
const POINTS: Range = { min: 0, max: 10_000_000 };

/** The sum of some numbers. */
export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** A list in seat order, turned so that it starts at `seat`. */
export const fromSeat = <T>(items: readonly T[], seat: number): T[] =>
  items.map((_, offset) => items[(seat + offset) % items.length]);

/** The score that wins this race. */
export const goalOf = ({ goal }: RacePosition): number => goal ?? DEFAULTS.goal;

/** How many pennies are outside the box. */
export const penniesInPlay = ({ hands, filled }: PennyPosition): number => sum(hands) + filled;

/** The position of the seat whose turn it is. */
export function positionOf(state: State): Position {
  switch (state.game) {
    case 'pig': {
      const { score, turnTotal, target } = state;
      const turnsLeft = state.turns - state.turn + 1;
      return target === undefined
        ? { game: 'pig', score, turnTotal, turnsLeft }
        : { game: 'pig', score, turnTotal, turnsLeft, target };
    }
    case 'race': {
      const { scores, seat, turnTotal, goal } = state;
      return { game: 'race', scores: fromSeat(scores, seat), turnTotal, goal };
    }
    case 'penny':
      return {
        game: 'penny',
        hands: fromSeat(state.hands, state.seat),
        filled: countFilled(state),
      };
  }
}

function checkSeats(field: string, values: readonly number[], range: Range): void {
  const { min, max } = LIMITS.players;
  if (!Array.isArray(values) || values.length < min || values.length > max) {
    throw new InputError(`${field} must list ${min} to ${max} numbers, one for each player.`);
  }
  for (const value of values) checkWhole(`each of ${field}`, value, range);
}

function checkPig({ score, turnTotal, turnsLeft, target }: PigPosition): void {
  checkWhole('score', score, POINTS);
  checkWhole('turnTotal', turnTotal, POINTS);
  checkWhole('turnsLeft', turnsLeft, LIMITS.turns);
  if (target !== undefined && score + turnTotal >= checkWhole('target', target, LIMITS.target)) {
    throw new InputError(
      `The game is already won: score and turnTotal reach the target of ${target}.`,
    );
  }
}

function checkRace(position: RacePosition): void {
  const { scores, turnTotal } = position;
  const goal = checkWhole('goal', goalOf(position), LIMITS.goal);
  checkSeats('scores', scores, POINTS);
  checkWhole('turnTotal', turnTotal, POINTS);
  if (Math.max(...scores) >= goal) {
    throw new InputError(`The game is already won: one of scores reaches the goal of ${goal}.`);
  }
  if (scores[0] + turnTotal >= goal) {
    throw new InputError(
      `The game is already won: the first of scores and turnTotal reach the goal of ${goal}.`,
    );
  }
}

function checkPenny(position: PennyPosition): void {
  const { hands, filled } = position;
  if (Array.isArray(hands) && hands.includes(0)) {
    throw new InputError('The game is already won: one of hands is empty.');
  }
  checkSeats('hands', hands, { min: 1, max: LIMITS.pennies.max * LIMITS.players.max });
  checkWhole('filled', filled, { min: 0, max: SLOTS });
  const most = LIMITS.pennies.max * hands.length;
  if (penniesInPlay(position) > most) {
    throw new InputError(
      `hands and filled come to ${penniesInPlay(position)} pennies; ${hands.length} players have at most ${most}.`,
    );
  }
}

/** Throws, naming the field, unless the position is one of a game still in progress. */
export function checkPosition(position: Position): void {
  checkGame(position?.game);
  if (position.game === 'pig') checkPig(position);
  else if (position.game === 'race') checkRace(position);
  else checkPenny(position);
}
