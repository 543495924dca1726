/** Drills: positions to decide, from a player's own mistakes and from fresh play. */
import { makeRules, type Range } from '../games/limits.ts';
import { goalOf, type Position, positionOf } from '../games/position.ts';
import { play, start } from '../games/state.ts';
import { type Choice, GAMES, type Game, type Rules } from '../games/types.ts';
import {
  drawFace,
  drawFraction,
  drawWhole,
  type Random,
  STREAMS,
  seededRandom,
  shuffled,
} from '../match/random.ts';
import { type MatchRecord, newestFirst } from '../match/record.ts';
import { TITLES } from '../match/rules-text.ts';
import { counted } from '../match/text.ts';
import { oddsFor, openingPosition, whyNoOdds } from '../solver/odds.ts';
import type { Advice, Progress, Unit } from '../solver/types.ts';
import { explain } from './explain.ts';
import { formatAmount, inPoints, POINT_NAMES } from './figures.ts';
import { costOf, isFault, unaidedDecisions } from './judge.ts';
import { peopleIn, recordsOf } from './stats.ts';

/** One position of a drill, with its answer. */
export interface Question {
  readonly position: Position;
  readonly advice: Advice;
  /** Whether the player got it wrong in a game of their own. */
  readonly isOwnMistake: boolean;
}

/** What to drill. */
export interface DrillRequest {
  /** All three, if left out. */
  readonly game?: Game;
  readonly count: number;
  readonly seed: number;
  readonly player?: string;
}

const RECENT_GAMES = 20;

/** In points or percentage points: a smaller gap is a toss-up, and a larger one is obvious. */
const WORTH_ASKING: Readonly<Record<Unit, Range>> = {
  chance: { min: 0.5, max: 6 },
  points: { min: 0.3, max: 1.5 },
};

/** Solitaire for points has one answer to learn, so most of its drills have a target. */
const SOLITAIRE_TARGETS = [undefined, 40, 50, 60, 80];
const PENNY_TABLES: Range = { min: 2, max: 3 };

/** The share of wrong choices in the games that positions are drawn from, as between people. */
const SLOPPINESS = 0.1;

const keyOf = ({ position }: Question): string => JSON.stringify(position);

function ownMistakes(
  records: readonly MatchRecord[],
  request: DrillRequest,
  onProgress?: Progress,
): Question[] {
  const recent = recordsOf(records, request.player)
    .filter(
      ({ settings }) =>
        (request.game ?? settings.game) === settings.game && peopleIn(settings).length > 0,
    )
    .sort(newestFirst)
    .slice(0, RECENT_GAMES);
  const mistakes = recent.flatMap((record) => {
    const { settings } = record;
    if (whyNoOdds(settings, settings.seats.length)) return [];
    const odds = oddsFor(settings, settings.seats.length);
    odds.prepare(openingPosition(settings, settings.seats.length), onProgress);
    return unaidedDecisions({ ...record, assisted: [] }, odds, peopleIn(settings, request.player))
      .filter(({ grade }) => isFault(grade))
      .map(({ position, cost }) => ({
        position,
        advice: odds.advise(position),
        points: inPoints(cost, odds.unit),
      }));
  });
  return mistakes
    .filter(({ position, advice }) => explain(position, advice).better !== undefined)
    .sort((a, b) => b.points - a.points)
    .map(({ position, advice }) => ({ position, advice, isOwnMistake: true }));
}

function drawTable(game: Game, random: Random): [Rules, number] {
  if (game === 'race') return [makeRules({ game }), 2];
  if (game === 'penny')
    return [makeRules({ game }), drawWhole(random, PENNY_TABLES.min, PENNY_TABLES.max)];
  return [makeRules({ game, target: shuffled(random, SOLITAIRE_TARGETS)[0] }), 1];
}

/** Plays one game and returns its positions that are worth asking. */
function positionsFromPlay(game: Game, random: Random): Question[] {
  const [rules, seats] = drawTable(game, random);
  const odds = oddsFor(rules, seats);
  const { min, max } = WORTH_ASKING[odds.unit];
  const questions: Question[] = [];
  for (let state = start(rules, seats, 0); state.phase !== 'over'; ) {
    let stops = false;
    if (state.phase === 'choose') {
      const position = positionOf(state);
      const advice = odds.advise(position);
      const gap = inPoints(Math.abs(advice.roll - advice.stop), odds.unit);
      if (gap >= min && gap <= max) questions.push({ position, advice, isOwnMistake: false });
      stops = (advice.best === 'stop') !== drawFraction(random) < SLOPPINESS;
    }
    state = play(state, stops ? 'stop' : drawFace(random));
  }
  return questions;
}

/** Up to half the player's costliest recent mistakes; the rest from play, half of them to roll. */
export function makeDrill(
  records: readonly MatchRecord[],
  request: DrillRequest,
  onProgress?: Progress,
): Question[] {
  const { count } = request;
  const random = seededRandom(request.seed, STREAMS.drill);
  const chosen = new Map<string, Question>();
  for (const mistake of ownMistakes(records, request, onProgress)) {
    if (chosen.size < Math.floor(count / 2)) chosen.set(keyOf(mistake), mistake);
  }
  const games = request.game ? [request.game] : shuffled(random, GAMES);
  const answers = shuffled<Choice>(random, ['roll', 'stop']);
  while (chosen.size < count) {
    const answer = answers[chosen.size % answers.length];
    const fresh = shuffled(
      random,
      positionsFromPlay(games[chosen.size % games.length], random),
    ).find((question) => question.advice.best === answer && !chosen.has(keyOf(question)));
    if (fresh) chosen.set(keyOf(fresh), fresh);
  }
  return shuffled(random, [...chosen.values()]);
}

/** Which game a question is from, and whether it is the player's own mistake. */
export function describeSetting({ position, isOwnMistake }: Question): string {
  const goal = position.game === 'race' ? ` to ${goalOf(position)}` : '';
  const aim =
    position.game === 'pig'
      ? position.target
        ? `, target ${position.target}`
        : ', for points'
      : '';
  return `${TITLES[position.game]}${goal}${aim}${isOwnMistake ? ', from one of your games' : ''}`;
}

/** Whether an answer was right, and what it cost if not. */
export function describeAnswer({ advice }: Question, chose: Choice): string {
  if (chose === advice.best) return 'Right.';
  return `Wrong: that costs ${formatAmount(costOf(advice, chose), advice)} ${POINT_NAMES[advice.unit]}.`;
}

/** How a drill went. */
export const describeScore = (right: number, asked: number): string =>
  `Score: ${right} right out of ${counted(asked, 'position')}.`;
