/** `--help`. */
import { capitalised, wrap } from '../../match/text.ts';
import type { Command } from './types.ts';

const WIDTH = 80;

function section(
  heading: string,
  rows: readonly (readonly [term: string, help: string])[],
): string[] {
  const margin = Math.max(...rows.map(([term]) => `  ${term}  `.length));
  const lines = rows.flatMap(([term, help]) =>
    wrap(help, WIDTH - margin).map(
      (line, index) => (index === 0 ? `  ${term}` : '').padEnd(margin) + line,
    ),
  );
  return rows.length === 0 ? [] : ['', `${heading}:`, ...lines];
}

const example = (words: string): string[] => ['', 'Example:', `  pigpenny ${words}`.trimEnd()];

/** The help of one command. */
export const commandHelp = ({
  name,
  summary,
  about,
  arguments: words = [],
  flags = [],
  example: sample,
}: Command): string[] => [
  [
    'Usage: pigpenny',
    name,
    ...words.map((word) => word.name),
    ...(flags.length > 0 ? ['[flags]'] : []),
  ].join(' '),
  '',
  `${capitalised(summary)}.`,
  ...(about ? ['', ...about] : []),
  ...section(
    'Arguments',
    words.map((word) => [word.name, word.help]),
  ),
  ...section(
    'Flags',
    flags.map((flag) => [`--${flag.name} ${flag.value ?? ''}`.trim(), flag.help]),
  ),
  ...example(`${name} ${sample}`),
];

/** The help of the whole program. */
export const programHelp = (commands: readonly Command[]): string[] => [
  'Usage: pigpenny [command]',
  '',
  'Pig and Penny Drop, with a coach that knows the odds. With no command, a menu.',
  ...section(
    'Commands',
    commands.map(({ name, summary }) => [name, summary]),
  ),
  ...section('Flags', [
    ['--help', "show this or, after a command, that command's flags"],
    ['--version', 'show the version'],
  ]),
  ...example('race --players Ann,cpu'),
];
