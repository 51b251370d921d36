import type { ReactNode } from 'react';
import type { Ruleset, Sections } from '../../rules/schema.ts';
import { Count } from '../controls/stepper.tsx';

type Coded = Exclude<keyof Sections, 'steps'>;
type Knob = { [S in Coded]: [step: S, setting: keyof Sections[S], label: string] }[Coded];

/** The settings that clubs argue about most. A house-rule file reaches all the rest. */
const KNOBS: readonly Knob[] = [
  ['improve', 'keep', 'Improvement dice kept'],
  ['scavenge', 'baseDice', 'Base scavenging dice'],
  ['scavenge', 'dicePerSingle', 'Scavenging dice per single'],
  ['injuries', 'scarLimit', 'Scars that end a career'],
  ['experience', 'survived', 'XP for surviving'],
  ['experience', 'deeds', 'XP for a deed'],
  ['promote', 'target', 'Lowest face that promotes'],
  ['promote', 'baseDice', 'Base promotion dice'],
  ['promote', 'winDice', 'Promotion dice for a win'],
  ['promote', 'maxElites', 'Most ELITEs'],
  ['explore', 'lootPerPoint', 'Loot per exploration point'],
  ['explore', 'winnerRerolls', "Winner's exploration rerolls"],
];

/** Changed settings by step, as a house rule states them. */
export type RuleChanges = Partial<Record<Coded, Record<string, number>>>;

interface RuleFormProps {
  rules: Ruleset;
  changes: RuleChanges;
  onChange(changes: RuleChanges): void;
}

export function RuleForm({ rules, changes, onChange }: RuleFormProps): ReactNode {
  return (
    <div className="settings">
      {KNOBS.map(([step, setting, label]) => {
        const now: unknown = Reflect.get(rules[step] ?? {}, setting);
        if (!rules.sequence.includes(step) || typeof now !== 'number') return null;
        const value = changes[step]?.[setting] ?? now;
        return (
          <div key={label} className={value === now ? '' : 'changed'}>
            <Count
              label={label}
              hint={value !== now && `Changed from ${now}`}
              value={value}
              onChange={(number) => onChange({ ...changes, [step]: { ...changes[step], [setting]: number } })}
            />
          </div>
        );
      })}
    </div>
  );
}
