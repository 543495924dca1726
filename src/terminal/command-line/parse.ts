/** Reads the words after a command into its arguments and flags. */
import { parseArgs } from 'node:util';
import { InputError } from '../../games/errors.ts';
import type { Command, Flag } from './types.ts';

/** The flag's value, or true for a switch. */
type Given = readonly [flag: Flag, text: string | true];

const refuse = ({ name }: Command, cause: string): InputError =>
  new InputError(`${cause} See: pigpenny ${name} --help`);

const needsValue = ({ value }: Flag): boolean => value?.startsWith('<') ?? false;

function sortWords(command: Command, args: string[]): { words: string[]; given: Given[] } {
  const { flags = [] } = command;
  const options = Object.fromEntries(
    flags.filter(needsValue).map(({ name }) => [name, { type: 'string' } as const]),
  );
  const words: string[] = [];
  const given: Given[] = [];
  let open: Flag | undefined;
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      if (open) given.push([open, token.value]);
      else words.push(token.value);
    }
    open = undefined;
    if (token.kind !== 'option') continue;
    const flag = flags.find(({ name }) => `--${name}` === token.rawName);
    if (!flag) throw refuse(command, `${args[token.index]} is not a flag of ${command.name}.`);
    if (
      needsValue(flag) &&
      (token.value === undefined || (!token.inlineValue && token.value.startsWith('--')))
    ) {
      throw refuse(command, `${token.rawName} needs a value.`);
    }
    if (!flag.value && token.value !== undefined)
      throw refuse(command, `${token.rawName} takes no value.`);
    given.push([flag, token.value ?? true]);
    if (flag.value && token.value === undefined) open = flag;
  }
  return { words, given };
}

function readFlags(command: Command, given: readonly Given[]): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [{ name, parse, conflicts }, text] of given) {
    if (given.some(([other]) => other.name === conflicts))
      throw refuse(command, `--${name} cannot be used with --${conflicts}.`);
    const key = name
      .replace(/^no-/, '')
      .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (text === true) values[key] = !name.startsWith('no-');
    else values[key] = parse ? parse(text, values[key] as never) : text;
  }
  return values;
}

function readArguments(command: Command, words: string[]): unknown[] {
  const values = (command.arguments ?? []).map(({ name, parse }) => {
    if (words.length === 0 && name.startsWith('<'))
      throw refuse(command, `${command.name} needs ${name}.`);
    if (name.includes('...')) return words.splice(0);
    const word = words.shift();
    return word !== undefined && parse ? parse(word) : word;
  });
  if (words.length > 0) throw refuse(command, `"${words[0]}" is one word too many.`);
  return values;
}

/** What the command's function is called with: each argument, then the flags. */
export function parseInputs(command: Command, args: string[]): unknown[] {
  const { words, given } = sortWords(command, args);
  return [...readArguments(command, words), readFlags(command, given)];
}
