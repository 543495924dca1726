import type { Face } from '../games/die.ts';
import { LimitError } from '../games/errors.ts';
import { makeRules } from '../games/limits.ts';
import { play, type State } from '../games/state.ts';
import type { Move } from '../games/types.ts';
import { nextFace, remainingDice } from './dice.ts';
import { MAX_MOVES, type MatchRecord } from './record.ts';
import { isPerson, type Seat } from './seats.ts';
import { makeSettings, namesOf, openingState, type Settings } from './settings.ts';
import { grouped } from './text.ts';

/** One move, with the game on either side of it. */
export interface Step {
  readonly before: State;
  readonly move: Move;
  readonly after: State;
}

/** Replays a match, move by move. */
export function stepsOf({ settings, moves }: Pick<MatchRecord, 'settings' | 'moves'>): Step[] {
  let after = openingState(settings);
  return moves.map((move) => {
    const before = after;
    after = play(before, move);
    return { before, move, after };
  });
}

/** The game after these moves. */
export const stateAfter = (settings: Settings, moves: readonly Move[]): State =>
  moves.reduce(play, openingState(settings));

const countFaces = (moves: readonly Move[]): number =>
  moves.filter((move) => move !== 'stop').length;

/** A match being played: its record so far, and the state that the record leads to. */
export class Match {
  readonly settings: Settings;
  readonly names: readonly string[];
  readonly #opened: MatchRecord;
  readonly #moves: Move[];
  #assisted: number[];
  #state: State;
  #rolled: number;

  constructor(record: MatchRecord) {
    this.settings = record.settings;
    this.names = namesOf(record.settings);
    this.#opened = record;
    this.#moves = [...record.moves];
    this.#assisted = [...record.assisted];
    this.#state = stateAfter(record.settings, record.moves);
    this.#rolled = countFaces(record.moves);
  }

  get state(): State {
    return this.#state;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** The seat whose turn it is. */
  get mover(): Seat {
    return this.settings.seats[this.#state.seat];
  }

  /** A copy that later moves leave alone. */
  toRecord(): MatchRecord {
    return { ...this.#opened, moves: [...this.#moves], assisted: [...this.#assisted] };
  }

  /** Throws the match's dice. Real dice give nothing, and nor does a list that has run out. */
  throwDie(): Face | undefined {
    return nextFace(this.settings.dice, this.#rolled);
  }

  /** Makes a move, or throws if the rules do not allow it. */
  play(move: Move): void {
    if (this.#moves.length === MAX_MOVES) {
      throw new LimitError(`The game has reached the limit of ${grouped(MAX_MOVES)} moves.`);
    }
    this.#state = play(this.#state, move);
    this.#moves.push(move);
    if (move !== 'stop') this.#rolled++;
  }

  /** Notes that the decision now due is made with help. */
  markAssisted(): void {
    const isNew = !this.#assisted.includes(this.#moves.length);
    if (isNew && this.#state.phase === 'choose') this.#assisted.push(this.#moves.length);
  }

  /**
   * Takes back the last move that a person entered, a face or their own stop, along with a
   * computer's stop after it. Returns the move, or nothing at the start of the match.
   */
  undo(): Move | undefined {
    const entry = stepsOf(this).findLastIndex(
      ({ before, move }) => move !== 'stop' || isPerson(this.settings.seats[before.seat]),
    );
    if (entry < 0) return undefined;
    const [move] = this.#moves.splice(entry);
    this.#assisted = this.#assisted.filter((index) => index <= entry);
    this.#state = stateAfter(this.settings, this.#moves);
    this.#rolled = countFaces(this.#moves);
    return move;
  }

  /** The settings of the game after this one: the dice go on, and the next seat starts. */
  nextSettings(seats: readonly Seat[] = this.settings.seats): Settings {
    const { dice, starter } = this.settings;
    return makeSettings(
      makeRules(this.settings),
      seats,
      remainingDice(dice, this.#rolled),
      (starter ?? 0) + 1,
    );
  }
}
