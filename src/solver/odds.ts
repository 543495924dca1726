/** Picks the solver for a position, and turns its values into advice. */

import { InputError } from '../games/errors.ts';
import { hasOdds } from '../games/limits.ts';
import {
  checkPosition,
  goalOf,
  type Position,
  penniesInPlay,
  positionOf,
} from '../games/position.ts';
import { start } from '../games/state.ts';
import type { Rules } from '../games/types.ts';
import { estimatedValues } from './estimate.ts';
import { pennyValues, solvePenny } from './penny.ts';
import { pigValues, solveTarget } from './pig.ts';
import { raceValues, solveRace } from './race.ts';
import {
  type Advice,
  type Basis,
  betterOf,
  type Progress,
  type SeatValues,
  type Unit,
} from './types.ts';

/** The largest Penny Drop table that is solved: this many players, up to this many pennies. */
const LARGEST_SOLVED = { players: 4, pennies: 48 };

const NO_ODDS = 'There are no odds for a race of three or more players.';

/** Thrown by whatever needs odds for a game that has none. */
class NoOddsError extends InputError {
  override name = 'NoOddsError';
  override message = NO_ODDS;
}

/** The values of one match's positions, all on one basis. */
export interface Odds {
  readonly unit: Unit;
  readonly basis: Basis;
  /** Does all the solving that this position and those after it need. Optional: the rest do it too. */
  prepare(position: Position, onProgress?: Progress): void;
  values(position: Position): SeatValues;
  advise(position: Position): Advice;
}

/** What a game's values measure. Only solitaire with no target is played for points. */
export const unitOf = (game: Rules | Position): Unit =>
  game.game === 'pig' && game.target === undefined ? 'points' : 'chance';

function basisOf(position: Position): Basis {
  if (position.game === 'race' && !hasOdds('race', position.scores.length)) throw new NoOddsError();
  if (position.game !== 'penny' || position.hands.length === 2) return 'exact';
  const players = position.hands.length;
  const isSolved =
    players < LARGEST_SOLVED.players ||
    (players === LARGEST_SOLVED.players && penniesInPlay(position) <= LARGEST_SOLVED.pennies);
  return isSolved ? 'near-equilibrium' : 'estimate';
}

/** The odds from a position on. They keep its basis to the end, so an estimate never stalls. */
export function oddsFrom(first: Position): Odds {
  const basis = basisOf(first);
  const unit = unitOf(first);

  function prepare(position: Position, onProgress?: Progress): void {
    if (position.game === 'race') {
      solveRace(goalOf(position) - Math.min(...position.scores), onProgress);
    } else if (position.game === 'penny') {
      if (basis !== 'estimate')
        solvePenny(position.hands.length, penniesInPlay(position), onProgress);
    } else if (position.target !== undefined) {
      solveTarget(position.turnsLeft, position.target - position.score, onProgress);
    }
  }

  function values(position: Position): SeatValues {
    if (position.game === 'pig') return pigValues(position);
    if (position.game === 'race') return raceValues(position);
    return basis === 'estimate' ? estimatedValues(position) : pennyValues(position);
  }

  function adviseOn(position: Position): Advice {
    const { roll, stop } = values(position);
    return { best: betterOf(roll[0], stop[0]), roll: roll[0], stop: stop[0], unit, basis };
  }

  return { unit, basis, prepare, values, advise: adviseOn };
}

/** The position before a game's first roll. */
export const openingPosition = (rules: Rules, seats: number): Position =>
  positionOf(start(rules, seats, 0));

/** The odds of a whole match. Throws a `NoOddsError` if its game has none. */
export const oddsFor = (rules: Rules, seats: number): Odds =>
  oddsFrom(openingPosition(rules, seats));

/** Why a game has no odds, or nothing if it has them. */
export const whyNoOdds = ({ game }: Rules, seats: number): string | undefined =>
  hasOdds(game, seats) ? undefined : NO_ODDS;

/** The largest goal, and product of turns and target, that are solved in a blink. */
const BLINK = { goal: 200, turnPoints: 20_000 };

/** Whether a match's odds take long enough to solve that a person would notice the wait. */
export function isSlowToSolve(rules: Rules, seats: number): boolean {
  if (rules.game === 'pig') return rules.turns * (rules.target ?? 0) > BLINK.turnPoints;
  if (rules.game === 'race') return rules.goal > BLINK.goal;
  return seats === LARGEST_SOLVED.players && oddsFor(rules, seats).basis !== 'estimate';
}

/**
 * What rolling and stopping are worth in a position, with best play by all from then on.
 * The first call for a game solves its table, and later calls look the answer up.
 * @throws An error that names the field, if the position is not one of a game in progress.
 */
export function advise(position: Position): Advice {
  checkPosition(position);
  return oddsFrom(position).advise(position);
}
