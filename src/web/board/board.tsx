/** Draws a game's state. It knows no rules. */
import type { JSX } from 'preact';
import type { PennyState } from '../../games/penny.ts';
import type { PigState } from '../../games/pig.ts';
import type { RaceState } from '../../games/race.ts';
import type { State } from '../../games/state.ts';
import type { Step } from '../../match/match.ts';
import { describeState } from '../../match/narration.ts';
import { PennyBox } from './penny-box.tsx';
import { PigFace, PiggyBank } from './pieces.tsx';

interface BoardProps<S extends State = State> {
  readonly state: S;
  readonly names: readonly string[];
  /** The moves that led here, where they are known. */
  readonly steps?: readonly Step[];
  /** The state one move ago, if that move is to be animated. */
  readonly before?: State;
  /** The text form, where the usual sentences do not fit. */
  readonly label?: string;
}

/** Solitaire shows this many of its turns at a time. */
const TURNS_SHOWN = 5;
/** A hand draws at most this many of its pennies. */
const MOST_PENNIES_DRAWN = 24;
/** A longer name is set smaller in its hand, and may take two lines. */
const SHORT_NAME = 8;

const seatClass = (state: State, seat: number): string =>
  `seat-${seat}${seat === state.seat ? ' is-mover' : ''}`;

const share = (points: number, goal: number): string => `${Math.min(1, points / goal) * 100}%`;

/** Banked points as a solid bar, and the turn total at risk striped on top of them. */
export const Track = ({
  score,
  atRisk,
  goal,
}: {
  score: number;
  atRisk: number;
  goal: number;
}): JSX.Element => (
  <div class="track">
    <div class="course">
      <div class="at-risk" style={{ width: share(score + atRisk, goal) }}>
        <PigFace />
      </div>
      <div class="banked" style={{ width: share(score, goal) }} />
    </div>
  </div>
);

const RaceBoard = ({ state, names }: BoardProps<RaceState>): JSX.Element => (
  <>
    {state.scores.map((score, seat) => {
      const atRisk = seat === state.seat ? state.turnTotal : 0;
      return (
        <div key={seat} class={`lane ${seatClass(state, seat)}`}>
          <span class="name">{names[seat]}</span>
          <span class="figure">
            {score}
            {atRisk > 0 && <span class="extra"> +{atRisk}</span>}
          </span>
          <Track score={score} atRisk={atRisk} goal={state.goal} />
        </div>
      );
    })}
  </>
);

function Turns({ state, steps }: { state: PigState; steps: readonly Step[] }): JSX.Element {
  const ends = steps.filter(({ after }) => after.phase !== 'choose');
  const points = ends.map(
    ({ before, after }) => (after as PigState).score - (before as PigState).score,
  );
  const first = Math.max(0, Math.min(state.turn - TURNS_SHOWN + 1, state.turns - TURNS_SHOWN));
  const turns = Array.from(
    { length: Math.min(TURNS_SHOWN, state.turns) },
    (_, offset) => first + offset,
  );
  return (
    <div class="turns">
      {turns.map((turn) => (
        <div key={turn} class={turn === ends.length && state.phase !== 'over' ? 'is-mover' : ''}>
          <small>Turn {turn + 1}</small>
          <b>{points[turn] ?? '·'}</b>
        </div>
      ))}
    </div>
  );
}

const PigBoard = ({ state, steps }: BoardProps<PigState>): JSX.Element => (
  <>
    <div class="savings">
      <PiggyBank figure={state.score} />
      {state.phase !== 'over' && (
        <div class="stake">
          <b>+{state.turnTotal}</b> at risk
        </div>
      )}
    </div>
    {state.target !== undefined && (
      <div class="lane seat-0">
        <span class="name">Target {state.target}</span>
        <Track score={state.score} atRisk={state.turnTotal} goal={state.target} />
      </div>
    )}
    {steps && <Turns state={state} steps={steps} />}
  </>
);

const PennyBoard = ({ state, names, before }: BoardProps<PennyState>): JSX.Element => (
  <>
    <PennyBox slots={state.slots} box={state.box} before={before as PennyState | undefined} />
    <div class="hands">
      {state.hands.map((hand, seat) => (
        <div key={seat} class={`hand ${seatClass(state, seat)}`}>
          <span class={names[seat].length > SHORT_NAME ? 'name is-long' : 'name'}>
            {names[seat]}
          </span>
          <span class="pennies">
            {Array.from({ length: Math.min(hand, MOST_PENNIES_DRAWN) }, (_, penny) => (
              <i key={penny} />
            ))}
          </span>
          <span class="figure">{hand}</span>
        </div>
      ))}
    </div>
  </>
);

/** The table, with its text form for those who cannot see it. */
export function Board(props: BoardProps): JSX.Element {
  const { state, names } = props;
  return (
    <div class="felt" role="img" aria-label={props.label ?? describeState(state, names).join(' ')}>
      <div class={`board board-${state.game} seats-${names.length}`}>
        {state.game === 'pig' && <PigBoard {...props} state={state} />}
        {state.game === 'race' && <RaceBoard {...props} state={state} />}
        {state.game === 'penny' && <PennyBoard {...props} state={state} />}
      </div>
    </div>
  );
}
