import type { Face } from './die.ts';
import type { Move, Turn } from './types.ts';

/** How many slots the board has: one for each face but the 6. */
export const SLOTS = 5;

/** The face that drops a penny into the box, out of play. */
export const BOX_FACE = 6;

/** A round of rolling for who starts. */
export interface RollOff {
  /** The seats still in it, in seat order. */
  readonly contenders: readonly number[];
  /** What they have rolled so far this round. */
  readonly faces: readonly Face[];
}

/** A game of Penny Drop. */
export interface PennyState extends Turn {
  readonly game: 'penny';
  /** Pennies held, in seat order. */
  readonly hands: readonly number[];
  /** Whether each slot holds a penny, slot 1 first. */
  readonly slots: readonly boolean[];
  readonly box: number;
  /** Set until the starter is known. */
  readonly rollOff: RollOff | undefined;
}

const EMPTY_SLOTS: readonly boolean[] = new Array<boolean>(SLOTS).fill(false);

/** Penny Drop before the first roll. With no starter, a roll-off chooses one. */
export function startPenny(pennies: number, seats: number, starter: number | null): PennyState {
  const hands = new Array<number>(seats).fill(pennies);
  return {
    game: 'penny',
    phase: 'roll',
    seat: starter ?? 0,
    rolls: 0,
    hands,
    slots: EMPTY_SLOTS,
    box: 0,
    rollOff: starter === null ? { contenders: [...hands.keys()], faces: [] } : undefined,
  };
}

/** How many slots hold a penny. */
export const countFilled = ({ slots }: PennyState): number => slots.filter(Boolean).length;

/** Whether this face lands on a full slot, so that the roller takes the pennies. */
export const isTake = ({ slots }: PennyState, face: Face): boolean =>
  face !== BOX_FACE && slots[face - 1];

function rollForStart(
  state: PennyState,
  { contenders, faces: earlier }: RollOff,
  face: Face,
): PennyState {
  const faces = [...earlier, face];
  if (faces.length < contenders.length) {
    return { ...state, seat: contenders[faces.length], rollOff: { contenders, faces } };
  }
  const highest = Math.max(...faces);
  const tied = contenders.filter((_, index) => faces[index] === highest);
  const rollOff = tied.length > 1 ? { contenders: tied, faces: [] } : undefined;
  return { ...state, seat: tied[0], rollOff };
}

function endTurn(
  { game, seat: mover, box, rollOff }: PennyState,
  hands: readonly number[],
  slots: readonly boolean[],
): PennyState {
  const seat = (mover + 1) % hands.length;
  return { game, phase: 'roll', seat, rolls: 0, hands, slots, box, rollOff };
}

/** Penny Drop after one more move. */
export function playPenny(state: PennyState, move: Move): PennyState {
  const { game, seat, rolls, hands, slots, box, rollOff } = state;
  if (move === 'stop') return endTurn(state, hands, slots);
  if (rollOff) return rollForStart(state, rollOff, move);
  if (isTake(state, move)) {
    return endTurn(state, hands.with(seat, hands[seat] + countFilled(state)), EMPTY_SLOTS);
  }
  return {
    game,
    phase: hands[seat] === 1 ? 'over' : 'choose',
    seat,
    rolls: rolls + 1,
    hands: hands.with(seat, hands[seat] - 1),
    slots: move === BOX_FACE ? slots : slots.with(move - 1, true),
    box: move === BOX_FACE ? box + 1 : box,
    rollOff,
  };
}
