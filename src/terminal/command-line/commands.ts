/** Every command, with its flags and its help. */
import { DRILL_COUNT, FACE_COUNT, GAME_COUNT, LIMITS } from '../../games/limits.ts';
import { GAMES, type Game } from '../../games/types.ts';
import { describeRules, TITLES } from '../../match/rules-text.ts';
import { playGame } from '../commands/play.ts';
import {
  ANY_COUNT,
  FLAGS,
  gameArgument,
  lengthFlag,
  lengthFlags,
  listFlag,
  parseDice,
  seedFlag,
  wholeFlag,
} from './flags.ts';
import type { Argument, Command } from './types.ts';

const PLAYERS_HELP =
  'a count, or names such as Ann,Bob; cpu, cpu:easy or cpu:STRATEGY is a computer';
const GAME_EXAMPLES: Readonly<Record<Game, string>> = {
  pig: '--turns 3 --coach',
  race: '--players Ann,cpu:easy --goal 50',
  penny: '--players Ann,Bob,Cy',
};
const SAVED_GAME: Argument = { name: '[file]', help: 'a file, or a short name from the history' };
const STRATEGIES: Argument = {
  name: '<strategy...>',
  help: 'best, medium, easy, random, hold-at-N, rolls-N, keep-pace, pass-at-N or ./module.mjs',
};
const MOST_PORT = 65_535;

const gameCommand = (game: Game): Command => ({
  name: game,
  summary: `play ${game === 'race' ? 'the ' : ''}${TITLES[game]}`,
  about: [
    ...describeRules(game),
    '',
    'At any prompt: ? for the rules, status, hint, or q to quit.',
  ],
  example: GAME_EXAMPLES[game],
  flags: [
    {
      name: 'players',
      value: '<who>',
      help: game === 'pig' ? 'your name, or cpu:STRATEGY to watch one play' : PLAYERS_HELP,
    },
    ...lengthFlags(game),
    FLAGS.coach,
    { ...seedFlag('repeat a game: the same seed gives the same dice'), conflicts: 'dice' },
    {
      name: 'dice',
      value: '<faces>',
      help: 'play these faces (3,5,2), or "ask" to keep score for real dice',
      parse: parseDice,
    },
    { name: 'save', value: '<file>', help: 'save the game in this new file', conflicts: 'no-save' },
    { name: 'no-save', help: 'do not save the game' },
    FLAGS.noEcho,
  ],
  load: async () => (out, flags) => playGame(out, game, flags),
});

const savedGameCommands = (): Command[] => [
  {
    name: 'resume',
    summary: 'go on with a saved game, by default the latest unfinished one',
    example: '',
    arguments: [SAVED_GAME],
    flags: [
      FLAGS.coach,
      {
        name: 'strategy',
        value: '<module>',
        help: 'let this module play its seat again',
        parse: (path, earlier: string[] = []) => [...earlier, path],
      },
      FLAGS.noEcho,
    ],
    load: async () => (await import('../commands/resume.ts')).resume,
  },
  {
    name: 'review',
    summary: 'tell skill from luck in a saved game, by default the latest',
    example: 'game.json',
    arguments: [SAVED_GAME],
    flags: [FLAGS.json],
    load: async () => (await import('../commands/review.ts')).reviewGame,
  },
  {
    name: 'history',
    summary: 'list saved games, newest first',
    example: '',
    load: async () => (await import('../commands/history.ts')).listHistory,
  },
  {
    name: 'stats',
    summary: 'show results, the trend of your skill, and how the dice fell',
    example: '--player Ann',
    flags: [
      FLAGS.player,
      FLAGS.json,
      { ...FLAGS.csv, help: 'print a row for each player of each game' },
    ],
    load: async () => (await import('../commands/stats.ts')).showStats,
  },
  {
    name: 'drill',
    summary: 'practise on your own mistakes and other close calls',
    example: 'race --count 5',
    arguments: [gameArgument('[game]')],
    flags: [
      wholeFlag('count', `positions to ask (default ${DRILL_COUNT.usual})`, DRILL_COUNT),
      seedFlag('repeat a drill'),
      FLAGS.player,
      FLAGS.noEcho,
    ],
    load: async () => (await import('../commands/drill.ts')).drill,
  },
  {
    name: 'import',
    summary: 'add records to the history',
    example: 'games.json',
    arguments: [{ name: '<file...>', help: 'each holds one record or an array of them' }],
    load: async () => (await import('../commands/history.ts')).importGames,
  },
  {
    name: 'export',
    summary: 'write the history as one JSON array',
    example: '> games.json',
    arguments: [{ name: '[file]', help: 'a new file to write, in place of standard output' }],
    load: async () => (await import('../commands/history.ts')).exportGames,
  },
];

const oddsCommands = (): Command[] => [
  {
    name: 'advise',
    summary: 'say what rolling and stopping are worth in a position',
    example: 'race --scores 41,49 --turn-total 22',
    arguments: [gameArgument('<game>')],
    flags: [
      wholeFlag('score', 'pig: points held so far', ANY_COUNT),
      wholeFlag('turns-left', 'pig: turns left, counting this one', LIMITS.turns),
      lengthFlag('target', 'pig: '),
      wholeFlag('turn-total', 'pig, race: points at stake this turn', ANY_COUNT),
      listFlag('scores', "race: both scores, the mover's first"),
      lengthFlag('goal', 'race: '),
      listFlag('hands', "penny: the hands in playing order, the mover's first"),
      wholeFlag('filled', 'penny: how many slots are full', ANY_COUNT),
      FLAGS.json,
    ],
    load: async () => (await import('../commands/advise.ts')).adviseOn,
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
    flags: [...lengthFlags(), FLAGS.json, FLAGS.csv, FLAGS.svg],
    load: async () => (await import('../commands/lab.ts')).compareStrategies,
  },
  {
    name: 'simulate',
    summary: 'play strategies for many games',
    about: ['Each seat starts equally often. Ctrl-C prints the results so far.'],
    example: 'penny best pass-at-3 --games 100000 --seed 1',
    arguments: [gameArgument('<game>'), STRATEGIES],
    flags: [
      wholeFlag('games', `games to play (default ${GAME_COUNT.usual})`, GAME_COUNT),
      seedFlag('the same seed gives the same figures'),
      ...lengthFlags(),
      FLAGS.json,
      FLAGS.csv,
      FLAGS.svg,
    ],
    load: async () => (await import('../commands/lab.ts')).simulateStrategies,
  },
  {
    name: 'policy',
    summary: 'draw the best play',
    example: 'race --svg race.svg',
    arguments: [gameArgument('<game>')],
    flags: [...lengthFlags(), FLAGS.csv, FLAGS.svg],
    load: async () => (await import('../commands/lab.ts')).showBestPlay,
  },
  {
    name: 'dice',
    summary: 'print faces, in the form that --dice takes',
    example: '--seed 7 --count 30',
    flags: [
      seedFlag('the faces that this seed gives in a game'),
      wholeFlag('count', `how many faces (default ${FACE_COUNT.usual})`, FACE_COUNT),
    ],
    load: async () => (await import('../commands/dice.ts')).printDice,
  },
];

const webCommand = (): Command => ({
  name: 'web',
  summary: 'open the app in a browser',
  example: '--host',
  flags: [
    wholeFlag('port', 'the port to serve on (default 7146; 0 picks a free one)', {
      min: 0,
      max: MOST_PORT,
    }),
    {
      name: 'host',
      value: '[address]',
      help: "open it to the room's network, or serve on this one address",
    },
    { name: 'no-open', help: 'do not open the browser' },
  ],
  load: async () => (await import('../commands/web.ts')).serveApp,
});

/** The three games, which do not wait for the rest to be set up. */
export const gameCommands = (): Command[] => GAMES.map(gameCommand);

/** All the commands, in the order that `--help` lists them. */
export const allCommands = (): Command[] => [
  ...gameCommands(),
  webCommand(),
  ...savedGameCommands(),
  ...oddsCommands(),
];
