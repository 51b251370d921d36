import type { ReactNode } from 'preact/compat';
import { RULESET_NAMES } from '../../../games/resolve.ts';
import { FileDrop } from '../../controls/file-drop.tsx';
import { Lines } from '../../controls/lines.tsx';
import { Count } from '../../controls/stepper.tsx';
import { readRules } from '../../start/ruleset-picker.tsx';
import { knobsOf } from './knobs.ts';
import { type PartProps, underRules } from './part.ts';
import { changeLines, editionCautions } from './rule-changes.ts';

export function TriedRules({ setup: { bench, rules }, change }: PartProps): ReactNode {
  const { tried, knobs } = bench;
  const [caution] = editionCautions(rules, tried);
  return (
    <section className="card stack">
      <h2>Rules to try</h2>
      {tried ? (
        <>
          <div className="line">
            <strong>{tried.name}</strong>
            <button type="button" onClick={() => change({ tried: null })}>
              Remove
            </button>
          </div>
          {caution && (
            <div className="caution stack tight">
              <p>{caution}</p>
              {RULESET_NAMES.includes(tried.edition) && (
                <button type="button" onClick={() => change(underRules(tried.edition))}>
                  Start from {tried.edition}
                </button>
              )}
            </div>
          )}
          <Lines lines={changeLines(rules, tried)} />
        </>
      ) : (
        <>
          <div className="settings">
            {knobsOf(rules).map(({ path, label, now }) => {
              const value = knobs[path] ?? now;
              return (
                <div key={path} className={value === now ? '' : 'changed'}>
                  <Count
                    label={label}
                    hint={value !== now && `Changed from ${now}`}
                    value={value}
                    onChange={(number) => change({ knobs: { ...knobs, [path]: number } })}
                  />
                </div>
              );
            })}
          </div>
          <FileDrop
            label="Or try a house-rule file"
            hint="It may change any rule, and add steps of its own"
            onFile={async (file) => change({ tried: await readRules(file) })}
          />
        </>
      )}
    </section>
  );
}
