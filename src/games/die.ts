/** What a six-sided die can show. */
export type Face = 1 | 2 | 3 | 4 | 5 | 6;

/** Every face, lowest first. */
export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** How many faces the die has. */
export const SIDES = 6;

/** Whether a value is a face of the die. */
export const isFace = (value: unknown): value is Face => FACES.includes(value as Face);
