/** Statistics in words. */
import { capitalised, counted, grouped } from '../match/text.ts';
import type { Fairness } from './fairness.ts';
import { formatAmount, inPoints, POINT_NAMES } from './figures.ts';
import type { PlayerStats } from './stats.ts';

/** Which decisions the cost is taken from. */
export const SKILL_NOTE =
  'Skill counts the choices that people made unaided, in games that have odds. It leaves out seeded games, listed dice, computer seats, the coach and hints.';

/** A trend is steady while the means differ by less than this share, or this many points. */
const STEADY = { share: 0.2, points: 0.02 };

function describeResults({
  games,
  finished,
  wins,
  meanTotal,
  bestTotal,
  game,
}: PlayerStats): string {
  const parts = [
    counted(games, 'game') + (finished < games ? ` (${grouped(games - finished)} unfinished)` : ''),
  ];
  if (wins !== null)
    parts.push(game === 'pig' ? `target reached in ${grouped(wins)}` : counted(wins, 'win'));
  if (meanTotal !== null) parts.push(`mean total ${meanTotal.toFixed(1)}`, `best ${bestTotal}`);
  return `${parts.join(', ')}.`;
}

function describeTrend(stats: PlayerStats): string[] {
  if (!stats.trend) return [];
  const { earlier, recent } = stats.trend;
  const change = Math.abs(recent - earlier);
  const isSteady =
    change < STEADY.share * Math.max(earlier, recent) ||
    inPoints(change, stats.unit) < STEADY.points;
  const direction = recent < earlier ? 'improving' : 'slipping';
  return [
    `Trend: ${isSteady ? 'steady' : direction}, from ${formatAmount(earlier, stats)} in earlier games to ${formatAmount(recent, stats)} in recent ones.`,
  ];
}

/** One person's results, skill, trend and habit, a sentence each. */
export function describePlayer(stats: PlayerStats): string[] {
  const { meanCost, decisions, habit, unit } = stats;
  return [
    describeResults(stats),
    meanCost === null
      ? 'No decisions count as skill yet.'
      : `Mean cost of a decision: ${formatAmount(meanCost, stats)} ${POINT_NAMES[unit]}, over ${counted(decisions, 'decision')}.`,
    ...describeTrend(stats),
    ...(habit ? [`Habit: ${habit}.`] : []),
  ];
}

/** Which dice were counted, and how many rolls. */
export const describeDice = ({ source, rolls }: Fairness): string =>
  `${source === 'fair' ? "The program's dice" : 'Real dice'}: ${counted(rolls, 'roll')}`;

const VERDICTS: Readonly<Record<Fairness['verdict'], string>> = {
  'too few': 'there are too few rolls to judge the dice yet.',
  ordinary: 'taken together, the counts are within what chance allows.',
  unusual:
    'taken together, the counts are unusual: fair dice are this uneven less than 1 time in 100.',
};

/** What chance allows, and whether the counts lie within it. */
export const describeFairness = ({ expected, low, high, verdict }: Fairness): string[] => [
  `A fair die would show each face ${expected.toFixed(1)} times on average, and from ${grouped(low)} to ${grouped(high)} times about 95% of the time.`,
  capitalised(VERDICTS[verdict]),
];
