import type { JSX } from 'preact';
import { SLOTS } from '../../games/penny.ts';
import { goalOf, type Position } from '../../games/position.ts';
import type { State } from '../../games/state.ts';
import { describePosition } from '../../match/narration.ts';
import { defaultName } from '../../match/seats.ts';
import { Board } from './board.tsx';

/** A state that has this position. Which slots are full makes no difference, so the first ones are. */
function stateWith(position: Position): State {
  const turn = { phase: 'choose', seat: 0, rolls: 1 } as const;
  switch (position.game) {
    case 'pig':
      return { ...turn, ...position, target: position.target, turn: 1, turns: position.turnsLeft };
    case 'race':
      return { ...turn, ...position, goal: goalOf(position) };
    case 'penny': {
      const slots = Array.from({ length: SLOTS }, (_, slot) => slot < position.filled);
      return { ...turn, ...position, slots, box: 0, rollOff: undefined };
    }
  }
}

/** A position that belongs to no match, on the board. */
export function PositionBoard({ position }: { position: Position }): JSX.Element {
  const seats =
    position.game === 'pig'
      ? [position.score]
      : position.game === 'race'
        ? position.scores
        : position.hands;
  const names = seats.map((_, seat) => (seat === 0 ? 'You' : defaultName(seat)));
  return <Board state={stateWith(position)} names={names} label={describePosition(position)} />;
}
