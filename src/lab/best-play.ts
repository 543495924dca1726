/** Best play over a whole game, as a grid of thresholds. */
import { wholeNumbers } from '../games/limits.ts';
import { SLOTS } from '../games/penny.ts';
import { LOWEST_GAIN } from '../games/pig.ts';
import type { Position } from '../games/position.ts';
import type { Rules } from '../games/types.ts';
import { type Odds, oddsFor } from '../solver/odds.ts';
import type { Progress } from '../solver/types.ts';

/** Best play in one cell of the grid, as the turn total or the count of full slots grows. */
export interface Threshold {
  /** The lowest at which to stop, or null if it is never right. */
  readonly stopAt: number | null;
  /** The lowest above that at which rolling is right again, or null. */
  readonly rollAgainAt: number | null;
}

/** Best play for every pair of two figures, such as both scores. */
export interface BestPlay {
  readonly rules: Rules;
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** `[row][column]`, by index. A pair that cannot arise is null. */
  readonly cells: readonly (readonly (Threshold | null)[])[];
}

/** The target that solitaire is drawn for, if none is given: for points there is nothing to draw. */
export const USUAL_TARGET = 100;

/** Best play in solitaire with no target. */
export const FOR_POINTS = 'For points alone, best play is the same everywhere: hold at 20 or more.';

function threshold(
  odds: Odds,
  from: number,
  to: number,
  at: (stake: number) => Position,
): Threshold {
  let stopAt: number | null = null;
  for (let stake = from; stake <= to; stake++) {
    const { best } = odds.advise(at(stake));
    if (best === 'stop') stopAt ??= stake;
    else if (stopAt !== null) return { stopAt, rollAgainAt: stake };
  }
  return { stopAt, rollAgainAt: null };
}

/**
 * The race by the mover's score (columns) and the other's; solitaire by points needed and turns
 * left; two-player Penny Drop by the mover's hand and the other's.
 */
export function bestPlay(given: Rules, onProgress?: Progress): BestPlay {
  const rules = given.game === 'pig' ? { ...given, target: given.target ?? USUAL_TARGET } : given;
  const odds = oddsFor(rules, rules.game === 'pig' ? 1 : 2);
  const grid = (
    columns: number[],
    rows: number[],
    cell: (column: number, row: number) => Threshold | null,
  ): BestPlay => {
    const cells = rows.map((row, index) => {
      onProgress?.(index / rows.length);
      return columns.map((column) => cell(column, row));
    });
    return { rules, columns, rows, cells };
  };
  switch (rules.game) {
    case 'pig': {
      const { target } = rules;
      return grid(wholeNumbers(1, target), wholeNumbers(1, rules.turns), (need, turnsLeft) =>
        threshold(odds, LOWEST_GAIN, need - 1, (turnTotal) => ({
          game: 'pig',
          score: target - need,
          turnTotal,
          turnsLeft,
          target,
        })),
      );
    }
    case 'race': {
      const { goal } = rules;
      return grid(wholeNumbers(0, goal - 1), wholeNumbers(0, goal - 1), (own, other) => {
        const scores = [own, other];
        return threshold(odds, LOWEST_GAIN, goal - own - 1, (turnTotal) => ({
          game: 'race',
          scores,
          turnTotal,
          goal,
        }));
      });
    }
    case 'penny': {
      const all = 2 * rules.pennies;
      return grid(wholeNumbers(1, all - 1), wholeNumbers(1, all - 1), (own, other) =>
        own + other > all
          ? null
          : threshold(odds, 0, SLOTS, (filled) => ({ game: 'penny', hands: [own, other], filled })),
      );
    }
  }
}
