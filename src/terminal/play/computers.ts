/** Gives each computer seat its way of choosing. */
import { InputError } from '../../games/errors.ts';
import type { Match } from '../../match/match.ts';
import { isModulePath, lastPartOf } from '../../match/seats.ts';
import { namedPolicy } from '../../strategies/built-in.ts';
import { chooseFor } from '../../strategies/choose.ts';
import type { Policy } from '../../strategies/types.ts';
import { shellWord } from '../console/output.ts';
import { loadStrategy, PATIENCE, withPatience } from '../modules.ts';
import { solvedOdds } from './coaching.ts';
import type { Chooser } from './table.ts';

/** A record can say which module played a seat, but only the command line can make one run. */
function namedModule(strategy: string, modules: readonly string[]): string {
  const path =
    modules.find((named) => named === strategy) ??
    modules.find((named) => lastPartOf(named) === lastPartOf(strategy));
  if (path !== undefined) return path;
  throw new InputError(
    `A seat of this game is played by the module ${strategy}, which runs only if you name it. Add: --strategy ${shellWord(strategy)}`,
  );
}

/** A chooser for each computer seat. `modules` are the paths named on the command line. */
export function choosersFor(
  match: Match,
  modules: readonly string[],
): Promise<(Chooser | undefined)[]> {
  const { settings } = match;
  return Promise.all(
    settings.seats.map(async ({ strategy }) => {
      if (strategy === undefined) return undefined;
      const policy: Policy = isModulePath(strategy)
        ? await loadStrategy(namedModule(strategy, modules))
        : namedPolicy(strategy, settings, settings.seats.length);
      if (policy.name === 'best') solvedOdds(match);
      return (current: Match) => withPatience(PATIENCE.move, () => chooseFor(policy, current));
    }),
  );
}
