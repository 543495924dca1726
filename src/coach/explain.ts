/** The coach's words for one decision. */
import { SIDES } from '../games/die.ts';
import { GAINS } from '../games/pig.ts';
import {
  goalOf,
  type PennyPosition,
  type PigPosition,
  type Position,
  type RacePosition,
  sum,
} from '../games/position.ts';
import type { Choice } from '../games/types.ts';
import { pennies, wordFor } from '../match/rules-text.ts';
import { capitalised, counted } from '../match/text.ts';
import type { Advice } from '../solver/types.ts';
import { decimalsFor, formatValue, inPoints } from './figures.ts';

/** Advice, ready to show. */
export interface Explanation {
  /** What the values measure, and their basis unless it is exact: "Chance to win (estimate)". */
  readonly heading: string;
  readonly roll: string;
  readonly stop: string;
  /** The better choice, unless they differ by less than the digits shown. */
  readonly better: Choice | undefined;
  /** "Hold is better." or "It is a toss-up." */
  readonly verdict: string;
  /** What is at stake, in figures that can be checked by hand. */
  readonly reason: string;
}

const MEAN_GAIN = sum(GAINS) / GAINS.length;

/** What the values of a position measure. */
export function aimOf(position: Position): string {
  if (position.game !== 'pig') return 'chance to win';
  return position.target === undefined ? 'expected total' : `chance to reach ${position.target}`;
}

const facesThat = (count: number, verb: string, verbs: string): string =>
  `${counted(count, 'face')} in ${SIDES} ${count === 1 ? verbs : verb}`;

function pigReason(position: PigPosition | RacePosition): string {
  const { turnTotal } = position;
  const risk =
    turnTotal === 0
      ? facesThat(1, 'end the turn', 'ends the turn')
      : `${facesThat(1, 'lose', 'loses')} your ${counted(turnTotal, 'point')}`;
  const [finish, score] =
    position.game === 'race'
      ? [goalOf(position), position.scores[0]]
      : [position.target, position.score];
  const gain = `the other ${GAINS.length} add ${MEAN_GAIN} on average`;
  if (finish === undefined) return `${risk}; ${gain}.`;
  const need = finish - score - turnTotal;
  const winning = GAINS.filter((face) => face >= need).length;
  const upside = winning > 0 ? `${facesThat(winning, 'reach', 'reaches')} ${finish}` : gain;
  const pressure =
    position.game === 'race'
      ? `the other player needs ${finish - position.scores[1]}`
      : position.turnsLeft === 1
        ? 'this is the last turn'
        : `have ${counted(position.turnsLeft - 1, 'turn')} after this one`;
  return `${risk}; ${upside}. You need ${need} more, and ${pressure}.`;
}

function pennyReason({ hands, filled }: PennyPosition): string {
  const safe = SIDES - filled;
  const placing = hands[0] === 1 ? 'your last penny' : 'a penny';
  if (filled === 0) return `No slot is full, so every face places ${placing}.`;
  const risk = `${facesThat(filled, 'hand', 'hands')} you ${pennies(filled)}`;
  return `${risk}; ${facesThat(safe, 'place', 'places')} ${placing}. Passing leaves that risk to the next player.`;
}

/** Puts advice into words. */
export function explain(position: Position, advice: Advice): Explanation {
  const decimals = decimalsFor(advice, [advice.roll, advice.stop]);
  const gap = inPoints(Math.abs(advice.roll - advice.stop), advice.unit);
  // However slim a chance is, it beats a choice that is certain to lose.
  const isAllOrNothing = gap > 0 && Math.min(advice.roll, advice.stop) === 0;
  const better = gap >= 10 ** -decimals || isAllOrNothing ? advice.best : undefined;
  return {
    heading: capitalised(aimOf(position)) + (advice.basis === 'exact' ? '' : ` (${advice.basis})`),
    roll: formatValue(advice.roll, advice, decimals),
    stop: formatValue(advice.stop, advice, decimals),
    better,
    verdict: better
      ? `${capitalised(wordFor(position.game, better))} is better.`
      : 'It is a toss-up.',
    reason: position.game === 'penny' ? pennyReason(position) : pigReason(position),
  };
}

/** Advice as two lines: both values with the verdict, then the reason. */
export function describeAdvice(position: Position, advice: Advice): [string, string] {
  const { heading, roll, stop, verdict, reason } = explain(position, advice);
  return [
    `${verdict} ${heading}: roll ${roll}, ${wordFor(position.game, 'stop')} ${stop}.`,
    reason,
  ];
}

/** What a roll that nobody may refuse is worth. */
export const describeProspect = (position: Position, advice: Advice): string =>
  `The first roll of a turn is no choice. ${capitalised(aimOf(position))}: ${formatValue(advice.roll, advice)}.`;
