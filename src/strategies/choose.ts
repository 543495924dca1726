import { positionOf } from '../games/position.ts';
import type { Choice } from '../games/types.ts';
import type { Match } from '../match/match.ts';
import { drawFraction, STREAMS, seededRandom } from '../match/random.ts';
import type { Policy } from './types.ts';

/**
 * A computer's choice in a match. It sees the position and never the dice. A coin that it tosses
 * follows from the settings and the number of moves, so a resumed match tosses the same one.
 */
export function chooseFor(policy: Policy, { state, settings, moves }: Match): Choice {
  const { dice, coinSeed = 0 } = settings;
  // Earlier games of a seeded run made at most two moves for each face, so no toss is used twice.
  const coin =
    dice.source === 'seed'
      ? seededRandom(dice.seed, STREAMS.coin, 2 * dice.skip + moves.length)
      : seededRandom(coinSeed, STREAMS.coin, moves.length);
  const stopChance = policy.stopChance({ ...positionOf(state), rolls: state.rolls });
  return drawFraction(coin) < stopChance ? 'stop' : 'roll';
}
