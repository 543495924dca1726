/** A run of games: each set up, played, saved and followed by the offer of another. */
import type { Game } from '../../games/types.ts';
import { Match } from '../../match/match.ts';
import { describeState } from '../../match/narration.ts';
import { type MatchRecord, newRecord } from '../../match/record.ts';
import { isPerson, type Seat } from '../../match/seats.ts';
import { type Console, EndOfInput } from '../console/console.ts';
import { Exit } from '../console/exit.ts';
import { COMMAND, shellWord } from '../console/output.ts';
import { NEW_GAME } from '../console/questions.ts';
import type { Saver } from '../store/saver.ts';
import { playPennyDrop } from './penny.ts';
import { playSolitaire } from './pig.ts';
import { playRace } from './race.ts';
import { Table, Undone } from './table.ts';

/** How a run is played. */
export interface RunOptions {
  readonly isCoached: boolean;
  /** The strategy modules that the command line named. */
  readonly modules: readonly string[];
  readonly saver: Saver | undefined;
  /** Asks who plays the next game. Without it, the same seats play again. */
  readonly askSeats?: () => Promise<Seat[]>;
  /** Said once the seats are ready, before the first move. */
  readonly opening?: readonly string[];
}

const PLAY: Readonly<Record<Game, (table: Table) => Promise<void>>> = {
  pig: playSolitaire,
  race: playRace,
  penny: playPennyDrop,
};

async function setTable(
  match: Match,
  io: Console,
  { isCoached, modules }: RunOptions,
): Promise<Table> {
  const hasComputers = !match.settings.seats.every(isPerson);
  const computers = hasComputers
    ? await (await import('./computers.ts')).choosersFor(match, modules)
    : [];
  const obstacle = isCoached ? (await import('./coaching.ts')).whyNoCoach(match) : undefined;
  if (obstacle) io.out.print(obstacle);
  return new Table(match, io, computers, isCoached && !obstacle);
}

async function pointToReview({ match, io }: Table, saver: Saver | undefined): Promise<void> {
  if (!saver || !process.stderr.isTTY) return;
  await io.out.flush();
  if (saver.name === undefined) return;
  const { sumUp, whyNoCoach } = await import('./coaching.ts');
  const next = whyNoCoach(match)
    ? `${COMMAND} stats`
    : `${COMMAND} review ${shellWord(saver.name)}`;
  io.out.tip(`${sumUp(match)} More: ${next}`);
}

/** Plays one game to its end, and returns whether another is wanted. */
async function playOut(table: Table, saver: Saver | undefined): Promise<boolean> {
  const { match, io } = table;
  for (;;) {
    try {
      await PLAY[match.settings.game](table);
      await pointToReview(table, saver);
      return match.settings.game !== 'pig' && (await table.ask(NEW_GAME));
    } catch (error) {
      if (error instanceof EndOfInput && match.state.phase === 'over') return false;
      if (!(error instanceof Undone)) throw error;
      io.out.print(error.message, ...describeState(match.state, match.names), '');
    }
  }
}

/** Plays a match from where its record stands, then new games for as long as they are wanted. */
export async function playRun(
  record: MatchRecord,
  io: Console,
  options: RunOptions,
): Promise<void> {
  const { saver, askSeats, opening = [] } = options;
  let table = await setTable(new Match(record), io, options);
  io.out.printAll(opening);
  try {
    for (;;) {
      saver?.follow(table.match);
      if (!(await playOut(table, saver))) return;
      io.out.print('');
      const settings = table.match.nextSettings(await askSeats?.());
      table = await setTable(new Match(newRecord(settings, new Date())), io, options);
    }
  } catch (error) {
    await io.out.flush();
    if (error instanceof Exit && table.match.state.phase !== 'over' && saver?.name !== undefined) {
      io.out.tip(`Saved. To go on: ${COMMAND} resume ${shellWord(saver.name)}`);
    }
    throw error;
  }
}
