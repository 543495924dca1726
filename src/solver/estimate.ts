/** Penny Drop for tables too large to solve: a fitted network, looked at through one roll. */
import type { PennyPosition } from '../games/position.ts';
import fitted from './estimate-weights.json' with { type: 'json' };
import { expectedValues, outcomesOf } from './lookahead.ts';
import { makeNetwork, type Network } from './network.ts';
import { valuesByRolling } from './penny.ts';
import type { SeatValues } from './types.ts';

/** The estimate's mean error is below this. Choices that differ by less cannot be told apart. */
export const ESTIMATE_ERROR = 0.003;

const WEIGHTS: Readonly<Record<number, number[][]>> = fitted;

/** By number of players. */
const networks: Network[] = [];

function rolling(hands: readonly number[], filled: number): number[] {
  networks[hands.length] ??= makeNetwork(hands.length, WEIGHTS[hands.length]);
  return expectedValues(outcomesOf(networks[hands.length], hands, filled));
}

/** Every seat's estimated chance after each choice, for four to six players. */
export const estimatedValues = (position: PennyPosition): SeatValues =>
  valuesByRolling(position, rolling);
