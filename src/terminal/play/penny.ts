/** The classic Penny Drop console program. */
import { isTake, type PennyState } from '../../games/penny.ts';
import { ROLL_OFF_OPENING, rolled, rollOffNews, takeNews } from '../../match/narration.ts';
import { pennies } from '../../match/rules-text.ts';
import type { Output } from '../console/output.ts';
import { roll } from './pig.ts';
import type { Table } from './table.ts';

const BOX_WIDTH = 'Box'.length;

const stateOf = ({ match }: Table): PennyState => match.state as PennyState;

const handLines = ({ hands }: PennyState, names: readonly string[]): string[] =>
  hands.map((hand, seat) => `${names[seat]}: ${pennies(hand)}`);

/** Prints the five slots, each 1 if it holds a penny, and the number of pennies in the box. */
export function printBoard({ slots, box }: PennyState, out: Output): void {
  const cells = slots.map((isFull) => ` ${isFull ? out.colours.yellow(1) : 0}`);
  out.print(
    '| S1 | S2 | S3 | S4 | S5 | Box |',
    `| ${cells.join(' | ')} | ${String(box).padStart(BOX_WIDTH)} |`,
  );
}

/** Prints how many pennies each player holds. */
export function printPennies(state: PennyState, names: readonly string[], out: Output): void {
  out.printAll(handLines(state, names));
}

/** Prints the hands at the end of the game, with the winner marked. */
export function printResult(state: PennyState, names: readonly string[], out: Output): void {
  const lines = handLines(state, names);
  out.printAll(lines.with(state.seat, out.colours.green(`${lines[state.seat]} (Winner!)`)));
}

async function rollForStart(table: Table): Promise<void> {
  const { match, io } = table;
  if (match.moves.length === 0) io.out.print(ROLL_OFF_OPENING);
  while (stateOf(table).rollOff) {
    const { name } = match.mover;
    const face = await roll(table);
    match.play(face);
    io.out.print(rolled(name, face), ...rollOffNews(stateOf(table), match.names));
  }
}

async function playRoll(table: Table): Promise<void> {
  const { match } = table;
  const { out } = table.io;
  const before = stateOf(table);
  out.print('');
  const face = await roll(table);
  match.play(face);
  out.print(out.colours.bold(rolled(match.names[before.seat], face)));
  if (isTake(before, face)) out.print(out.colours.red(takeNews(before, face, match.names)));
  printBoard(stateOf(table), out);
  if (match.state.phase === 'over') printResult(stateOf(table), match.names, out);
  else printPennies(stateOf(table), match.names, out);
}

/** Plays Penny Drop to its end, from wherever the match stands. */
export async function playPennyDrop(table: Table): Promise<void> {
  const { match } = table;
  await rollForStart(table);
  while (match.state.phase !== 'over') {
    if (match.state.phase === 'choose' && (await table.choose()) === 'stop') match.play('stop');
    else await playRoll(table);
  }
}
