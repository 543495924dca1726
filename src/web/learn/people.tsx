/** What statistics and drills share: the saved records, and a way to pick one person's. */
import type { JSX } from 'preact';
import { type MatchRecord, peopleOf } from '../../match/record.ts';
import { loadHistory } from '../keep/games.ts';
import { SelectField } from '../shell/controls.tsx';
import { useJob } from '../shell/job.ts';

/** Every record kept in this browser. */
export const loadRecords = async (): Promise<MatchRecord[]> =>
  (await loadHistory()).games.map(({ record }) => record);

/** A list of everyone who has played, where there is more than one. */
export function PersonPicker({
  player,
  onChange,
}: {
  player: string | undefined;
  onChange: (player: string) => void;
}): JSX.Element | null {
  const { value: names = [] } = useJob('people', async () => peopleOf(await loadRecords()));
  if (names.length < 2) return null;
  return (
    <div class="row picker">
      <SelectField
        label="Player"
        value={player ?? ''}
        options={[['', 'Everyone'], ...names.map((name) => [name])]}
        onChange={onChange}
      />
    </div>
  );
}
