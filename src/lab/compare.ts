/** Compares strategies by computing, not by playing. */
import { InputError } from '../games/errors.ts';
import { type GameSettings, makeRules } from '../games/limits.ts';
import { sum } from '../games/position.ts';
import type { Game, Rules } from '../games/types.ts';
import { unitOf } from '../solver/odds.ts';
import type { Progress, Unit } from '../solver/types.ts';
import type { Strategy } from '../strategies/types.ts';
import { budgetOf, NotExactError, type Spend, WORK } from './budget.ts';
import {
  checkEntrantCount,
  type Entrant,
  policyOf,
  sweepOf,
  sweptName,
  toEntrants,
} from './entrants.ts';
import { exactPenny } from './exact-penny.ts';
import { exactTotals } from './exact-pig.ts';
import { exactRace } from './exact-race.ts';
import { steadied } from './steady.ts';

/** How one strategy does. */
export interface ComparedStrategy {
  strategy: string;
  /** The chance to win, averaged over who starts; in solitaire the expected total, or the chance of the target. */
  value: number;
  /** Race and Penny Drop: `byOrder[k]` is the chance when k-th to play, from 0. */
  byOrder?: number[];
  /** Solitaire: `distribution[n]` is the chance of a total of n, ending where less than 1e-12 is left. */
  distribution?: number[];
  /** Solitaire: the expected total. */
  meanTotal?: number;
  /** Solitaire: the standard deviation of the total. */
  spread?: number;
  /** In a sweep: the name with N for its number, and the number. */
  swept?: { pattern: string; n: number };
}

/** The result of `compare`. */
export interface Comparison {
  unit: Unit;
  /** In the order given. A sweep has an entry for each of its values. */
  players: ComparedStrategy[];
  /** In a sweep of the race or Penny Drop: the other seats, which have no entries. */
  against?: string[];
}

/** One table of a sweep may take this many times its even share of the work. Penny Drop's are all alike. */
const UNEVEN_SHARE: Readonly<Record<Game, number>> = { pig: 4, race: 4, penny: 1 };

function playTable(
  rules: Rules,
  entrants: readonly Entrant[],
  spend: Spend,
  onProgress: Progress,
): ComparedStrategy[] {
  const seats = entrants.length;
  if (rules.game === 'race' && seats > 2) {
    throw new NotExactError('A race of three or more is too large to compute exactly.');
  }
  const policies = entrants.map((entrant) => steadied(policyOf(entrant, rules, seats)));
  let players: ComparedStrategy[];
  if (rules.game === 'pig') {
    players = [
      { strategy: policies[0].name, ...exactTotals(rules, policies[0], spend, onProgress) },
    ];
  } else {
    const wins =
      rules.game === 'race'
        ? exactRace(rules, policies, spend, onProgress)
        : exactPenny(rules, policies, spend, onProgress);
    players = policies.map(({ name }, seat) => {
      const byOrder = policies.map((_, order) =>
        Math.min(1, wins[(seat - order + seats) % seats][seat]),
      );
      return { strategy: name, value: sum(byOrder) / seats, byOrder };
    });
  }
  for (const policy of policies) policy.recheck();
  return players;
}

/** One table to compute, and the seat whose strategy is swept, if any. */
interface Table {
  readonly entrants: readonly Entrant[];
  readonly sweep?: { readonly seat: number; readonly pattern: string; readonly n: number };
}

function tablesFor(entrants: readonly Entrant[]): Table[] {
  const sweeps = entrants.flatMap((entrant, seat) => {
    const sweep = sweepOf(entrant);
    return sweep ? [{ ...sweep, seat }] : [];
  });
  if (sweeps.length === 0) return [{ entrants }];
  if (sweeps.length > 1) throw new InputError('Only one seat at a time can be a range.');
  const [sweep] = sweeps;
  const { seat, pattern } = sweep;
  return sweep.values.map((n) => ({
    entrants: entrants.with(seat, sweptName(sweep, n)),
    sweep: { seat, pattern, n },
  }));
}

/** `compare` for checked rules, with progress and a choice of how much work it may take. */
export function compareEntrants(
  rules: Rules,
  entrants: readonly Entrant[],
  onProgress?: Progress,
  work: number = WORK.most,
): Comparison {
  checkEntrantCount(rules, entrants.length);
  const tables =
    rules.game === 'pig'
      ? entrants.flatMap((entrant) => tablesFor([entrant]))
      : tablesFor(entrants);
  const spendInAll = budgetOf(work);
  let against: string[] | undefined;
  const players = tables.flatMap(({ entrants: seated, sweep }, index) => {
    // The share stops a hopeless sweep at its first table, not after all the work is spent.
    const spendHere = budgetOf((work * UNEVEN_SHARE[rules.game]) / tables.length);
    const spend: Spend = (steps) => {
      spendHere(steps);
      spendInAll(steps);
    };
    const results = playTable(rules, seated, spend, (done) =>
      onProgress?.((index + done) / tables.length),
    );
    if (!sweep) return results;
    if (results.length > 1)
      against = results.toSpliced(sweep.seat, 1).map(({ strategy }) => strategy);
    return [{ ...results[sweep.seat], swept: { pattern: sweep.pattern, n: sweep.n } }];
  });
  return { unit: unitOf(rules), players, ...(against && { against }) };
}

/**
 * Computes how strategies do: each alone in solitaire, or one to a seat in the other games, with
 * each seat starting in turn. A name may be a range, such as `hold-at-2..40`.
 * @throws If the table is too large to compute, or a function answers one position two ways.
 */
export function compare<G extends Game>(
  settings: GameSettings & { readonly game: G },
  strategies: readonly (string | Strategy<NoInfer<G>>)[],
): Comparison {
  return compareEntrants(makeRules(settings), toEntrants(strategies));
}
