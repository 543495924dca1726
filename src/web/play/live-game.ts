/** A game being played in this tab. Every move is stored first and shown second. */
import type { Face } from '../../games/die.ts';
import { DataError, messageOf } from '../../games/errors.ts';
import type { Move } from '../../games/types.ts';
import { Match, type Step, stepsOf } from '../../match/match.ts';
import { describeState, describeStep } from '../../match/narration.ts';
import type { MatchRecord } from '../../match/record.ts';
import { isPerson } from '../../match/seats.ts';
import { askEngine, proxy } from '../engine/engine.ts';
import { type KeptGame, loadGame, onChangeElsewhere, swapGame } from '../keep/games.ts';
import { remember } from '../keep/preferences.ts';

/** How long play waits, in milliseconds. */
export const PACE = {
  /** After a move, taps are ignored for this long, so that a double tap is one move. */
  settle: 400,
  /** Longer after the last move, so that one tap too many does not start the next game. */
  ending: 900,
  /** Between a computer's moves. */
  computer: 1000,
};

/** All that the screen shows. */
export interface View {
  readonly match: Match;
  readonly steps: readonly Step[];
  /** Whether the last step has only just been made, and so is to be animated. */
  readonly isFresh: boolean;
  /** Whether a tap would count now. */
  readonly isReady: boolean;
  /** With real dice: the computer has chosen to roll, and needs somebody to do it. */
  readonly needsRollForComputer: boolean;
  /** How far a computer has got with solving the game, while that lasts. */
  readonly progress?: number;
  readonly problem?: string;
}

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs one game: takes people's moves, makes computers' moves, and follows other tabs. */
export class LiveGame {
  view: View;
  readonly #kept: KeptGame;
  readonly #onChange: () => void;
  readonly #say: (text: string) => void;
  #record: MatchRecord;
  /** Goes up whenever the position changes, so that work begun for an earlier one is dropped. */
  #epoch = 0;
  /** Changes to the stored game run one after another. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(kept: KeptGame, onChange: () => void, say: (text: string) => void) {
    this.#kept = kept;
    this.#onChange = onChange;
    this.#say = say;
    this.#record = kept.record;
    this.view = this.#viewOf(kept.record, false);
  }

  /** Starts the game's clock. Returns the way to stop it. */
  start(): () => void {
    const stopListening = onChangeElsewhere(this.#kept.key, () =>
      this.#enqueue(() => this.#catchUp()),
    );
    this.#say(describeState(this.view.match.state, this.view.match.names).join(' '));
    void this.#proceed();
    return () => {
      this.#epoch++;
      stopListening();
    };
  }

  get usesRealDice(): boolean {
    return this.#record.settings.dice.source === 'ask';
  }

  /** Whether a person may roll now: for themselves or, with real dice, for the computer. */
  get canRoll(): boolean {
    const { match, isReady, needsRollForComputer } = this.view;
    return (
      isReady && match.state.phase !== 'over' && (isPerson(match.mover) || needsRollForComputer)
    );
  }

  get canStop(): boolean {
    const { match, isReady } = this.view;
    return isReady && match.state.phase === 'choose' && isPerson(match.mover);
  }

  get canUndo(): boolean {
    return this.view.isReady && this.usesRealDice && this.#record.moves.length > 0;
  }

  /** A person's roll: of the app's die or, with real dice, the face that fell. */
  roll(face?: Face): void {
    if (this.canRoll && this.usesRealDice === (face !== undefined)) this.#play(face);
  }

  stop(): void {
    if (this.canStop) this.#play('stop');
  }

  undo(): void {
    if (this.canUndo) this.#move((match) => match.undo());
  }

  /** Stores that the decision now due is made with help. */
  async markAssisted(): Promise<void> {
    const epoch = this.#epoch;
    await this.#enqueue(
      async () => epoch === this.#epoch && this.#store((match) => match.markAssisted()),
    );
  }

  #viewOf(record: MatchRecord, isFresh: boolean): View {
    return {
      match: new Match(record),
      steps: stepsOf(record),
      isFresh,
      isReady: false,
      needsRollForComputer: false,
    };
  }

  #update(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.#onChange();
  }

  #enqueue(task: () => Promise<unknown>): Promise<unknown> {
    this.#queue = this.#queue
      .then(task)
      .catch((error) => this.#update({ problem: messageOf(error) }));
    return this.#queue;
  }

  #play(move: Move | undefined): void {
    this.#move((match) => {
      const played = move ?? match.throwDie();
      if (played === undefined) throw new DataError('The listed dice have run out.');
      match.play(played);
    });
  }

  #move(change: (match: Match) => void): void {
    const epoch = this.#epoch;
    this.#update({ isReady: false });
    void this.#enqueue(async () => epoch === this.#epoch && this.#store(change));
  }

  /** Stores a change, then shows it. If another tab got there first, its move is shown instead. */
  async #store(change: (match: Match) => void): Promise<void> {
    const match = new Match(this.#record);
    change(match);
    const record = match.toRecord();
    const { key, hintsOff } = this.#kept;
    if (await swapGame(key, { record, hintsOff }, this.#record)) {
      remember('last-game', match.state.phase === 'over' ? '' : key);
      this.#show(record);
    } else {
      await this.#catchUp();
      this.#update({ isReady: false });
      void this.#proceed();
    }
  }

  async #catchUp(): Promise<void> {
    this.#show((await loadGame(this.#kept.key)).record);
  }

  #show(record: MatchRecord): void {
    const earlier = this.#record.moves;
    this.#record = record;
    if (earlier.join() === record.moves.join()) return;
    const isOneMore = earlier.join() === record.moves.slice(0, -1).join();
    this.view = this.#viewOf(record, isOneMore);
    this.#onChange();
    const { match, steps } = this.view;
    const last = steps[steps.length - 1];
    if (isOneMore) {
      const handsOver = last.after.phase === 'roll' && match.names.length > 1;
      this.#say(
        `${describeStep(last, match.names)}${handsOver ? ` ${match.mover.name} to roll.` : ''}`,
      );
    } else {
      this.#say(describeState(match.state, match.names).join(' '));
    }
    void this.#proceed();
  }

  /** Lets the last move settle, then waits for a person or plays for a computer. */
  async #proceed(): Promise<void> {
    const epoch = ++this.#epoch;
    const update = (changes: Partial<View>): unknown =>
      epoch === this.#epoch && this.#update(changes);
    const { state, mover } = this.view.match;
    await wait(state.phase === 'over' ? PACE.ending : PACE.settle);
    update({ isReady: true });
    if (state.phase === 'over' || isPerson(mover) || epoch !== this.#epoch) return;
    try {
      const onProgress = proxy((progress: number) => void update({ progress }));
      const [choice] = await Promise.all([
        state.phase === 'choose'
          ? askEngine((engine) => engine.choose(this.#record, onProgress))
          : 'roll',
        wait(this.usesRealDice && state.phase === 'roll' ? 0 : PACE.computer - PACE.settle),
      ]);
      if (epoch !== this.#epoch) return;
      if (choice === 'roll' && this.usesRealDice) {
        update({ needsRollForComputer: true, progress: undefined });
        this.#say(`Roll for ${mover.name}.`);
      } else {
        this.#play(choice === 'stop' ? choice : undefined);
      }
    } catch (error) {
      update({ problem: messageOf(error), progress: undefined });
    }
  }
}
