/** A match at a console: who is asked for each choice and each face. */
import type { Face } from '../../games/die.ts';
import { DataError } from '../../games/errors.ts';
import type { Choice } from '../../games/types.ts';
import type { Match } from '../../match/match.ts';
import { describeState } from '../../match/narration.ts';
import { describeRules } from '../../match/rules-text.ts';
import { isPerson } from '../../match/seats.ts';
import type { Console, Helpers } from '../console/console.ts';
import { faceRolledBy, type Question, rollOrStop } from '../console/questions.ts';

/** A computer's way of choosing. */
export type Chooser = (match: Match) => Choice;

/** Thrown after an entry is taken back, so that play starts again from the match as it now is. */
export class Undone extends Error {}

/** One match being played in the terminal. */
export class Table {
  readonly match: Match;
  readonly io: Console;
  /** By seat. A person has none. */
  readonly #computers: readonly (Chooser | undefined)[];
  readonly #isCoached: boolean;
  /** With real dice, the choice to roll is made some time before its face is known. */
  #hasChosenToRoll = false;
  #wasComputer = false;

  constructor(
    match: Match,
    io: Console,
    computers: readonly (Chooser | undefined)[],
    isCoached: boolean,
  ) {
    this.match = match;
    this.io = io;
    this.#computers = computers;
    this.#isCoached = isCoached;
  }

  get #usesRealDice(): boolean {
    return this.match.settings.dice.source === 'ask';
  }

  /** Asks a person, who may also ask for the rules, the position, a hint or an undo. */
  ask<T>(question: Question<T>): Promise<T> {
    const { match } = this;
    const helpers: Helpers = {
      rules: () => describeRules(match.settings),
      status: () => describeState(match.state, match.names),
      hint: () => this.#advice('Hint'),
      undo: this.#usesRealDice ? () => this.#undo() : undefined,
    };
    return this.io.ask(question, helpers);
  }

  async #advice(label: string): Promise<string[]> {
    const { adviceLines } = await import('./coaching.ts');
    return adviceLines(this.match, label, this.io.out);
  }

  #undo(): string[] {
    const { match } = this;
    if (this.#hasChosenToRoll && isPerson(match.mover)) {
      this.#hasChosenToRoll = false;
      throw new Undone('Took back the choice to roll again.');
    }
    const move = match.undo();
    if (move === undefined) return ['There is nothing to take back.'];
    this.#hasChosenToRoll = move !== 'stop' && match.state.phase === 'choose';
    throw new Undone(`Took back ${move === 'stop' ? 'the choice to stop' : `the ${move}`}.`);
  }

  /** The choice of whoever holds the seat. A computer's is shown as if it had been typed. */
  async choose(): Promise<Choice> {
    if (this.#hasChosenToRoll) return 'roll';
    const { match, io } = this;
    const question = rollOrStop(match.settings.game);
    const computer = this.#computers[match.state.seat];
    if (this.#isCoached && (!computer || !match.settings.seats.some(isPerson))) {
      io.out.printAll(await this.#advice('Coach'));
    }
    const choice = computer ? computer(match) : await this.ask(question);
    if (computer) {
      io.out.write(question.prompt);
      if (!this.#usesRealDice) await io.pause();
      io.out.print(choice === 'roll' ? '1' : '2');
    }
    this.#hasChosenToRoll = choice === 'roll';
    return choice;
  }

  /** The next face of the match's dice, asked for if they are real ones. */
  async nextFace(): Promise<Face> {
    const { match, io } = this;
    const isComputer = !isPerson(match.mover);
    // The pause at a choice covers the roll after it; a turn's first roll needs its own.
    const needsPause = match.state.phase === 'roll' && (isComputer || this.#wasComputer);
    if (needsPause && !this.#usesRealDice) await io.pause();
    const face = this.#usesRealDice
      ? await this.ask(faceRolledBy(match.mover.name))
      : match.throwDie();
    if (face === undefined)
      throw new DataError('The dice given with --dice ran out before the end of the game.');
    this.#wasComputer = isComputer;
    this.#hasChosenToRoll = false;
    return face;
  }
}
