import type { ReactNode } from 'react';
import { battleForm } from '../../commands/battle-form.ts';
import type { BattleReport, SideReport } from '../../roster/report.ts';
import { type CampaignState, currentRules } from '../../roster/state.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { Count } from '../controls/stepper.tsx';
import { attempt } from '../shell/notices.tsx';
import { finishedReport, withSide } from './draft-report.ts';
import { SideForm } from './side-form.tsx';

interface BattleFormProps {
  /** The campaign just before the battle. */
  state: CampaignState;
  report: BattleReport;
  onChange(report: BattleReport): void;
  action: string;
  onDone(report: BattleReport): unknown;
}

export function BattleForm({ state, report, onChange, action, onDone }: BattleFormProps): ReactNode {
  const { sides } = report;
  const form = battleForm(currentRules(state));
  const playing = state.warbands.filter(({ withdrawn }) => !withdrawn);
  const picked = sides.flatMap((side) =>
    playing.filter(({ name }) => name === side.warband).map((warband) => ({ side, warband })),
  );
  const outsider = sides.find(({ warband }) => warband === undefined);
  const opponent = typeof outsider?.opponent === 'string' ? { name: outsider.opponent } : outsider?.opponent;
  const replace = (old: SideReport | undefined, added: SideReport[]): void =>
    onChange({ ...report, sides: [...sides.filter((side) => side !== old), ...added] });

  return (
    <Form long onSubmit={() => attempt(() => onDone(finishedReport(state, report)))}>
      <fieldset>
        <legend>Who fought?</legend>
        <div className="chips">
          {playing.map(({ id, name }) => {
            const side = sides.find(({ warband }) => warband === name);
            return (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={!!side}
                  onChange={() => replace(side, side ? [] : [{ warband: name }])}
                />
                {name}
              </label>
            );
          })}
        </div>
      </fieldset>
      <div className="pair always">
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
      {(picked.length === 1 || outsider) && (
        <TextField
          label="Opponent from outside the campaign"
          placeholder="Optional"
          value={opponent?.name ?? ''}
          onChange={(name) => replace(outsider, name.trim() ? [{ opponent: { ...opponent, name } }] : [])}
        />
      )}
      {form.outsiderValue && (picked.length === 1 || outsider) && (
        <Count
          label="What the opponent's force was worth"
          hint="These rules help whoever is behind"
          value={opponent?.value ?? 0}
          onChange={(value) =>
            replace(outsider, [{ opponent: { name: 'An outsider', ...opponent, value: value || undefined } }])
          }
        />
      )}
      <div className="sides">
        {picked.map(({ side, warband }) => (
          <SideForm
            key={warband.id}
            form={form}
            warband={warband}
            side={side}
            onChange={(changed) => onChange(withSide(report, side, changed))}
          />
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
