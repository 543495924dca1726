/** What one decision cost, and its grade. */
import { type Position, positionOf } from '../games/position.ts';
import type { Choice } from '../games/types.ts';
import { type Step, stepsOf } from '../match/match.ts';
import type { MatchRecord } from '../match/record.ts';
import { ESTIMATE_ERROR } from '../solver/estimate.ts';
import type { Odds } from '../solver/odds.ts';
import { type Advice, isTie, type Unit } from '../solver/types.ts';
import { inPoints } from './figures.ts';

/** How bad a decision was. */
export type Grade = 'best' | 'fine' | 'inaccuracy' | 'mistake' | 'blunder';

/** Each grade covers the costs under its bound, in percentage points or in points. */
const GRADE_BOUNDS: readonly [Grade, number][] = [
  ['fine', 0.5],
  ['inaccuracy', 2],
  ['mistake', 5],
];

/** Costs such as exactly 2 points come out of the arithmetic a hair low. */
const ROUNDING = 1e-9;

/** The grade of a cost. */
export function gradeOf(cost: number, unit: Unit): Grade {
  if (cost === 0) return 'best';
  return (
    GRADE_BOUNDS.find(([, bound]) => inPoints(cost, unit) < bound - ROUNDING)?.[0] ?? 'blunder'
  );
}

/** Whether a grade is one to learn from: worse than `fine`. */
export const isFault = (grade: Grade): boolean => grade !== 'best' && grade !== 'fine';

/** The better value minus the chosen one. A gap too small for the basis to see costs nothing. */
export function costOf(advice: Advice, chose: Choice): number {
  if (isTie(advice.roll, advice.stop)) return 0;
  const cost = advice[advice.best] - advice[chose];
  return advice.basis === 'estimate' && cost < ESTIMATE_ERROR ? 0 : cost;
}

/** A decision made in a match. */
export interface Decision {
  /** The index of the move that it led to. */
  readonly move: number;
  /** The seat that made it. */
  readonly player: number;
  readonly position: Position;
  readonly chose: Choice;
  readonly best: Choice;
  /** What each choice was worth to the player. */
  readonly roll: number;
  readonly stop: number;
  readonly cost: number;
  readonly grade: Grade;
}

/** Judges the decision behind a move. */
export function judge(odds: Odds, step: Step, move: number): Decision {
  const position = positionOf(step.before);
  const advice = odds.advise(position);
  const chose = step.move === 'stop' ? 'stop' : 'roll';
  const cost = costOf(advice, chose);
  const { best, roll, stop } = advice;
  return {
    move,
    player: step.before.seat,
    position,
    chose,
    best,
    roll,
    stop,
    cost,
    grade: gradeOf(cost, odds.unit),
  };
}

/** The decisions that these seats made with no help from the coach. */
export function unaidedDecisions(
  record: MatchRecord,
  odds: Odds,
  seats: readonly number[],
  steps: readonly Step[] = stepsOf(record),
): Decision[] {
  const assisted = new Set(record.assisted);
  const decisions: Decision[] = [];
  steps.forEach((step, move) => {
    const { phase, seat } = step.before;
    if (phase === 'choose' && seats.includes(seat) && !assisted.has(move))
      decisions.push(judge(odds, step, move));
  });
  return decisions;
}
