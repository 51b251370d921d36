import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { type ReactNode, useMemo, useState } from 'preact/compat';
import { warbandsOf } from '../../engine/inputs.ts';
import type { Entry } from '../../engine/position.ts';
import { byId } from '../../roster/state.ts';
import { capital } from '../../text/words.ts';
import { inputText, Names } from '../../views/narrate.ts';
import { Segmented } from '../controls/segmented.tsx';
import { Sheet } from '../rosters/sheet.tsx';
import { useSettled } from '../shell/drawing.ts';
import { useTable } from '../shell/table.ts';

/** Follows the warband that the entry is about, unless the player picks one. */
function RostersAfter({ entry }: { entry: Entry }): ReactNode {
  const { campaign } = useTable();
  const [picked, setPicked] = useState<string>();
  // For a moment after an undo, the entry may lie past the end of the line.
  const warbands = useMemo(
    () => campaign.roster({ at: Math.min(entry.n, campaign.length) }).warbands,
    [campaign, entry],
  );
  const warband = byId(warbands, picked) ?? byId(warbands, warbandsOf(entry.input)[0]) ?? warbands[0];
  if (!warband) return null;
  return (
    <section className="stack" aria-label={`Rosters after entry ${entry.n}`}>
      <Segmented
        strip
        label="Warband"
        options={warbands.map(({ id }) => id)}
        value={warband.id}
        show={(id) => byId(warbands, id)?.name}
        onChange={setPicked}
      />
      <Sheet warband={warband} />
    </section>
  );
}

export function RostersThen({ entry, onPick }: { entry: Entry; onPick(n: number): void }): ReactNode {
  const { campaign } = useTable();
  const { length } = campaign;
  const { n, input } = entry;
  const settled = useSettled<Entry | null>(entry, null);
  return (
    <div className="stack">
      <div className="card scrubber">
        <button type="button" data-again aria-label="Previous entry" disabled={n <= 1} onClick={() => onPick(n - 1)}>
          <ChevronLeft />
        </button>
        <label>
          <strong>
            After entry {n} of {length}
          </strong>
          <input
            type="range"
            min={1}
            max={length}
            value={n}
            onChange={({ currentTarget }) => onPick(+currentTarget.value)}
          />
        </label>
        <button type="button" data-again aria-label="Next entry" disabled={n >= length} onClick={() => onPick(n + 1)}>
          <ChevronRight />
        </button>
        <small>{capital(inputText(input, new Names(campaign.position().state)))}</small>
      </div>
      {settled && <RostersAfter entry={settled} />}
    </div>
  );
}
