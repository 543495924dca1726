/** The lab's calculator for any position. */
import type { JSX } from 'preact';
import { BASIS_NOTES } from '../../coach/figures.ts';
import type { Position } from '../../games/position.ts';
import type { Game } from '../../games/types.ts';
import { listItems } from '../../match/text.ts';
import { AdviceView } from '../board/advice.tsx';
import { PositionBoard } from '../board/position-board.tsx';
import { askEngine, proxy } from '../engine/engine.ts';
import { TextField } from '../shell/controls.tsx';
import { useJob } from '../shell/job.ts';
import { Waiting } from '../shell/page.tsx';
import { numberIn, type Values } from '../shell/rules-fields.tsx';
import type { LabView, ViewProps } from './view.ts';

const FIELDS: Readonly<Record<Game, Readonly<Record<string, string>>>> = {
  pig: {
    score: 'Score',
    turnTotal: 'Turn total',
    turnsLeft: 'Turns left, with this one',
    target: 'Target, if any',
  },
  race: { scores: 'Scores, yours first', turnTotal: 'Turn total', goal: 'Goal' },
  penny: { hands: 'Hands, yours first', filled: 'Full slots' },
};
const LISTS = ['scores', 'hands'];

/** The worker checks the position, so anything may be typed. */
function positionIn(game: Game, values: Values): Position {
  const read = (name: string): unknown =>
    LISTS.includes(name) ? listItems(values[name] ?? '').map(numberIn) : numberIn(values[name]);
  return {
    game,
    ...Object.fromEntries(Object.keys(FIELDS[game]).map((name) => [name, read(name)])),
  } as Position;
}

const Fields: LabView['Fields'] = ({ game, values, onChange }) => (
  <div class="row">
    {Object.entries(FIELDS[game]).map(([name, label]) => (
      <TextField
        key={name}
        label={label}
        value={values[name] ?? ''}
        onChange={(text) => onChange({ [name]: text })}
      />
    ))}
  </div>
);

function Result({ game, values }: ViewProps): JSX.Element {
  const position = positionIn(game, values);
  const job = useJob(JSON.stringify(values), ({ onProgress }) =>
    askEngine((engine) => engine.advise(position, undefined, proxy(onProgress))),
  );
  return (
    <div role="status">
      <Waiting job={job} label="Solving" />
      {job.value && (
        <div class="card position">
          <PositionBoard position={position} />
          <AdviceView position={position} advice={job.value} />
          <p class="quiet">{BASIS_NOTES[job.value.basis]}</p>
        </div>
      )}
    </div>
  );
}

/** What each choice is worth, anywhere. */
export const CALCULATOR: LabView = {
  title: 'Calculator',
  about: 'What rolling and stopping are worth in any position.',
  action: 'Advise',
  usual: {
    pig: { score: '44', turnTotal: '16', turnsLeft: '2' },
    race: { scores: '41,49', turnTotal: '22', goal: '100' },
    penny: { hands: '5,3,1', filled: '3' },
  },
  Fields,
  Result,
};
