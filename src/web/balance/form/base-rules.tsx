import { type ReactNode, use } from 'preact/compat';
import { hasProfiles } from '../../../games/battles.ts';
import { TABLE_RULESET } from '../../../games/index.ts';
import { RULESET_NAMES } from '../../../games/resolve.ts';
import { SelectField } from '../../controls/fields.tsx';
import { FileDrop } from '../../controls/file-drop.tsx';
import { TableContext } from '../../shell/table.ts';
import { readRules } from '../../start/ruleset-picker.tsx';
import { type PartProps, underRules } from './part.ts';

const [CAMPAIGN, FILE] = ['the campaign', 'a file'];

export function BaseRules({ setup: { bench, rules, isOnTable }, change }: PartProps): ReactNode {
  const campaign = use(TableContext)?.campaign;
  const value = bench.rules === null ? CAMPAIGN : typeof bench.rules === 'string' ? bench.rules : FILE;
  const options: (string | [string, string])[] = [...RULESET_NAMES];
  if (campaign) options.unshift([CAMPAIGN, `This campaign's: ${campaign.rules.name}`]);
  if (value === FILE) options.push([FILE, rules.name]);
  return (
    <section className="card stack tight">
      <SelectField
        label="Rules to start from"
        options={options}
        value={value}
        onChange={(picked) => change(underRules(picked === CAMPAIGN ? null : picked))}
      />
      {isOnTable && !hasProfiles(rules) && (
        <div className="caution stack tight">
          <p>{rules.name} has no unit profiles, so its battles cannot be played on a table.</p>
          <button type="button" onClick={() => change(underRules(TABLE_RULESET))}>
            Start from {TABLE_RULESET}
          </button>
        </div>
      )}
      <details>
        <summary>Start from your own rules</summary>
        <FileDrop
          label="Start from a file"
          hint="House rules, with any steps of their own, or a whole game"
          onFile={async (file) => change(underRules(await readRules(file)))}
        />
      </details>
    </section>
  );
}
