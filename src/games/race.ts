import { addRoll, PIG } from './pig.ts';
import type { Move, Turn } from './types.ts';

/** A race of Pig between two or more seats. */
export interface RaceState extends Turn {
  readonly game: 'race';
  readonly goal: number;
  /** Banked points, in seat order. */
  readonly scores: readonly number[];
  readonly turnTotal: number;
}

/** A race before the first roll. */
export const startRace = (goal: number, seats: number, starter: number): RaceState => ({
  game: 'race',
  phase: 'roll',
  seat: starter,
  rolls: 0,
  goal,
  scores: new Array<number>(seats).fill(0),
  turnTotal: 0,
});

function bank(state: RaceState, points: number): RaceState {
  const scores = state.scores.with(state.seat, state.scores[state.seat] + points);
  const hasWon = scores[state.seat] >= state.goal;
  const seat = hasWon ? state.seat : (state.seat + 1) % scores.length;
  return { ...state, phase: hasWon ? 'over' : 'roll', seat, rolls: 0, scores, turnTotal: 0 };
}

/** The race after one more move. Reaching the goal wins at once, with no need to hold. */
export function playRace(state: RaceState, move: Move): RaceState {
  if (move === 'stop') return bank(state, state.turnTotal);
  const turnTotal = addRoll(state.turnTotal, move);
  const hasWon = state.scores[state.seat] + turnTotal >= state.goal;
  if (move === PIG || hasWon) return bank(state, turnTotal);
  return { ...state, phase: 'choose', rolls: state.rolls + 1, turnTotal };
}
