import type { ReactNode } from 'preact/compat';
import { BUILT_IN } from '../../games/index.ts';
import { RULESET_NAMES, resolveRuleset } from '../../games/resolve.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { LIMITS } from '../../validation/limits.ts';
import { at } from '../../validation/refusal.ts';
import { FileDrop } from '../controls/file-drop.tsx';
import { notify } from '../shell/notices.tsx';
import { bytesOf } from '../storage/files.ts';

export async function readRules(file: File): Promise<Ruleset> {
  const [{ readDocument }, bytes] = await Promise.all([
    import('../../exchange/document.ts'),
    bytesOf(file, LIMITS.fileBytes),
  ]);
  const warn = (warning: string): void => notify('warning', [`${file.name}: ${warning}`]);
  return at(file.name, () => resolveRuleset(readDocument(bytes, warn)));
}

interface RulesetPickerProps {
  /** A built-in ruleset's name, or house rules from a file. */
  value: string | Ruleset | null;
  onChange(value: string | Ruleset): void;
}

export function RulesetPicker({ value, onChange }: RulesetPickerProps): ReactNode {
  return (
    <fieldset className="stack tight">
      <legend>Rules</legend>
      {[...RULESET_NAMES, ...(typeof value === 'string' || !value ? [] : [value])].map((rules) => (
        <label className="check boxed" key={typeof rules === 'string' ? rules : 'file'}>
          <input type="radio" name="ruleset" checked={rules === value} onChange={() => onChange(rules)} />
          <span className="named">
            <strong>{typeof rules === 'string' ? rules : rules.name}</strong>
            <small>{(typeof rules === 'string' ? BUILT_IN[rules] : rules)?.about}</small>
          </span>
        </label>
      ))}
      <FileDrop
        label="Use a house-rule file"
        hint="YAML or JSON: changes to one of these, or a game of your own"
        onFile={async (file) => onChange(await readRules(file))}
      />
    </fieldset>
  );
}
