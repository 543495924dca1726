/** The Pig race in the terminal: the turns of solitaire, taken round the table. */
import type { RaceState } from '../../games/race.ts';
import { describeResult } from '../../match/narration.ts';
import { playTurn } from './pig.ts';
import type { Table } from './table.ts';

/** Plays a race to its end. */
export async function playRace(table: Table): Promise<void> {
  const { match } = table;
  const { out } = table.io;
  const scores = (): string =>
    (match.state as RaceState).scores
      .map((score, seat) => `${match.names[seat]}: ${score}`)
      .join(', ');
  while (match.state.phase !== 'over') {
    out.print(out.colours.bold(`${match.mover.name}'s turn`), `Scores: ${scores()}`);
    await playTurn(table);
    out.print('');
  }
  out.print(
    out.colours.green(describeResult(match.state, match.names)),
    `Final scores: ${scores()}`,
  );
}
