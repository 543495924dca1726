import type { JSX } from 'preact';
import type { Game } from '../../games/types.ts';
import type { Values } from '../shell/rules-fields.tsx';

/** What a view's form and result are given. */
export interface ViewProps {
  readonly game: Game;
  readonly values: Values;
}

/** One view of the lab: a form whose values are the address, and the result that they lead to. */
export interface LabView {
  readonly title: string;
  readonly about: string;
  /** The words on the form's button. */
  readonly action: string;
  /** The values that each game starts with. */
  readonly usual: Readonly<Record<Game, Values>>;
  readonly Fields: (
    props: ViewProps & { readonly onChange: (changed: Values) => void },
  ) => JSX.Element;
  readonly Result: (props: ViewProps) => JSX.Element;
}

/** The strategies that an address lists. */
export const strategiesIn = (values: Values): string[] => (values.strategies ?? '').split(',');
