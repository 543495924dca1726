/** The lab asks millions of questions, so it rewrites one situation in place for all of them. */
import type { Game, Rules } from '../games/types.ts';
import type { Situation } from '../strategies/types.ts';

/** A situation whose fields, and lists, can be rewritten. */
export type Scratch<G extends Game> = G extends Game
  ? {
      -readonly [Field in keyof Situation<G>]: Situation<G>[Field] extends readonly number[]
        ? number[]
        : Situation<G>[Field];
    }
  : never;

/** The rules of one game. */
export type RulesOf<G extends Game> = Extract<Rules, { game: G }>;

/** A situation at the start of solitaire. */
export const pigScratch = ({ turns, target }: RulesOf<'pig'>): Scratch<'pig'> => ({
  game: 'pig',
  score: 0,
  turnTotal: 0,
  turnsLeft: turns,
  ...(target === undefined ? {} : { target }),
  rolls: 0,
});

/** A situation at the start of a race. */
export const raceScratch = ({ goal }: RulesOf<'race'>, seats: number): Scratch<'race'> => ({
  game: 'race',
  scores: Array.from({ length: seats }, () => 0),
  turnTotal: 0,
  goal,
  rolls: 0,
});

/** A situation at the start of Penny Drop. */
export const pennyScratch = ({ pennies }: RulesOf<'penny'>, seats: number): Scratch<'penny'> => ({
  game: 'penny',
  hands: Array.from({ length: seats }, () => pennies),
  filled: 0,
  rolls: 0,
});
