/** The classic Pig console program: a turn, and a game of solitaire made of turns. */
import type { Face } from '../../games/die.ts';
import { addRoll, PIG, type PigState } from '../../games/pig.ts';
import type { RaceState } from '../../games/race.ts';
import { targetNews } from '../../match/narration.ts';
import type { Output } from '../console/output.ts';
import type { Table } from './table.ts';

/** Returns a random face from 1 to 6: the next one of the match's dice. */
export function roll(table: Table): Promise<Face> {
  return table.nextFace();
}

/** Prints a roll and the turn total that it leaves. */
export function printRollResult(rollValue: Face, turnTotal: number, out: Output): void {
  const face = rollValue === PIG ? out.colours.red(rollValue) : rollValue;
  out.print(`Roll value: ${face}`, `Turn total: ${turnTotal}`);
}

/** Prompts whoever holds the seat to roll again or hold, and returns true for hold. */
export async function isHold(table: Table): Promise<boolean> {
  return (await table.choose()) === 'stop';
}

/** Plays the match's current turn to its end, even one half played, and returns its points. */
export async function playTurn(table: Table): Promise<number> {
  const { match, io } = table;
  let { turnTotal } = match.state as PigState | RaceState;
  do {
    if (match.state.phase === 'choose' && (await isHold(table))) {
      match.play('stop');
    } else {
      const rollValue = await roll(table);
      match.play(rollValue);
      turnTotal = addRoll(turnTotal, rollValue);
      printRollResult(rollValue, turnTotal, io.out);
    }
  } while (match.state.phase === 'choose');
  return turnTotal;
}

/** Plays solitaire to its end, and prints the sum of its turns. */
export async function playSolitaire(table: Table): Promise<void> {
  const { out } = table.io;
  const state = (): PigState => table.match.state as PigState;
  let gameTotal = state().score;
  while (state().phase !== 'over') {
    out.print(out.colours.bold(`Turn: ${state().turn}`));
    gameTotal += await playTurn(table);
    out.print('');
  }
  out.print(out.colours.bold(`Game total: ${gameTotal}`), ...targetNews(state()));
}
