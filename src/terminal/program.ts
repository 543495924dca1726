/** The commands and their flags. A command's code is loaded only when it runs, to start quickly. */
import { statSync } from 'node:fs';
import { type Argument, Command, Option } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { InputError } from '../games/errors.ts';
import { DRILL_COUNT, GAME_COUNT, LIMITS } from '../games/limits.ts';
import { GAMES, type Game } from '../games/types.ts';
import { describeRules, TITLES } from '../match/rules-text.ts';
import { listItems } from '../match/text.ts';
import type { Output } from './console/output.ts';
import {
  ANY_COUNT,
  coachOption,
  csvOption,
  echoOption,
  gameArgument,
  jsonOption,
  lengthOption,
  lengthOptions,
  parseDice,
  parseWhole,
  playerOption,
  seedOption,
  wholeOption,
} from './flags.ts';

/** A command's function takes the output, then its arguments, then its flags. */
type Action = (out: Output, ...inputs: never[]) => void | Promise<void>;

interface Spec {
  readonly name: string;
  readonly summary: string;
  /** The lines of `--help` before the flags. */
  readonly about?: readonly string[];
  readonly example: string;
  readonly arguments?: readonly (Argument | readonly [name: string, help: string])[];
  readonly options?: readonly Option[];
  readonly load: () => Promise<Action>;
}

const PLAYERS_HELP =
  'a count, or names such as Ann,Bob; cpu, cpu:easy or cpu:STRATEGY is a computer';
const GAME_EXAMPLES: Readonly<Record<Game, string>> = {
  pig: '--turns 3 --coach',
  race: '--players Ann,cpu:easy --goal 50',
  penny: '--players Ann,Bob,Cy',
};
const SAVED_GAME = ['[file]', 'a file, or a short name from the history'] as const;
const STRATEGIES = [
  '<strategy...>',
  'best, medium, easy, random, hold-at-N, rolls-N, keep-pace, pass-at-N or ./module.mjs',
] as const;
const MOST_FACES = 1_000_000;
const MOST_PORT = 65_535;

const svgOption = (): Option =>
  new Option('--svg <file>', 'also save a chart').argParser((path) => {
    // A chart can be drawn again, but a record or a strategy that is named by mistake cannot.
    if (/\.svg$/i.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
    throw new InputError(`--svg would replace ${path}, which is not an .svg file.`);
  });
const listOption = (flag: string, help: string): Option =>
  new Option(`${flag} <list>`, help).argParser((text) =>
    listItems(text).map((item) => parseWhole(`Each of ${flag}`, item, ANY_COUNT)),
  );

const gameSpec = (game: Game): Spec => ({
  name: game,
  summary: `play ${game === 'race' ? 'the ' : ''}${TITLES[game]}`,
  about: [
    ...describeRules(game),
    '',
    'At any prompt: ? for the rules, status, hint, or q to quit.',
  ],
  example: GAME_EXAMPLES[game],
  options: [
    new Option(
      '--players <who>',
      game === 'pig' ? 'your name, or cpu:STRATEGY to watch one play' : PLAYERS_HELP,
    ),
    ...lengthOptions(game),
    coachOption(),
    seedOption('repeat a game: the same seed gives the same dice').conflicts('dice'),
    new Option(
      '--dice <faces>',
      'play these faces (3,5,2), or "ask" to keep score for real dice',
    ).argParser(parseDice),
    new Option('--save <file>', 'save the game in this new file'),
    new Option('--no-save', 'do not save the game'),
    echoOption(),
  ],
  load: async () => {
    const { playGame } = await import('./commands/play.ts');
    return (out, flags) => playGame(out, game, flags);
  },
});

const savedGameSpecs = (): Spec[] => [
  {
    name: 'resume',
    summary: 'go on with a saved game, by default the latest unfinished one',
    example: '',
    arguments: [SAVED_GAME],
    options: [
      coachOption(),
      new Option('--strategy <module>', 'let this module play its seat again').argParser(
        (path, earlier: string[] = []) => [...earlier, path],
      ),
      echoOption(),
    ],
    load: async () => (await import('./commands/resume.ts')).resume,
  },
  {
    name: 'review',
    summary: 'tell skill from luck in a saved game, by default the latest',
    example: 'game.json',
    arguments: [SAVED_GAME],
    options: [jsonOption()],
    load: async () => (await import('./commands/review.ts')).reviewGame,
  },
  {
    name: 'history',
    summary: 'list saved games, newest first',
    example: '',
    load: async () => (await import('./commands/history.ts')).listHistory,
  },
  {
    name: 'stats',
    summary: 'show results, the trend of your skill, and how the dice fell',
    example: '--player Ann',
    options: [playerOption(), jsonOption(), csvOption('print a row for each player of each game')],
    load: async () => (await import('./commands/stats.ts')).showStats,
  },
  {
    name: 'drill',
    summary: 'practise on your own mistakes and other close calls',
    example: 'race --count 5',
    arguments: [gameArgument('[game]')],
    options: [
      wholeOption('--count', `positions to ask (default ${DRILL_COUNT.usual})`, DRILL_COUNT),
      seedOption('repeat a drill'),
      playerOption(),
      echoOption(),
    ],
    load: async () => (await import('./commands/drill.ts')).drill,
  },
  {
    name: 'import',
    summary: 'add records to the history',
    example: 'games.json',
    arguments: [['<file...>', 'each holds one record or an array of them']],
    load: async () => (await import('./commands/history.ts')).importGames,
  },
  {
    name: 'export',
    summary: 'write the history as one JSON array',
    example: '> games.json',
    arguments: [['[file]', 'a new file to write, in place of standard output']],
    load: async () => (await import('./commands/history.ts')).exportGames,
  },
];

const oddsSpecs = (): Spec[] => [
  {
    name: 'advise',
    summary: 'say what rolling and stopping are worth in a position',
    example: 'race --scores 41,49 --turn-total 22',
    arguments: [gameArgument('<game>')],
    options: [
      wholeOption('--score', 'pig: points held so far', ANY_COUNT),
      wholeOption('--turns-left', 'pig: turns left, counting this one', LIMITS.turns),
      lengthOption('target', 'pig: '),
      wholeOption('--turn-total', 'pig, race: points at stake this turn', ANY_COUNT),
      listOption('--scores', "race: both scores, the mover's first"),
      lengthOption('goal', 'race: '),
      listOption('--hands', "penny: the hands in playing order, the mover's first"),
      wholeOption('--filled', 'penny: how many slots are full', ANY_COUNT),
      jsonOption(),
    ],
    load: async () => (await import('./commands/advise.ts')).adviseOn,
  },
  {
    name: 'compare',
    summary: 'compute how strategies do',
    about: [
      'Solitaire plays each strategy alone; the other games seat them round one table.',
      'A range such as hold-at-2..40 sweeps the number and draws the curve.',
    ],
    example: 'race best hold-at-20',
    arguments: [gameArgument('<game>'), STRATEGIES],
    options: [...lengthOptions(), jsonOption(), csvOption(), svgOption()],
    load: async () => (await import('./commands/lab.ts')).compareStrategies,
  },
  {
    name: 'simulate',
    summary: 'play strategies for many games',
    about: ['Each seat starts equally often. Ctrl-C prints the results so far.'],
    example: 'penny best pass-at-3 --games 100000 --seed 1',
    arguments: [gameArgument('<game>'), STRATEGIES],
    options: [
      wholeOption('--games', `games to play (default ${GAME_COUNT.usual})`, GAME_COUNT),
      seedOption('the same seed gives the same figures'),
      ...lengthOptions(),
      jsonOption(),
      csvOption(),
      svgOption(),
    ],
    load: async () => (await import('./commands/lab.ts')).simulateStrategies,
  },
  {
    name: 'policy',
    summary: 'draw the best play',
    example: 'race --svg race.svg',
    arguments: [gameArgument('<game>')],
    options: [...lengthOptions(), csvOption(), svgOption()],
    load: async () => (await import('./commands/lab.ts')).showBestPlay,
  },
  {
    name: 'dice',
    summary: 'print faces, in the form that --dice takes',
    example: '--seed 7 --count 30',
    options: [
      seedOption('the faces that this seed gives in a game'),
      wholeOption('--count', 'how many faces (default 100)', { min: 1, max: MOST_FACES }).default(
        100,
      ),
    ],
    load: async () => (await import('./commands/dice.ts')).printDice,
  },
];

const webSpec = (): Spec => ({
  name: 'web',
  summary: 'open the app in a browser',
  example: '--host',
  options: [
    wholeOption('--port', 'the port to serve on (default 7146; 0 picks a free one)', {
      min: 0,
      max: MOST_PORT,
    }),
    new Option('--host [address]', "open it to the room's network, or serve on this one address"),
    new Option('--no-open', 'do not open the browser'),
  ],
  load: async () => (await import('./commands/web.ts')).serveApp,
});

function addCommand(program: Command, spec: Spec, out: Output): void {
  const command = program.command(spec.name).summary(spec.summary);
  command.description(
    [
      `${spec.summary[0].toUpperCase()}${spec.summary.slice(1)}.`,
      ...(spec.about ? ['', ...spec.about] : []),
    ].join('\n'),
  );
  for (const argument of spec.arguments ?? []) {
    if ('length' in argument) command.argument(...argument);
    else command.addArgument(argument);
  }
  for (const option of spec.options ?? []) command.addOption(option);
  command.addHelpText('after', `\nExample:\n  ${`pigpenny ${spec.name} ${spec.example}`.trim()}`);
  // Commander passes the command itself last, and no action needs it.
  command.action(async (...inputs: unknown[]) =>
    (await spec.load())(out, ...(inputs.slice(0, -1) as never[])),
  );
}

/** The whole command line. It throws, and never exits, so that the caller picks the exit code. */
export function makeProgram(out: Output): Command {
  const program = new Command('pigpenny')
    .description(
      'Pig and Penny Drop, with a coach that knows the odds. With no command, shows a menu.',
    )
    .version(version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .configureOutput({
      writeOut: (text) => out.write(text),
      outputError: (text) => out.warn(...text.trimEnd().split('\n')),
    })
    .addHelpText('after', '\nExample:\n  pigpenny race --players Ann,cpu');
  for (const spec of [...GAMES.map(gameSpec), webSpec(), ...savedGameSpecs(), ...oddsSpecs()])
    addCommand(program, spec, out);
  return program;
}
