/** The sentences that the terminal and the browser both use for moves and positions. */
import type { Face } from '../games/die.ts';
import { BOX_FACE, countFilled, isTake, type PennyState } from '../games/penny.ts';
import { addRoll, PIG, type PigState, reachesTarget } from '../games/pig.ts';
import type { Position } from '../games/position.ts';
import type { RaceState } from '../games/race.ts';
import type { State } from '../games/state.ts';
import type { Step } from './match.ts';
import { pennies } from './rules-text.ts';
import { counted, listed } from './text.ts';

type Names = readonly string[];

/** What opens a roll-off. */
export const ROLL_OFF_OPENING = 'Highest roll goes first.';

/** "Ann rolled a 4". */
export const rolled = (name: string, face: Face): string => `${name} rolled a ${face}`;

/** What a roll of the roll-off settled, if it ended a round. */
export function rollOffNews({ rollOff, seat }: PennyState, names: Names): string[] {
  if (!rollOff) return [`${names[seat]} goes first.`];
  if (rollOff.faces.length > 0) return [];
  return [`Tie: ${listed(rollOff.contenders.map((tied) => names[tied]))} roll again.`];
}

/** What happens when the mover rolls a full slot. */
export const takeNews = (before: PennyState, face: Face, names: Names): string =>
  `Slot ${face} is full: ${names[before.seat]} takes ${pennies(countFilled(before))}.`;

/** Whether a finished game of solitaire met its target. Nothing, in a game for points. */
export function targetNews(state: PigState): string[] {
  if (state.target === undefined) return [];
  return reachesTarget(state, state.score)
    ? [`Target of ${state.target} reached!`]
    : [`Target of ${state.target} missed by ${state.target - state.score}.`];
}

/** How a finished game came out. */
export function describeResult(state: State, names: Names): string {
  if (state.game !== 'pig') return `${names[state.seat]} wins!`;
  return [`Game total: ${state.score}.`, ...targetNews(state)].join(' ');
}

function describePigMove(before: PigState | RaceState, move: Step['move'], name: string): string {
  if (move === 'stop') return `${name} holds and banks ${counted(before.turnTotal, 'point')}.`;
  if (move !== PIG) return `${rolled(name, move)}. Turn total: ${addRoll(before.turnTotal, move)}.`;
  const loss =
    before.turnTotal > 0 ? `loses ${counted(before.turnTotal, 'point')}` : 'scores nothing';
  return `${rolled(name, move)} and ${loss}.`;
}

function describePennyMove(
  before: PennyState,
  move: Step['move'],
  after: PennyState,
  names: Names,
): string {
  const name = names[before.seat];
  if (move === 'stop') return `${name} passes.`;
  if (before.rollOff) return [`${rolled(name, move)}.`, ...rollOffNews(after, names)].join(' ');
  if (isTake(before, move)) return `${rolled(name, move)}. ${takeNews(before, move, names)}`;
  return `${rolled(name, move)}: a penny into ${move === BOX_FACE ? 'the box' : `slot ${move}`}.`;
}

/** A move and what came of it. */
export function describeStep({ before, move, after }: Step, names: Names): string {
  const what =
    before.game === 'penny'
      ? describePennyMove(before, move, after as PennyState, names)
      : describePigMove(before, move, names[before.seat]);
  return after.phase === 'over' ? `${what} ${describeResult(after, names)}` : what;
}

/** The slots and the box of Penny Drop, in words. */
function describeBoard({ slots, box }: PennyState): string {
  const full = slots.flatMap((isFull, slot) => (isFull ? [slot + 1] : []));
  const board =
    full.length === 0
      ? 'All five slots are empty.'
      : full.length === 1
        ? `Slot ${full[0]} is full.`
        : `Slots ${listed(full)} are full.`;
  return `${board} The box holds ${pennies(box)}.`;
}

/** The whole state of a game, in plain sentences. */
export function describeState(state: State, names: Names): string[] {
  const isOver = state.phase === 'over';
  const mover = names[state.seat];
  const lead = isOver ? describeResult(state, names) : `It is ${mover}'s turn.`;
  const turnTotal =
    state.game === 'penny' || isOver ? [] : [`The turn total is ${state.turnTotal}.`];
  switch (state.game) {
    case 'pig': {
      if (isOver) return [lead];
      const target = state.target === undefined ? '' : ` The target is ${state.target}.`;
      const held = `${mover} has held ${counted(state.score, 'point')}.${target}`;
      return [`It is turn ${state.turn} of ${state.turns}.`, held, ...turnTotal];
    }
    case 'race': {
      const scores = state.scores.map(
        (score, seat) => `${names[seat]} has ${counted(score, 'point')}`,
      );
      return [lead, `${listed(scores)}. The goal is ${state.goal}.`, ...turnTotal];
    }
    case 'penny': {
      const hands = state.hands.map((hand, seat) => `${names[seat]} has ${pennies(hand)}`);
      return [
        state.rollOff ? `${mover} is rolling for who goes first.` : lead,
        describeBoard(state),
        `${listed(hands)}.`,
      ];
    }
  }
}

/** A decision in one short line, from the mover's side. */
export function describePosition(position: Position): string {
  switch (position.game) {
    case 'pig': {
      const { score, turnTotal, turnsLeft, target } = position;
      const when = turnsLeft === 1 ? 'last turn' : `${turnsLeft} turns left`;
      return `score ${score}${target ? ` of ${target}` : ''}, turn total ${turnTotal}, ${when}`;
    }
    case 'race': {
      const [own, ...others] = position.scores;
      return `score ${own} against ${listed(others)}, turn total ${position.turnTotal}`;
    }
    case 'penny': {
      const [own, ...others] = position.hands;
      return `${pennies(own)} against ${listed(others)}, ${counted(position.filled, 'slot')} full`;
    }
  }
}

/** How a game ended or how far it has got, for a list of games. */
export function describeStanding(state: State, names: Names): string {
  const isOver = state.phase === 'over';
  if (state.game === 'pig') {
    if (!isOver) return `unfinished, ${state.score} at turn ${state.turn}`;
    if (state.target === undefined) return `total ${state.score}`;
    return `total ${state.score}, ${reachesTarget(state, state.score) ? 'reached' : 'missed'}`;
  }
  const figures = (state.game === 'race' ? state.scores : state.hands).join('-');
  return `${isOver ? `${names[state.seat]} won` : 'unfinished'}, ${figures}`;
}
