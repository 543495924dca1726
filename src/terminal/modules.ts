/** Loads a strategy module. This is the only place that runs somebody's code. */
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../games/errors.ts';
import { customPolicy } from '../strategies/custom.ts';
import type { Policy, Strategy } from '../strategies/types.ts';
import { causeOf } from './store/files.ts';

/** Rejects if the process is left with nothing to wait for, where it would otherwise end in silence. */
const stalled = new Promise<never>((_, reject) => {
  process.once('beforeExit', () => reject(new Error('it never finished loading')));
});
stalled.catch(() => undefined);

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
  return customPolicy(path, loaded.default as Strategy);
}
