/** A match's review: every decision judged, and each player's result split into luck and skill. */
import { reachesTarget } from '../games/pig.ts';
import { fromSeat, positionOf } from '../games/position.ts';
import { isRollOff, type State } from '../games/state.ts';
import type { Choice } from '../games/types.ts';
import { stepsOf } from '../match/match.ts';
import type { MatchRecord } from '../match/record.ts';
import { namesOf, openingState } from '../match/settings.ts';
import { type Odds, oddsFor, openingPosition } from '../solver/odds.ts';
import type { Basis, Progress, Unit } from '../solver/types.ts';
import { type Decision, judge } from './judge.ts';

/** Where a player's result came from: `result = start + luck - errors + others`. */
export interface Account {
  name: string;
  /** Their value before the first roll, after any roll-off. */
  start: number;
  /** Over all dice, the value after the face minus the value of rolling. */
  luck: number;
  /** The cost of their own choices. */
  errors: number;
  /** What the other players' choices gave them. */
  others: number;
  /** 1 or 0, or the game total; in an unfinished game, the present value. */
  result: number;
}

/** The review of one match. */
export interface Review {
  readonly basis: Basis;
  readonly unit: Unit;
  readonly finished: boolean;
  /** In seat order. */
  readonly players: readonly Account[];
  readonly decisions: readonly (Decision & { readonly assisted: boolean })[];
  /** Every seat's value after each number of moves, from the end of any roll-off. */
  readonly timeline: readonly { readonly move: number; readonly values: readonly number[] }[];
}

/** What a finished game gave each seat: 1 or 0, or the game total. */
export function resultsOf(state: State, seats: number): number[] {
  if (state.game !== 'pig')
    return Array.from({ length: seats }, (_, seat) => (seat === state.seat ? 1 : 0));
  if (state.target === undefined) return [state.score];
  return [reachesTarget(state, state.score) ? 1 : 0];
}

/** Each choice's values, in seat order. */
function seatValues(odds: Odds, state: State): Record<Choice, number[]> {
  const { roll, stop } = odds.values(positionOf(state));
  const firstSeat = roll.length - state.seat;
  return { roll: fromSeat(roll, firstSeat), stop: fromSeat(stop, firstSeat) };
}

function presentValues(odds: Odds, state: State, seats: number): number[] {
  if (state.phase === 'over') return resultsOf(state, seats);
  if (isRollOff(state)) return new Array<number>(seats).fill(1 / seats);
  const choice = state.phase === 'roll' ? 'roll' : odds.advise(positionOf(state)).best;
  return seatValues(odds, state)[choice];
}

/** Reviews a match, finished or not. Throws a `NoOddsError` if its game has no odds. */
export function review(record: MatchRecord, onProgress?: Progress): Review {
  const { settings } = record;
  const seats = settings.seats.length;
  const odds = oddsFor(settings, seats);
  odds.prepare(openingPosition(settings, seats), onProgress);
  const steps = stepsOf(record);
  const last = steps.at(-1)?.after ?? openingState(settings);
  const first = steps.find(({ before }) => !isRollOff(before))?.before ?? last;
  const starts = presentValues(odds, first, seats);
  const players = namesOf(settings).map(
    (name, seat): Account => ({
      name,
      start: starts[seat],
      luck: 0,
      errors: 0,
      others: 0,
      result: starts[seat],
    }),
  );
  const assisted = new Set(record.assisted);
  const decisions: Review['decisions'][number][] = [];
  const timeline: Review['timeline'][number][] = [];

  // Between one choice and the next position only a die falls, so any change there is luck.
  const arriveAt = (move: number, values: readonly number[]): void => {
    timeline.push({ move, values });
    players.forEach((player, seat) => {
      player.luck += values[seat] - player.result;
      player.result = values[seat];
    });
  };

  for (const [move, step] of steps.entries()) {
    if (isRollOff(step.before)) continue;
    const values = seatValues(odds, step.before);
    if (step.before.phase === 'roll') {
      arriveAt(move, values.roll);
      continue;
    }
    const decision = judge(odds, step, move);
    const { player: mover, chose, best, cost } = decision;
    decisions.push({ ...decision, assisted: assisted.has(move) });
    arriveAt(move, values[cost === 0 ? chose : best]);
    players.forEach((player, seat) => {
      if (seat === mover) player.errors += cost;
      else player.others += values[chose][seat] - player.result;
      player.result = values[chose][seat];
    });
  }
  arriveAt(steps.length, presentValues(odds, last, seats));
  return {
    basis: odds.basis,
    unit: odds.unit,
    finished: last.phase === 'over',
    players,
    decisions,
    timeline,
  };
}
