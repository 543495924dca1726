/** Best play as a chart and a table. */
import type { Game } from '../games/types.ts';
import type { BestPlay } from '../lab/best-play.ts';
import { describeGame, wordFor } from '../match/rules-text.ts';
import type { GridChart, Sheet } from './chart.ts';

const AXES: Readonly<Record<Game, { x: string; y: string; headings: string[] }>> = {
  pig: {
    x: 'Points needed',
    y: 'Turns left',
    headings: ['points_needed', 'turns_left', 'hold_at'],
  },
  race: {
    x: 'Your score',
    y: "The other player's score",
    headings: ['own_score', 'other_score', 'hold_at'],
  },
  penny: {
    x: 'Your hand',
    y: "The other player's hand",
    headings: ['own_hand', 'other_hand', 'pass_at'],
  },
};

/** The map of when to stop. */
export function bestPlayChart({ rules, columns, rows, cells }: BestPlay): GridChart {
  const { game } = rules;
  const what =
    game === 'penny'
      ? 'the fewest full slots at which to pass'
      : 'the lowest turn total at which to hold';
  return {
    kind: 'grid',
    title: `${describeGame(rules)}: ${what}`,
    note: `Best play${game === 'pig' ? '' : ' for two'}, computed exactly.`,
    xLabel: AXES[game].x,
    yLabel: AXES[game].y,
    columns,
    rows,
    cells: cells.map((row) =>
      row.map((cell) => cell && { value: cell.stopAt, isMarked: cell.rollAgainAt !== null }),
    ),
    neverLabel: `never ${wordFor(game, 'stop')}`,
    markLabel: 'higher up, rolling is right again',
  };
}

/** A row for each cell. An empty threshold means never. */
export const bestPlaySheet = ({ rules, columns, rows, cells }: BestPlay): Sheet => ({
  headings: [...AXES[rules.game].headings, 'roll_again_at'],
  rows: columns.flatMap((x, column) =>
    rows.flatMap((y, row) => {
      const cell = cells[row][column];
      return cell ? [[x, y, cell.stopAt, cell.rollAgainAt]] : [];
    }),
  ),
});
