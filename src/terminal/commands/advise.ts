/** `advise`. */
import { describeAdvice } from '../../coach/explain.ts';
import { InputError } from '../../games/errors.ts';
import { checkPosition, type Position } from '../../games/position.ts';
import type { Game } from '../../games/types.ts';
import { oddsFrom } from '../../solver/odds.ts';
import type { Output } from '../console/output.ts';
import { withProgress } from '../console/progress.ts';

const FIELDS: Readonly<Record<Game, { needed: string[]; optional: string[] }>> = {
  pig: { needed: ['score', 'turnTotal', 'turnsLeft'], optional: ['target'] },
  race: { needed: ['scores', 'turnTotal'], optional: ['goal'] },
  penny: { needed: ['hands', 'filled'], optional: [] },
};

const flagOf = (field: string): string =>
  `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function positionFrom(game: Game, fields: Record<string, unknown>): Position {
  const { needed, optional } = FIELDS[game];
  const stray = Object.keys(fields).find(
    (field) => !needed.includes(field) && !optional.includes(field),
  );
  const missing = needed.find((field) => !(field in fields));
  const usage = `advise ${game} needs ${needed.map(flagOf).join(' ')}`;
  if (stray) throw new InputError(`${flagOf(stray)} does not apply here: ${usage}.`);
  if (missing) throw new InputError(`${flagOf(missing)} is missing: ${usage}.`);
  const position = { game, ...fields } as Position;
  try {
    checkPosition(position);
  } catch (error) {
    // The library names its fields; here the same things are flags.
    const names = new RegExp(`\\b(${needed.join('|')})\\b`, 'g');
    throw error instanceof InputError
      ? new InputError(error.message.replace(names, flagOf))
      : error;
  }
  return position;
}

/** Says what each choice is worth in the position that the flags describe. */
export function adviseOn(out: Output, game: Game, { json, ...fields }: { json?: boolean }): void {
  const position = positionFrom(game, fields);
  const odds = oddsFrom(position);
  withProgress('Solving', (onProgress) => odds.prepare(position, onProgress));
  const advice = odds.advise(position);
  out.printAll(json ? [JSON.stringify(advice)] : describeAdvice(position, advice));
}
