/** Finds the pattern, if there is one, in a player's errors. */
import type { Position } from '../games/position.ts';
import type { Choice, Game } from '../games/types.ts';
import { wordFor } from '../match/rules-text.ts';
import { type Decision, isFault } from './judge.ts';

/** A decision that cost something, cut down to what a habit is made of. */
export interface Slip {
  readonly chose: Choice;
  /** "when behind", or '' where nothing stands out. */
  readonly when: string;
  readonly cost: number;
}

/** A habit takes at least this many slips, and this share of the slips: the mean of its shares by count and by cost. */
const HABIT = { slips: 3, share: 0.7 };

function whenOf(position: Position): string {
  if (position.game === 'pig') {
    if (position.target === undefined) return '';
    return position.turnsLeft === 1 ? 'on the last turn' : 'before the last turn';
  }
  const [own, ...others] =
    position.game === 'race' ? position.scores : position.hands.map((hand) => -hand);
  const lead = own - Math.max(...others);
  if (lead === 0) return '';
  return lead > 0 ? 'when ahead' : 'when behind';
}

/** The decisions worse than `fine`, as slips. */
export const slipsIn = (decisions: readonly Decision[]): Slip[] =>
  decisions
    .filter(({ grade }) => isFault(grade))
    .map(({ chose, position, cost }) => ({ chose, when: whenOf(position), cost }));

const totalCost = (slips: readonly Slip[]): number =>
  slips.reduce((total, { cost }) => total + cost, 0);

const shareOf = (some: readonly Slip[], all: readonly Slip[]): number =>
  (some.length / all.length + totalCost(some) / totalCost(all)) / 2;

/** The slips that share a trait and make up most of them all, if any do. */
function mostAlike(slips: readonly Slip[], trait: 'chose' | 'when'): Slip[] | undefined {
  return [...new Set(slips.map((slip) => slip[trait]))]
    .map((value) => slips.filter((slip) => slip[trait] === value))
    .find((alike) => alike.length >= HABIT.slips && shareOf(alike, slips) >= HABIT.share);
}

/** "you hold too early when behind", or nothing if the slips have no pattern. */
export function findHabit(game: Game, slips: readonly Slip[]): string | undefined {
  const describe = (alike: readonly Slip[], when: string): string =>
    `${alike[0].chose === 'stop' ? `${wordFor(game, 'stop')} too early` : 'roll too long'} ${when}`.trim();
  const overall = mostAlike(slips, 'chose');
  if (overall) return `you ${describe(overall, mostAlike(overall, 'when')?.[0].when ?? '')}`;
  // One fixed rule errs both ways: too early on one side of the lead, too long on the other.
  const parts = (['stop', 'roll'] as const).flatMap((chose) => {
    const alike = mostAlike(
      slips.filter((slip) => slip.chose === chose),
      'when',
    );
    return alike?.[0].when ? [describe(alike, alike[0].when)] : [];
  });
  return parts.length > 0 ? `you ${parts.join(', and ')}` : undefined;
}
