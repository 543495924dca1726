/** All that a game in the terminal asks of the solver. A game that needs no odds never loads it. */
import { describeAdvice, describeProspect } from '../../coach/explain.ts';
import { review } from '../../coach/review.ts';
import { describeAccount } from '../../coach/review-words.ts';
import { positionOf } from '../../games/position.ts';
import { isRollOff } from '../../games/state.ts';
import type { Match } from '../../match/match.ts';
import { describeResult } from '../../match/narration.ts';
import { isPerson } from '../../match/seats.ts';
import { isSlowToSolve, type Odds, oddsFor, whyNoOdds } from '../../solver/odds.ts';
import { guarded } from '../console/guard.ts';
import type { Output } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';

/** Why this match cannot be coached, or nothing if it can. */
export const whyNoCoach = ({ settings }: Match): string | undefined =>
  whyNoOdds(settings, settings.seats.length);

/** The match's odds. If solving them takes a while, that is done now, under a progress line. */
export function solvedOdds({ settings, state }: Match): Odds {
  const odds = oddsFor(settings, settings.seats.length);
  if (isSlowToSolve(settings, settings.seats.length)) {
    withProgress('Solving', (onProgress) =>
      guarded({ onInterrupt: true }, () => odds.prepare(positionOf(state), onProgress)),
    );
  }
  return odds;
}

/** What the coach has to say now. A decision that it speaks on is marked as assisted. */
export function adviceLines(match: Match, label: string, out: Output): string[] {
  const { state } = match;
  const obstacle = whyNoCoach(match);
  if (obstacle) return [obstacle];
  if (state.phase === 'over' || isRollOff(state)) return ['There is no choice to make just now.'];
  // The question must be on the screen before any wait for the solver.
  if (out.isTerminal) void out.flush();
  const position = positionOf(state);
  const advice = solvedOdds(match).advise(position);
  if (isPerson(match.mover)) match.markAssisted();
  const [first, ...rest] =
    state.phase === 'roll'
      ? [describeProspect(position, advice)]
      : describeAdvice(position, advice);
  const { cyan } = out.colours;
  const indent = ' '.repeat(`${label}: `.length);
  return [cyan(`${label}: ${first}`), ...rest.map((line) => indent + cyan(line))];
}

/** A finished game in a sentence. It leaves the odds out where they would keep the player waiting. */
export function sumUp(match: Match): string {
  const { settings } = match;
  if (whyNoCoach(match) || isSlowToSolve(settings, settings.seats.length))
    return describeResult(match.state, match.names);
  const seat = isPerson(match.mover)
    ? match.state.seat
    : Math.max(0, settings.seats.findIndex(isPerson));
  return describeAccount(review(match.toRecord()), settings, seat);
}
