// How a study's trials are played, and how many.
import type { ReactNode } from 'preact/compat';
import { MOST_LISTS } from '../../../balance/setting.ts';
import { hasProfiles } from '../../../games/battles.ts';
import { BUYERS, USUAL_BUYER } from '../../../roster/advice.ts';
import { MODELS } from '../../../simulation/plan/job.ts';
import { DEFAULTS, SIMULATION_LIMITS } from '../../../simulation/plan/spec.ts';
import { written } from '../../../simulation/report/figures.ts';
import { capital } from '../../../text/words.ts';
import { ListField, SelectField, TextField } from '../../controls/fields.tsx';
import { Segmented } from '../../controls/segmented.tsx';
import { Count } from '../../controls/stepper.tsx';
import type { PartProps } from './part.ts';
import { ScenarioField, TacticField } from './table-fields.tsx';

const TRIALS = [20, 200, 500, 2000, 20_000, 200_000];

const MODEL_WORDS = {
  rates: ['From rates', 'Quick, but blind to what a unit, weapon or skill does in battle.'],
  table: ['On a table', 'Bots play out every move and roll. It takes several times as long.'],
};

export function Trials({ setup: { bench, rules, campaign, isSeasons, isOnTable }, change }: PartProps): ReactNode {
  return (
    <section className="card stack">
      <h2>Battles</h2>
      {isSeasons && (
        <div className="stack tight">
          <Segmented
            label="Battle model"
            options={MODELS}
            value={bench.model}
            show={(model) => MODEL_WORDS[model][0]}
            onChange={(model) => change({ model })}
          />
          <small>{MODEL_WORDS[bench.model][1]}</small>
        </div>
      )}
      <Count
        label="Battles each"
        hint={isSeasons && campaign ? 'With those already played' : 'In a season'}
        min={1}
        max={SIMULATION_LIMITS.battles}
        value={bench.battles}
        onChange={(battles) => change({ battles })}
      />
      {!isSeasons && !campaign && (
        <Count
          label="Lists for each faction"
          min={1}
          max={MOST_LISTS}
          value={bench.lists}
          onChange={(lists) => change({ lists })}
        />
      )}
      <SelectField
        label="Trials"
        options={TRIALS.map((count) => [String(count), written(count, 0)])}
        value={String(bench.trials)}
        onChange={(count) => change({ trials: Number(count) })}
      />
      <details>
        <summary>More settings{bench.set.length > 0 && ` (${bench.set.join(', ')})`}</summary>
        <div className="stack">
          {isOnTable && hasProfiles(rules) && (
            <>
              <ScenarioField rules={rules} value={bench.scenario} onChange={(scenario) => change({ scenario })} />
              <TacticField label="Tactics" value={bench.tactics} onChange={(tactics) => change({ tactics })} />
            </>
          )}
          {isSeasons && (
            <SelectField
              label="Buyer"
              options={BUYERS.map((name) => [name === USUAL_BUYER ? '' : name, capital(name)])}
              value={bench.buyer}
              onChange={(buyer) => change({ buyer })}
            />
          )}
          <TextField
            label="Seed"
            placeholder={DEFAULTS.seed}
            value={bench.seed}
            onChange={(seed) => change({ seed })}
          />
          <ListField label="Set by path" value={bench.set} onChange={(set) => change({ set: [...set] })} />
          <small>Any rule, rate or profile, as in drawChance=0.2 or profiles.units.Yeoman.ranged=1.</small>
        </div>
      </details>
    </section>
  );
}
