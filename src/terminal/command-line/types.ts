import type { Output } from '../console/output.ts';

/** A flag. Its value reaches the command in camel case, and `--no-x` sets `x` to false. */
export interface Flag {
  /** Without the dashes. */
  readonly name: string;
  /** What `--help` calls its value: `<n>`, or `[address]` if it may be left out. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** Reads the value, given the one from any earlier use of the flag. Throws on a bad one. */
  readonly parse?: (text: string, earlier: never) => unknown;
  /** The name of a flag that cannot be used with this one. */
  readonly conflicts?: string;
}

/** A word after the command. */
export interface Argument {
  /** `<needed>`, `[optional]` or `<several...>`. */
  readonly name: string;
  readonly help: string;
  readonly parse?: (text: string) => unknown;
}

/** A command's function takes the output, then its arguments, then its flags. */
export type Action = (out: Output, ...inputs: never[]) => void | Promise<void>;

/** A command. Unless it is a game, its code is loaded only when it runs. */
export interface Command {
  readonly name: string;
  readonly summary: string;
  /** The lines of `--help` before the flags. */
  readonly about?: readonly string[];
  readonly example: string;
  readonly arguments?: readonly Argument[];
  readonly flags?: readonly Flag[];
  readonly load: () => Promise<Action>;
}
