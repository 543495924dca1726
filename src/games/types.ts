import type { Face } from './die.ts';

/** The three games, by the name of their command. */
export const GAMES = ['pig', 'race', 'penny'] as const;

/** Solitaire Pig, the Pig race or Penny Drop. */
export type Game = (typeof GAMES)[number];

/** A decision. To stop is to hold in Pig and to pass in Penny Drop. */
export type Choice = 'roll' | 'stop';

/** One step of a match. Choosing to roll is no move of its own: the face stands for it. */
export type Move = Face | 'stop';

/** What comes next: a roll that nobody may refuse, a choice, or nothing. */
export type Phase = 'roll' | 'choose' | 'over';

/** What the states of all games have in common. */
export interface Turn {
  readonly phase: Phase;
  /** Whose turn it is, from 0. Once a race or Penny Drop is over, the winner. */
  readonly seat: number;
  /** How many times that seat has rolled this turn. */
  readonly rolls: number;
}

/** Which game is played, and how long it is. */
export type Rules =
  | { readonly game: 'pig'; readonly turns: number; readonly target?: number }
  | { readonly game: 'race'; readonly goal: number }
  | { readonly game: 'penny'; readonly pennies: number };
