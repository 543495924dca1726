/** The public library. Everything here is a promise to the programs that use it. */
export type { GameSettings } from './games/limits.ts';
export type { Position } from './games/position.ts';
export { type Comparison, compare } from './lab/compare.ts';
export { type Simulation, simulate } from './lab/simulate.ts';
export { advise } from './solver/odds.ts';
export type { Advice } from './solver/types.ts';
export type { Strategy } from './strategies/types.ts';
