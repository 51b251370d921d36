// How battles are played on the table. An empty value is the usual one.
import type { ReactNode } from 'preact/compat';
import { tableGame } from '../../../battle/table/game.ts';
import { everyScenario } from '../../../battle/table/scenarios.ts';
import { TACTICS } from '../../../battle/table/tactics/index.ts';
import type { Ruleset } from '../../../rules/schema.ts';
import { capital } from '../../../text/words.ts';
import { SelectField } from '../../controls/fields.tsx';

interface Field {
  value: string;
  onChange(value: string): void;
}

export function ScenarioField({ rules, ...field }: Field & { rules: Ruleset }): ReactNode {
  const names = everyScenario(tableGame(rules).scenarios).map(({ name }) => name);
  return <SelectField label="Scenario" options={[['', 'Those open to the game'], ...names]} {...field} />;
}

export function TacticField(field: Field & { label: string }): ReactNode {
  const options = Object.keys(TACTICS).map((name): [string, string] => [
    name === 'balanced' ? '' : name,
    capital(name),
  ]);
  return <SelectField options={options} {...field} />;
}
