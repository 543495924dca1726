import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTable } from '../../test/support/matches.ts';
import { makeRules } from '../games/limits.ts';
import { positionOf } from '../games/position.ts';
import { play, start } from '../games/state.ts';
import { seededRandom } from '../match/random.ts';
import { KNOWN_STRATEGIES } from '../strategies/built-in.ts';
import { customPolicy } from '../strategies/custom.ts';
import { compare } from './compare.ts';
import { Chance, pennyPlayout, pigPlayout, racePlayout } from './playouts.ts';
import { simulate } from './simulate.ts';

const GAMES = 20_000;
const countsRolls = ({ rolls }) => (rolls >= 3 ? 'stop' : 'roll');
const TABLES = [
  [{ game: 'pig' }, []],
  [{ game: 'pig', target: 50 }, []],
  [{ game: 'race' }, ['hold-at-20']],
  [{ game: 'penny' }, ['pass-at-3']],
  [{ game: 'penny', pennies: 5 }, ['pass-at-1', 'best']],
];
const CASES = TABLES.flatMap(([settings, others]) => {
  const names = KNOWN_STRATEGIES[settings.game].map((name) =>
    name.replace('hold-at-N', 'hold-at-25').replace('N', '2'),
  );
  return [...names, countsRolls].map((strategy) => [settings, strategy, others]);
});

test.each(CASES)(
  'in %j, %s comes within four standard errors of the exact value',
  (settings, strategy, others) => {
    const exact = compare(settings, [strategy, ...others]);
    const simulated = simulate(settings, [strategy, ...others], { games: GAMES, seed: 1 });
    for (const [seat, { value, spread }] of exact.players.entries()) {
      const error =
        (exact.unit === 'points' ? spread : Math.sqrt(value * (1 - value))) / Math.sqrt(GAMES);
      expect(Math.abs(simulated.players[seat].value - value)).toBeLessThan(4 * error);
    }
  },
);

test.each([{ game: 'pig' }, { game: 'pig', target: 50 }])(
  'in %j, 95 intervals in 100 hold the exact value',
  (settings) => {
    const [{ value }] = compare(settings, ['hold-at-20']).players;
    const runs = Array.from(
      { length: 1000 },
      (_, seed) => simulate(settings, ['hold-at-20'], { games: 400, seed }).players[0],
    );
    // Three standard errors of a count of 1,000 come to 21.
    expect(
      Math.abs(runs.filter(({ low, high }) => low <= value && value <= high).length - 950),
    ).toBeLessThan(21);
  },
);

test('the fast loops play exactly as the plain rules do', () => {
  fc.assert(
    fc.property(anyTable(), fc.nat(), fc.nat(5), ([settings, seats], seed, anySeat) => {
      const rules = makeRules(settings);
      const starter = anySeat % seats;
      const newChance = () => new Chance(seededRandom(seed, 0), seededRandom(seed, 1));
      const strategyFor = (seat, log) => (situation) => {
        log.push({ seat, ...situation });
        return (log.length + seat) % 3 === 0 ? 'stop' : 'roll';
      };

      const fastLog = [];
      const chance = newChance();
      const policies = Array.from({ length: seats }, (_, seat) =>
        customPolicy('fast', strategyFor(seat, fastLog)),
      );
      const outcome = { pig: pigPlayout, race: racePlayout, penny: pennyPlayout }[rules.game](
        rules,
        policies,
        chance,
      )(starter);

      const plainLog = [];
      const dice = newChance();
      let state = start(rules, seats, starter);
      let moves = 0;
      for (; state.phase !== 'over'; moves++) {
        const stops =
          state.phase === 'choose' &&
          strategyFor(state.seat, plainLog)({ ...positionOf(state), rolls: state.rolls }) ===
            'stop';
        state = play(state, stops ? 'stop' : dice.roll());
      }
      expect([outcome, chance.moves, fastLog]).toEqual([
        state.score ?? state.seat,
        moves,
        plainLog,
      ]);
    }),
    { numRuns: 300 },
  );
});

test('the same seed gives the same figures, and another seed others', () => {
  const run = (seed) => simulate({ game: 'race' }, Array(6).fill('random'), { games: 600, seed });
  expect(run(1)).toEqual(run(1));
  expect(run(1).players).not.toEqual(run(2).players);
});

test('each seat starts equally often', () => {
  const { players } = simulate({ game: 'penny', pennies: 1 }, Array(3).fill('random'), {
    games: 300,
    seed: 1,
  });
  expect(players.map(({ value }) => value)).toEqual([1 / 3, 1 / 3, 1 / 3]);
});

test('games that go on and on are cut off and counted', () => {
  const result = simulate({ game: 'race', goal: 500 }, ['hold-at-2000', 'hold-at-2000'], {
    games: 10,
    seed: 1,
  });
  expect(result).toMatchObject({
    games: 10,
    cutOff: 10,
    players: [{ value: 0, low: 0 }, { value: 0 }],
  });
});

test('bad options are refused by name', () => {
  expect(() => simulate({ game: 'pig' }, ['best'], { games: 0 })).toThrow('games must be');
  expect(() => simulate({ game: 'pig' }, ['best'], { seed: 0.5 })).toThrow('seed must be');
  expect(() => simulate({ game: 'pig' }, ['rolls-1..3'])).toThrow('not simulated');
});
