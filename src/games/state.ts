import { InputError } from './errors.ts';
import { type PennyState, playPenny, startPenny } from './penny.ts';
import { type PigState, playPig, startPig } from './pig.ts';
import { playRace, type RaceState, startRace } from './race.ts';
import type { Move, Rules } from './types.ts';

/** Any game, at any moment. */
export type State = PigState | RaceState | PennyState;

/** A game before its first roll. With no starter, Penny Drop rolls for one. */
export function start(rules: Rules, seats: number, starter: number | null): State {
  switch (rules.game) {
    case 'pig':
      return startPig(rules.turns, rules.target);
    case 'race':
      return startRace(rules.goal, seats, starter ?? 0);
    case 'penny':
      return startPenny(rules.pennies, seats, starter);
  }
}

/** The game after one more move. Throws on a move that the rules do not allow. */
export function play(state: State, move: Move): State {
  if (state.phase === 'over') throw new InputError('the game was already over');
  if (move === 'stop' && state.phase === 'roll') {
    throw new InputError('a turn cannot stop before its first roll');
  }
  switch (state.game) {
    case 'pig':
      return playPig(state, move);
    case 'race':
      return playRace(state, move);
    case 'penny':
      return playPenny(state, move);
  }
}

/** Whether the seats are still rolling for who starts. */
export const isRollOff = (state: State): boolean =>
  state.game === 'penny' && state.rollOff !== undefined;
