import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';

/** Older lines stay for a while, so that a slow reader is not cut off. */
const LINES_KEPT = 6;

/** A region that screen readers speak, and the way to say something. Each line is a new element, so a repeat is heard too. */
export function useAnnouncer(): [region: JSX.Element, say: (text: string) => void] {
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const say = useCallback(
    (text: string) =>
      setLines((said) => [...said.slice(1 - LINES_KEPT), { id: (said.at(-1)?.id ?? 0) + 1, text }]),
    [],
  );
  const region = (
    <div
      class="unseen"
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label="Announcements"
    >
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
  return [region, say];
}
