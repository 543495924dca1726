/** A game's length, as it is typed into a form and carried in an address. */
import type { JSX } from 'preact';
import { DEFAULTS, LIMITS, makeRules } from '../../games/limits.ts';
import type { Game, Rules } from '../../games/types.ts';
import { parseDigits } from '../../match/text.ts';
import { TextField } from './controls.tsx';

/** A form's values by the names that they have in an address. */
export type Values = Readonly<Record<string, string | undefined>>;

const FIELDS = {
  pig: [
    ['turns', 'Turns'],
    ['target', 'Target'],
  ],
  race: [['goal', 'Goal']],
  penny: [['pennies', 'Pennies each']],
} as const;

/** A typed number: nothing if the box is empty, and NaN, which every check refuses, if it is no number. */
export const numberIn = (text: string | undefined): number | undefined =>
  text?.trim() ? (parseDigits(text) ?? Number.NaN) : undefined;

/** Just those values that set this game's length. */
export const lengthsIn = (game: Game, values: Values): Values =>
  Object.fromEntries(FIELDS[game].map(([name]) => [name, values[name]]));

/** The rules that the values spell. Throws, naming the field, on a bad one. */
export const rulesIn = (game: Game, values: Values): Rules =>
  makeRules({
    game,
    ...Object.fromEntries(FIELDS[game].map(([name]) => [name, numberIn(values[name])])),
  });

/** The boxes for a game's length. */
export const RulesFields = ({
  game,
  values,
  onChange,
}: {
  game: Game;
  values: Values;
  onChange: (changed: Values) => void;
}): JSX.Element => (
  <>
    {FIELDS[game].map(([name, label]) => (
      <TextField
        key={name}
        label={label}
        range={LIMITS[name]}
        value={values[name] ?? ''}
        placeholder={name === 'target' ? 'none' : String(DEFAULTS[name])}
        onChange={(text) => onChange({ [name]: text })}
      />
    ))}
  </>
);
