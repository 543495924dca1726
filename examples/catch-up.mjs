/**
 * A strategy for the Pig race: hold at 20, but take more risk the further behind you are.
 * Copy this file, change it, and see how it does:
 *
 *     pigpenny compare race ./examples/catch-up.mjs best
 */
const USUAL_HOLD = 20;
const POINTS_BEHIND_PER_EXTRA = 5;

/** @type {import('pigpenny').Strategy<'race'>} */
export default ({ scores: [own, ...others], turnTotal }) => {
  const behind = Math.max(0, Math.max(...others) - own);
  return turnTotal >= USUAL_HOLD + behind / POINTS_BEHIND_PER_EXTRA ? 'stop' : 'roll';
};
