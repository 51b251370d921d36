import { type ReactNode, useState } from 'preact/compat';
import type { RoundOptions } from '../../commands/round.ts';
import { SYSTEMS } from '../../league/pairing.ts';
import { byId } from '../../roster/state.ts';
import { type RoundView, roundOf, SYSTEM_WORDS } from '../../views/round.ts';
import { Dialog } from '../controls/dialog.tsx';
import { SelectField } from '../controls/fields.tsx';
import { Cautions } from '../controls/lines.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { useDraft } from '../shell/drafts.ts';
import { faultText } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { Fixtures } from './fixtures.tsx';

/** No warband's id starts with a space. */
const [ANY, BYE, OUT] = ['', ' bye', ' out'];

interface PairingProps {
  command: 'pairRound' | 'changeRound';
  /** The round that is changed, or the one before the new one. */
  shown: RoundView;
  onClose(): void;
}

/** Shows the round that would be written, and lets any warband's place in it be set by hand. */
export function PairingDialog({ command, shown, onClose }: PairingProps): ReactNode {
  const { campaign, run } = useTable();
  const round = shown.round + Number(command === 'pairRound');
  const form = useDraft(`${command}:${round}`, { system: shown.system, wishes: [] as [string, string][] });
  const [unfolded] = useState(command === 'changeRound' || form.value.wishes.length > 0);
  const playing = campaign.position().state.warbands.filter(({ withdrawn }) => !withdrawn);
  const nameOf = (id: string): string => byId(playing, id)?.name ?? id;
  const { system } = form.value;
  const wishes = form.value.wishes.filter((pair) => pair.every((id) => byId(playing, id) || id === BYE || id === OUT));
  const those = (wanted: string): string[] => wishes.flatMap(([id, wish]) => (wish === wanted ? nameOf(id) : []));
  const options: RoundOptions = {
    round,
    system,
    pairings: wishes.filter(([, wish]) => byId(playing, wish)).map((pair) => pair.map(nameOf)),
    bye: those(BYE)[0],
    sitOut: those(OUT),
  };
  const save = async (): Promise<void> => {
    if (!(await run((open) => open[command](options)))) return;
    form.discard();
    onClose();
  };
  const wish = (id: string, place: string): void => {
    const others = wishes.filter((pair) => !pair.includes(id) && (place === OUT || !pair.includes(place)));
    form.change({ wishes: place === ANY ? others : [...others, [id, place]] });
  };
  const draft = campaign.draft();
  let fault: string | undefined;
  try {
    draft[command](options);
  } catch (error) {
    fault = faultText(error);
  }
  // To change nothing is refused, but the dialog should open on the round and not on a complaint.
  const unchanged = command === 'changeRound' && wishes.length === 0 && system === shown.system;
  const action = command === 'pairRound' ? `Pair round ${round}` : `Change round ${round}`;
  return (
    <Dialog title={action} onClose={onClose}>
      <Segmented
        label="System"
        options={SYSTEMS}
        value={system}
        onChange={(system) => form.change({ system })}
        show={(each) => SYSTEM_WORDS[each]}
      />
      {fault && !unchanged ? <p className="caution">{fault}</p> : <Fixtures round={roundOf(draft.position, round)} />}
      <Cautions lines={draft.warnings} />
      <details open={unfolded}>
        <summary>Set by hand</summary>
        {playing.map(({ id, name }) => (
          <SelectField
            key={id}
            label={name}
            options={[
              [ANY, 'As paired'],
              ...playing
                .filter((other) => other.id !== id)
                .map((other): [string, string] => [other.id, `Plays ${other.name}`]),
              [BYE, 'Has the bye'],
              [OUT, 'Sits out'],
            ]}
            value={wishes.find((pair) => pair.includes(id))?.find((each) => each !== id) ?? ANY}
            onChange={(place) => wish(id, place)}
          />
        ))}
      </details>
      <div className="dialog-foot">
        <button type="button" className="primary" disabled={fault !== undefined} onClick={save}>
          Save the pairings
        </button>
      </div>
    </Dialog>
  );
}
