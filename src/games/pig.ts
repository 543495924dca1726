import { FACES, type Face } from './die.ts';
import type { Move, Turn } from './types.ts';

/** The face that loses the turn total. */
export const PIG = 1;

/** The faces that score. */
export const GAINS: readonly Face[] = FACES.filter((face) => face !== PIG);

/** The lowest turn total at which there is a choice. */
export const LOWEST_GAIN: number = GAINS[0];

/** A game of solitaire Pig. */
export interface PigState extends Turn {
  readonly game: 'pig';
  readonly turns: number;
  /** The total to reach, in a game that is not played for points. */
  readonly target: number | undefined;
  /** The current turn, from 1. It stays at the last one played once the game is over. */
  readonly turn: number;
  readonly score: number;
  readonly turnTotal: number;
}

/** Rolling a 1 loses the turn total; any other face adds to it. */
export const addRoll = (turnTotal: number, face: Face): number =>
  face === PIG ? 0 : turnTotal + face;

/** Whether these points reach the game's target. A game for points has none to reach. */
export const reachesTarget = ({ target }: PigState, points: number): boolean =>
  target !== undefined && points >= target;

/** Solitaire before the first roll. */
export const startPig = (turns: number, target: number | undefined): PigState => ({
  game: 'pig',
  phase: 'roll',
  seat: 0,
  rolls: 0,
  turns,
  target,
  turn: 1,
  score: 0,
  turnTotal: 0,
});

function bank(state: PigState, points: number): PigState {
  const score = state.score + points;
  const isOver = state.turn === state.turns || reachesTarget(state, score);
  const turn = isOver ? state.turn : state.turn + 1;
  return { ...state, phase: isOver ? 'over' : 'roll', rolls: 0, turn, score, turnTotal: 0 };
}

/** Solitaire after one more move. */
export function playPig(state: PigState, move: Move): PigState {
  if (move === 'stop') return bank(state, state.turnTotal);
  const turnTotal = addRoll(state.turnTotal, move);
  if (move === PIG || reachesTarget(state, state.score + turnTotal)) return bank(state, turnTotal);
  return { ...state, phase: 'choose', rolls: state.rolls + 1, turnTotal };
}
