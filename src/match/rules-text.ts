/** The games in words: their names, their rules and their settings. */
import { makeRules } from '../games/limits.ts';
import type { Choice, Game, Rules } from '../games/types.ts';
import { counted } from './text.ts';

/** Each game's name. */
export const TITLES: Readonly<Record<Game, string>> = {
  pig: 'Solitaire Pig',
  race: 'Pig race',
  penny: 'Penny Drop',
};

/** Each game's rules in a sentence. */
export const SUMMARIES: Readonly<Record<Game, string>> = {
  pig: 'Score all you can in a few turns, but a 1 loses the turn.',
  race: 'Roll or hold your way to the goal first; a 1 loses the turn.',
  penny: 'Drop all your pennies; hit a full slot and take them back.',
};

/** "1 penny", "2 pennies". */
export const pennies = (count: number): string => counted(count, 'penny', 'pennies');

/** What a game calls a choice: roll, and hold or pass. */
export function wordFor(game: Game, choice: Choice): string {
  if (choice === 'roll') return 'roll';
  return game === 'penny' ? 'pass' : 'hold';
}

/** A game's settings in a few words: "5 turns", "to 100", "12 pennies each". */
export function describeLength(rules: Rules): string {
  switch (rules.game) {
    case 'pig':
      return counted(rules.turns, 'turn') + (rules.target ? `, target ${rules.target}` : '');
    case 'race':
      return `to ${rules.goal}`;
    case 'penny':
      return `${pennies(rules.pennies)} each`;
  }
}

/** A game and its settings in a few words: "Pig race, to 100". */
export const describeGame = (rules: Rules): string =>
  `${TITLES[rules.game]}, ${describeLength(rules)}`;

const PIG_TURN = [
  'A turn starts with a roll. A 1 ends the turn with nothing.',
  'Any other face adds to the turn total: roll again, or hold to keep it.',
];

/** The rules in a few lines, for these settings or for a game's defaults. */
export function describeRules(game: Game | Rules): string[] {
  const rules = typeof game === 'string' ? makeRules({ game }) : game;
  switch (rules.game) {
    case 'pig':
      return [
        ...PIG_TURN,
        rules.target === undefined
          ? `Your game total is all that you held in ${counted(rules.turns, 'turn')}.`
          : `Reach ${rules.target} within ${counted(rules.turns, 'turn')}; the turn total counts.`,
      ];
    case 'race':
      return [...PIG_TURN, `The first whose score and turn total reach ${rules.goal} wins.`];
    case 'penny':
      return [
        `Everyone starts with ${pennies(rules.pennies)}, and the highest roll goes first.`,
        'A face of 1 to 5 puts a penny in that slot; a 6 drops it in the box for good.',
        'Then roll again or pass. If the slot is full, you take all the pennies in',
        'the slots and your turn ends. The first to place their last penny wins.',
      ];
  }
}
