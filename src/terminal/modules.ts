/** Loads a strategy module. This is the only place that runs somebody's code. */
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Context, createContext, runInContext } from 'node:vm';
import { InputError, LimitError, messageOf } from '../games/errors.ts';
import { customPolicy } from '../strategies/custom.ts';
import type { Policy, Situation, Strategy } from '../strategies/types.ts';
import { causeOf, codeOf } from './store/files.ts';

/** Rejects if the process is left with nothing to wait for, where it would otherwise end in silence. */
const stalled = new Promise<never>((_, reject) => {
  process.once('beforeExit', () => reject(new Error('it never finished loading')));
});
stalled.catch(() => undefined);

/** Only there to be timed, and only once a module has loaded. It is no sandbox. */
let guard: Context | undefined;
let lastAsked: { path: string; situation: Situation } | undefined;

/** The strategy that a module exports. The path must come from the command line. */
export async function loadStrategy(path: string): Promise<Policy> {
  const refuse = (cause: string): InputError =>
    new InputError(`The strategy ${path} cannot be loaded: ${cause}.`);
  let loaded: { default?: unknown };
  try {
    if (!statSync(path).isFile()) throw new Error('it is not a file');
  } catch (error) {
    throw refuse(causeOf(error));
  }
  try {
    loaded = await Promise.race([import(pathToFileURL(path).href), stalled]);
  } catch (error) {
    throw refuse(messageOf(error).split('\n')[0]);
  }
  if (typeof loaded.default !== 'function') throw refuse('its default export is not a function');
  const strategy = loaded.default as Strategy;
  guard ??= createContext();
  return customPolicy(path, (situation) => {
    lastAsked = { path, situation };
    return strategy(situation);
  });
}

/** How long a module may take, in seconds, for a move, a batch of games, a comparison, and one nobody asked for. */
export const PATIENCE = { move: 10, batch: 20, comparison: 60, extra: 3 } as const;

/** Does work that may ask a module. One stuck in a loop would otherwise block even Ctrl-C. */
export function withPatience<T>(seconds: number, work: () => T): T {
  if (!guard) return work();
  try {
    guard.work = work;
    return runInContext('work()', guard, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT' || !lastAsked) throw error;
    throw new LimitError(
      `${lastAsked.path} was stopped after ${seconds} seconds, the limit, at ${JSON.stringify(lastAsked.situation)}.`,
    );
  }
}
