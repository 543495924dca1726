import { useEffect, useRef } from 'preact/hooks';
import { preference } from '../keep/preferences.ts';

/** Runs an action when its key is pressed: once, however long the key is held. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isElsewhere = (event.target as Element).closest?.('dialog, select, input[type=text]');
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      const action = latest.current[event.key.toLowerCase()];
      if (!action || isElsewhere || isChord || preference('keys') === 'off') return;
      event.preventDefault();
      if (!event.repeat) action();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
