import { expect, test } from 'vitest';
import { matchOf } from '../../test/support/matches.ts';

test('undo takes back a person’s entry, and a computer’s stop with the face before it', () => {
  const match = matchOf({ game: 'race' }, 'Ann,cpu', [4, 'stop', 5, 6, 'stop']);
  expect([match.undo(), match.moves]).toEqual([6, [4, 'stop', 5]]);
  expect([match.undo(), match.undo(), match.undo(), match.undo()]).toEqual([
    5,
    'stop',
    4,
    undefined,
  ]);
  expect(match.state).toEqual(matchOf({ game: 'race' }, '2').state);
});

test('help is marked once, on decisions only, and stays when the decision is taken back', () => {
  const match = matchOf({ game: 'pig' }, '1');
  for (const move of [3, 4, 'stop']) {
    match.markAssisted();
    match.markAssisted();
    match.play(move);
  }
  expect(match.toRecord().assisted).toEqual([1, 2]);
  match.undo();
  match.undo();
  expect(match.toRecord().assisted).toEqual([1]);
});
