/** The strategies that can be asked for by name. */
import { InputError } from '../games/errors.ts';
import { checkWhole, type Range } from '../games/limits.ts';
import { goalOf } from '../games/position.ts';
import type { Game, Rules } from '../games/types.ts';
import { isModulePath } from '../match/seats.ts';
import { listed, normalise } from '../match/text.ts';
import { oddsFor, whyNoOdds } from '../solver/odds.ts';
import { EFFORT, type Policy, type Situation } from './types.ts';

/** What the N in a strategy's name may be. */
export const PARAMETER: Range = { min: 1, max: 2000 };

/** The names that each game knows, with N standing for a number. */
export const KNOWN_STRATEGIES: Readonly<Record<Game, readonly string[]>> = {
  pig: ['best', 'medium', 'easy', 'hold-at-N', 'rolls-N', 'random'],
  race: ['best', 'medium', 'easy', 'hold-at-N', 'rolls-N', 'keep-pace', 'random'],
  penny: ['best', 'medium', 'easy', 'pass-at-N', 'random'],
};

/** Chosen by how often they beat `best`; docs/strategies.md has the figures. */
export const LEVELS: Readonly<Record<'easy' | 'medium', Record<Game, string>>> = {
  easy: { pig: 'hold-at-6', race: 'hold-at-6', penny: 'pass-at-4' },
  medium: { pig: 'hold-at-15', race: 'hold-at-15', penny: 'pass-at-3' },
};

/** Neller and Presser's "keep pace and end race", from "Practical Play of the Dice Game Pig". */
const KEEP_PACE = { endRaceWithin: 29, holdAt: 21, leadPerPoint: 8 };

const COIN = 0.5;

function keepsPace(race: Situation<'race'>): boolean {
  const { scores, turnTotal } = race;
  const own = scores[0];
  let leader = 0;
  for (let seat = 1; seat < scores.length; seat++) leader = Math.max(leader, scores[seat]);
  if (Math.max(own, leader) >= goalOf(race) - KEEP_PACE.endRaceWithin) return false;
  return turnTotal >= KEEP_PACE.holdAt + Math.round((leader - own) / KEEP_PACE.leadPerPoint);
}

function behaviourOf(
  pattern: string,
  n: number,
  rules: Rules,
  seats: number,
): Omit<Policy, 'name'> {
  const blind = { readsScores: false, readsRolls: false, isCustom: false, effort: EFFORT.formula };
  switch (pattern) {
    case 'best': {
      const obstacle = whyNoOdds(rules, seats);
      if (obstacle) throw new InputError(`${obstacle} In place of best, try keep-pace.`);
      const odds = oddsFor(rules, seats);
      const readsScores = odds.unit === 'chance';
      const effort = odds.basis === 'estimate' ? EFFORT.estimate : EFFORT.table;
      return {
        ...blind,
        readsScores,
        effort,
        stopChance: (at) => (odds.advise(at).best === 'stop' ? 1 : 0),
      };
    }
    case 'hold-at-N':
      return {
        ...blind,
        stopChance: (at) => ((at as Situation<'pig' | 'race'>).turnTotal >= n ? 1 : 0),
      };
    case 'rolls-N':
      return { ...blind, readsRolls: true, stopChance: (at) => (at.rolls >= n ? 1 : 0) };
    case 'keep-pace':
      return {
        ...blind,
        readsScores: true,
        stopChance: (at) => (keepsPace(at as Situation<'race'>) ? 1 : 0),
      };
    case 'pass-at-N':
      return { ...blind, stopChance: (at) => ((at as Situation<'penny'>).filled >= n ? 1 : 0) };
    default:
      return { ...blind, stopChance: () => COIN };
  }
}

/** The strategy of this name, for a game. An unknown name gets the list of known ones. */
export function namedPolicy(text: string, rules: Rules, seats: number): Policy {
  if (isModulePath(text))
    throw new InputError(`The module ${text} can be named only in the terminal.`);
  const name = normalise(text);
  if (name === 'easy' || name === 'medium') {
    return { ...namedPolicy(LEVELS[name][rules.game], rules, seats), name };
  }
  const digits = /-(\d+)$/.exec(name)?.[1];
  const pattern = digits === undefined ? name : `${name.slice(0, -digits.length)}N`;
  const known = KNOWN_STRATEGIES[rules.game];
  if (!known.includes(pattern)) {
    throw new InputError(
      `Unknown strategy "${text}" for ${rules.game}. The known ones are ${listed(known)}.`,
    );
  }
  const n = digits === undefined ? 0 : checkWhole(`The N in ${pattern}`, Number(digits), PARAMETER);
  return { name, ...behaviourOf(pattern, n, rules, seats) };
}
