import { expect, test } from 'vitest';
import { parseSeats } from './seats.ts';

const names = (game, text) => parseSeats(game, text).map(({ name }) => name);

test('a count gives the default names, and a list its own', () => {
  expect(names('race', ' ３ ')).toEqual(['Player 1', 'Player 2', 'Player 3']);
  expect(names('penny', 'Zoë, 李明 ,<b>Ann</b>,=1+1')).toEqual([
    'Zoë',
    '李明',
    '<b>Ann</b>',
    '=1+1',
  ]);
  expect(names('pig', '𠮷'.repeat(24))).toHaveLength(1);
});

test('computers get distinct names and the strongest strategy that the game has', () => {
  expect(parseSeats('race', 'Computer,CPU')).toEqual([
    { name: 'Computer' },
    { name: 'Computer 2', strategy: 'best' },
  ]);
  expect(parseSeats('race', 'cpu,cpu:Easy,cpu:easy,cpu:./My.mjs')).toEqual([
    { name: 'Computer', strategy: 'keep-pace' },
    { name: 'Computer (easy)', strategy: 'easy' },
    { name: 'Computer 2 (easy)', strategy: 'easy' },
    { name: 'Computer (My.mjs)', strategy: './My.mjs' },
  ]);
  expect(new Set(names('race', 'cpu:hold-at-2000,cpu:hold-at-2000,cpu:hold-at-2000')).size).toBe(3);
});

test.each([
  ['Ann,', 'empty'],
  ['Ann,\u200b', 'empty'],
  ['Ann,ann', 'repeated'],
  ['Zoë,Zoe\u0308', 'repeated'],
  [`Ann,${'x'.repeat(25)}`, 'over 24'],
  ['Ann,B\u001b[31mob', 'control'],
  ['Ann,B\u202eob', 'control'],
  ['Ann,7', 'reserved'],
  ['Ann,cpu:', 'needs a strategy'],
  ['Ann', '2 to 6'],
  ['a,b,c,d,e,f,g', '2 to 6'],
  ['4294967298', '2 to 6'],
  ['2.5', 'not a count'],
  ['1e1', 'not a count'],
  ['-3', 'not a count'],
])('%j is refused: %s', (text, cause) => {
  expect(() => parseSeats('race', text)).toThrow(cause);
});
