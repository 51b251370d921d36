import type { ReactNode } from 'preact/compat';
import { battleForm } from '../../commands/battle-form.ts';
import type { BattleReport, SideReport } from '../../roster/report.ts';
import { type CampaignState, currentRules } from '../../roster/state.ts';
import { cleanText } from '../../text/names.ts';
import { Check, Form, TextField } from '../controls/fields.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { Count } from '../controls/stepper.tsx';
import type { Draft } from '../shell/drafts.ts';
import { attempt } from '../shell/notices.tsx';
import { filingFor, finishedReport, withSide } from './draft-report.ts';
import { byIds, byNames, type Rival, rivalsOf } from './report-ids.ts';
import { SideForm } from './side-form.tsx';

interface BattleFormProps {
  /** The campaign just before the battle. */
  state: CampaignState;
  /** The report so far, by ids. */
  draft: Draft<BattleReport>;
  action: string;
  /** For a player in a shared campaign, the only warbands whose side they may fill in. */
  own?: readonly string[];
  onDone(report: BattleReport): unknown;
}

/** No warband's name is empty. */
const EVERY_SIDE = '';

export function BattleForm({ state, draft, action, own, onDone }: BattleFormProps): ReactNode {
  const report = byNames(state, draft.value);
  const onChange = (changed: BattleReport): void => draft.set(byIds(state, changed));
  const { sides } = report;
  const form = battleForm(currentRules(state));
  const playing = state.warbands.filter(({ withdrawn }) => !withdrawn);
  const picked = sides.flatMap((side) =>
    playing.filter(({ name }) => name === side.warband).map((warband) => ({ side, warband })),
  );
  const rivals = rivalsOf(report);
  const named = playing
    .map(({ name }) => name)
    .filter((name) => [...sides, ...rivals].some(({ warband }) => warband === name));
  const filer = rivals.length > 0 ? picked[0]?.warband.name : undefined;
  const toggle = (name: string): void => {
    const { sides: all, ...rest } = filingFor(report, undefined);
    const now = named.includes(name) ? all.filter(({ warband }) => warband !== name) : [...all, { warband: name }];
    // With other warbands it is no longer the battle that waited for this half.
    const ours = own?.find((each) => now.some(({ warband }) => warband === each));
    onChange(filingFor({ ...rest, id: undefined, sides: now }, ours ?? (name === filer ? undefined : filer)));
  };
  const outsider = sides.find(({ warband }) => warband === undefined);
  const opponent = typeof outsider?.opponent === 'string' ? { name: outsider.opponent } : outsider?.opponent;
  const replace = (old: SideReport | undefined, added: SideReport[]): void =>
    onChange({ ...report, sides: [...sides.filter((side) => side !== old), ...added] });
  const tell = (rival: Rival, told: Partial<Rival>): void =>
    onChange({ ...report, against: rivals.map((each) => (each === rival ? { ...each, ...told } : each)) });
  const mayShare = sides.length + rivals.length > 2 && picked.some(({ side }) => side.result === 'win');

  return (
    <Form long onSubmit={() => attempt(() => onDone(finishedReport(state, report)))}>
      <fieldset>
        <legend>Who fought?</legend>
        <div className="chips">
          {playing.map(({ id, name }) => (
            <label key={id}>
              <input type="checkbox" checked={named.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <div className="pair close">
        <TextField
          label="Scenario"
          placeholder="Optional"
          value={report.scenario ?? ''}
          onChange={(scenario) => onChange({ ...report, scenario })}
        />
        <TextField
          label="Date"
          type="date"
          value={report.date ?? ''}
          onChange={(date) => onChange({ ...report, date })}
        />
      </div>
      {(named.length === 1 || outsider) && (
        <TextField
          label="Opponent from outside the campaign"
          placeholder="Optional"
          value={opponent?.name ?? ''}
          onChange={(name) => replace(outsider, cleanText(name) ? [{ opponent: { ...opponent, name } }] : [])}
        />
      )}
      {form.outsiderValue && (named.length === 1 || outsider) && (
        <Count
          label="What the opponent's force was worth"
          hint="These rules help whoever is behind"
          value={opponent?.value ?? 0}
          onChange={(value) =>
            replace(outsider, [{ opponent: { name: 'An outsider', ...opponent, value: value || undefined } }])
          }
        />
      )}
      {named.length > 1 && !own && (
        <fieldset>
          <legend>Whose side are you filling in?</legend>
          <Segmented
            chips
            label="Whose side are you filling in?"
            options={[EVERY_SIDE, ...named]}
            value={filer ?? EVERY_SIDE}
            show={(name) => (name === EVERY_SIDE ? 'Every side' : `Only ${name}`)}
            onChange={(name) => onChange(filingFor(report, name || undefined))}
          />
        </fieldset>
      )}
      {filer && report.id === undefined && (
        <Check
          label="A rematch"
          hint="If these warbands have already met on this date"
          value={report.rematch ?? false}
          onChange={(rematch) => onChange({ ...report, rematch })}
        />
      )}
      {form.outsiderValue &&
        report.id === undefined &&
        rivals.map((rival) => (
          <Count
            key={rival.warband}
            label={`What ${rival.warband} fielded was worth`}
            hint="At 0, all who could fight are counted"
            value={rival.value ?? 0}
            onChange={(value) => tell(rival, { value: value || undefined })}
          />
        ))}
      <div className="sides">
        {picked.map(({ side, warband }) => (
          <SideForm
            key={warband.id}
            form={form}
            warband={warband}
            side={side}
            onChange={(changed) => onChange(withSide(report, side, changed))}
          >
            {mayShare &&
              rivals.map((rival) => (
                <Check
                  key={rival.warband}
                  label={`${rival.warband} shared the win`}
                  value={rival.result === 'win'}
                  onChange={(shared) => tell(rival, { result: shared ? 'win' : undefined })}
                />
              ))}
          </SideForm>
        ))}
      </div>
      <div className="dock">
        <button type="submit" className="primary">
          {action}
        </button>
      </div>
    </Form>
  );
}
