/**
 * The two-player race by textbook value iteration: the tests' second opinion on the solver, and the
 * benchmark's baseline. It shares no code with the solver.
 */
const SIDES = 6;
const TOLERANCE = 1e-14;

/** Solves a race, and returns the mover's chance with a given score, other score and turn total. */
export function valueIteration(
  goal: number,
): (own: number, other: number, turnTotal: number) => number {
  const chances = new Float64Array(goal * goal * goal);
  const chance = (own: number, other: number, turnTotal: number): number =>
    own + turnTotal >= goal ? 1 : chances[(own * goal + other) * goal + turnTotal];

  // Scores never fall, so each sum of scores can be finished before the next lower one begins.
  for (let sum = 2 * (goal - 1); sum >= 0; sum--) {
    for (let change = 1; change > TOLERANCE; ) {
      change = 0;
      for (let own = Math.max(0, sum - goal + 1); own <= Math.min(sum, goal - 1); own++) {
        const other = sum - own;
        for (let turnTotal = goal - own - 1; turnTotal >= 0; turnTotal--) {
          let roll = 1 - chance(other, own, 0);
          for (let face = 2; face <= SIDES; face++) roll += chance(own, other, turnTotal + face);
          const hold = turnTotal === 0 ? 0 : 1 - chance(other, own + turnTotal, 0);
          const value = Math.max(roll / SIDES, hold);
          const at = (own * goal + other) * goal + turnTotal;
          change = Math.max(change, Math.abs(value - chances[at]));
          chances[at] = value;
        }
      }
    }
  }
  return chance;
}
