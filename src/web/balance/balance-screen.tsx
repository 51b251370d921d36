import { type ReactNode, useEffect, useRef, useState } from 'react';
import { starterFactions } from '../../commands/starters.ts';
import { hasProfiles } from '../../games/battles.ts';
import { changeRules } from '../../games/resolve.ts';
import { Campaign } from '../../history/campaign.ts';
import { MemoryStore } from '../../history/log/store.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { DEFAULTS, SIMULATION_LIMITS } from '../../simulation/plan/spec.ts';
import type { Progress } from '../../simulation/run/runner.ts';
import { simulate } from '../../simulation/simulate.ts';
import { sameData } from '../../validation/data.ts';
import { Form, SelectField } from '../controls/fields.tsx';
import { FileDrop } from '../controls/file-drop.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { Count } from '../controls/stepper.tsx';
import { attempt } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { readRules } from '../start/ruleset-picker.tsx';
import { Results, type Study } from './results.tsx';
import { type RuleChanges, RuleForm } from './rule-form.tsx';
import { inWebWorkers } from './workers.ts';

const TRIALS = [200, DEFAULTS.trials, 20_000, 200_000];
const FORECAST = 'This campaign';
const RATES = 'From rates';
const TABLE = 'On a table';
const STARTERS = 'Starter warbands';

// By campaign, so that the findings are still there on the way back from a trial.
const studies = new Map<string, Study>();

function changedRules(rules: Ruleset, changes: RuleChanges): Ruleset | undefined {
  const changed = changeRules(rules, changes);
  return sameData(changed, rules) ? undefined : changeRules(changed, { name: 'Your changes' });
}

export default function BalanceScreen(): ReactNode {
  const { campaign, listing } = useTable();
  const { rules } = campaign;
  const playing = campaign.position().state.warbands.filter(({ withdrawn }) => !withdrawn);
  const starters = starterFactions(rules);
  const [changes, setChanges] = useState<RuleChanges>({});
  const [houseRules, setHouseRules] = useState<Ruleset>();
  const [field, setField] = useState<string>(playing.length > 1 ? FORECAST : STARTERS);
  const [battles, setBattles] = useState(Math.max(DEFAULTS.battles, ...playing.map(({ games }) => games + 1)));
  const [trials, setTrials] = useState<number>(DEFAULTS.trials);
  const [fought, setFought] = useState<string>(RATES);
  const [progress, setProgress] = useState<Progress>();
  const [study, setStudy] = useState(studies.get(listing.key));
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const run = async (): Promise<void> => {
    if (progress) return;
    const rival = houseRules ?? changedRules(rules, changes);
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress({ trials: 0, of: trials });
    try {
      // A copy, so that a trial opened later starts from the same place even if play has moved on.
      const from = field === FORECAST ? await Campaign.open(new MemoryStore(await campaign.store.read())) : undefined;
      const spec = from ? { battles, trials } : { battles, trials, ruleset: rules, warbands: starters };
      const plan = { from, compare: rival ? [rival] : [], model: fought === TABLE ? ('table' as const) : undefined };
      const result = await simulate(spec, { ...plan, runner: inWebWorkers, onProgress: setProgress, signal });
      studies.set(listing.key, { spec, plan, result });
      setStudy(studies.get(listing.key));
    } catch (error) {
      // Cancelled before the first trial was in: there is nothing to show, and nothing wrong.
      if (!signal.aborted) throw error;
    } finally {
      setProgress(undefined);
    }
  };

  return (
    <div className="stack">
      <h1>Balance</h1>
      <Form onSubmit={() => attempt(run)}>
        <p className="muted">Change a rule, and see what it does over many simulated seasons.</p>
        <section className="card stack">
          <h2>Rules to try</h2>
          {houseRules ? (
            <div className="line">
              <strong>{houseRules.name}</strong>
              <button type="button" onClick={() => setHouseRules(undefined)}>
                Remove
              </button>
            </div>
          ) : (
            <RuleForm rules={rules} changes={changes} onChange={setChanges} />
          )}
          <FileDrop
            label="Or try a house-rule file"
            hint="It is compared with this campaign's rules"
            onFile={async (file) => setHouseRules(await readRules(file))}
          />
        </section>
        <section className="card stack">
          <h2>Seasons to play</h2>
          <div className="settings">
            <Segmented label="Warbands" options={[FORECAST, STARTERS]} value={field} onChange={setField} />
            {hasProfiles(rules) && (
              <Segmented label="Battles" options={[RATES, TABLE]} value={fought} onChange={setFought} />
            )}
            <Count
              label="Battles each"
              hint={field === FORECAST && 'With those already played'}
              min={1}
              max={SIMULATION_LIMITS.battles}
              value={battles}
              onChange={setBattles}
            />
            <SelectField
              label="Trials"
              options={TRIALS.map((count) => [String(count), count.toLocaleString('en-GB')])}
              value={String(trials)}
              onChange={(count) => setTrials(Number(count))}
            />
          </div>
        </section>
        <div className="dock">
          {progress ? (
            <>
              <label className="named">
                {progress.trials.toLocaleString('en-GB')} of {progress.of.toLocaleString('en-GB')} trials
                <progress value={progress.trials} max={progress.of} />
              </label>
              <button type="button" className="large" onClick={() => running.current?.abort()}>
                Cancel
              </button>
            </>
          ) : (
            <button type="submit" className="primary">
              Simulate
            </button>
          )}
        </div>
      </Form>
      {study && !progress && <Results study={study} />}
    </div>
  );
}
