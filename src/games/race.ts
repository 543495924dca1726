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

function bank({ game, seat: mover, goal, scores: before }: RaceState, points: number): RaceState {
  const scores = before.with(mover, before[mover] + points);
  const hasWon = scores[mover] >= goal;
  const seat = hasWon ? mover : (mover + 1) % scores.length;
  return { game, phase: hasWon ? 'over' : 'roll', seat, rolls: 0, goal, scores, turnTotal: 0 };
}

/** The race after one more move. Reaching the goal wins at once, with no need to hold. */
export function playRace(state: RaceState, move: Move): RaceState {
  if (move === 'stop') return bank(state, state.turnTotal);
  const { game, seat, rolls, goal, scores } = state;
  const turnTotal = addRoll(state.turnTotal, move);
  if (move === PIG || scores[seat] + turnTotal >= goal) return bank(state, turnTotal);
  return { game, phase: 'choose', seat, rolls: rolls + 1, goal, scores, turnTotal };
}
