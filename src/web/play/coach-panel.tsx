import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeAdvice, describeProspect } from '../../coach/explain.ts';
import { positionOf } from '../../games/position.ts';
import { isRollOff } from '../../games/state.ts';
import { isPerson } from '../../match/seats.ts';
import { AdviceView } from '../board/advice.tsx';
import { askEngine, proxy } from '../engine/engine.ts';
import { useJob } from '../shell/job.ts';
import { Waiting } from '../shell/page.tsx';
import type { LiveGame } from './live-game.ts';

/** What the coach says of the position now. A decision is stored as assisted before it is shown. */
export function CoachPanel({
  game,
  say,
}: {
  game: LiveGame;
  say: (text: string) => void;
}): JSX.Element {
  const { state, settings, mover, moves } = game.view.match;
  const position = positionOf(state);
  const isDecision = state.phase === 'choose';
  const isForPerson = isPerson(mover) || !settings.seats.some(isPerson);
  const job = useJob(moves.join(), async ({ onProgress, signal }) => {
    // Asking during the roll-off gets the solving done before the first decision needs it.
    const advice = await askEngine((engine) =>
      engine.advise(position, settings, proxy(onProgress)),
    );
    if (isDecision && isPerson(mover) && !signal.aborted) await game.markAssisted();
    return advice;
  });
  const advice = job.value;
  const spoken =
    advice && isDecision && isForPerson ? describeAdvice(position, advice).join(' ') : undefined;
  useEffect(() => {
    if (spoken) say(spoken);
  }, [spoken, say]);

  function content(): JSX.Element | null {
    if (job.error) return <p>{job.error}</p>;
    if (!advice) return job.progress === undefined ? null : <Waiting job={job} label="Solving" />;
    if (isRollOff(state)) return <p>The coach speaks once the starter is known.</p>;
    if (!isForPerson) return <p>The coach waits for the computer.</p>;
    return isDecision ? (
      <AdviceView position={position} advice={advice} />
    ) : (
      <p>{describeProspect(position, advice)}</p>
    );
  }
  return (
    <section class={job.error ? 'coach is-brief' : 'coach'} aria-label="Coach">
      {content()}
    </section>
  );
}
