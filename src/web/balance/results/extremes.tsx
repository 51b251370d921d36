import { type ReactNode, useState } from 'preact/compat';
import { Campaign } from '../../../history/campaign.ts';
import { MemoryStore } from '../../../history/log/store.ts';
import { valueText } from '../../../simulation/report/figures.ts';
import { liveMetrics, type SimulationResult } from '../../../simulation/result.ts';
import { type MetricName, metricLabel } from '../../../simulation/statistics/metrics.ts';
import { trialCampaign } from '../../../simulation/trial-campaign.ts';
import { SelectField } from '../../controls/fields.tsx';
import { useStart } from '../../start/use-start.ts';
import { logOf, type Study } from '../../storage/studies.ts';
import { BUILD } from '../run/running.ts';

export function Extremes({ study, result }: { study: Study; result: SimulationResult }): ReactNode {
  const names = liveMetrics(result, ...result.variants);
  const [name, setName] = useState(names[0] ?? 'wins');
  const [variant, setVariant] = useState(0);
  const { busy, start } = useStart();
  const labels = ['Baseline', ...result.variants.map(({ label }) => label)];
  const extremes = (result.variants[variant - 1] ?? result).metrics[name]?.extremes;
  const replayed = async (trial: number): Promise<Campaign> => {
    const log = await logOf(study.id);
    const from = log && (await Campaign.open(new MemoryStore(log)));
    return trialCampaign({ warbands: study.order.warbands }, { ...study.order.options, from, trial, variant });
  };
  if (study.build !== BUILD)
    return (
      <p>Another version of the app played this study, so its trials may fall differently now. Run it again first.</p>
    );
  return (
    <div className="stack">
      <p className="muted">Any trial can be read as a campaign of its own, roll by roll.</p>
      <div className="pair">
        <SelectField
          label="By"
          options={names.map((each) => [each, metricLabel(each)])}
          value={name}
          onChange={(picked) => setName(picked as MetricName)}
        />
        {labels.length > 1 && (
          <SelectField
            label="Under"
            options={labels.map((label, i) => [String(i), label])}
            value={String(variant)}
            onChange={(picked) => setVariant(Number(picked))}
          />
        )}
      </div>
      <div className="pair">
        {(['highest', 'lowest'] as const).flatMap((end) =>
          extremes?.[end].slice(0, 1).map(({ trial, value }) => (
            <button
              type="button"
              key={end}
              disabled={busy}
              onClick={() => start(`Trial ${trial} (${labels[variant]})`, () => replayed(trial))}
            >
              The {end}: {valueText(value)}, in trial {trial}
            </button>
          )),
        )}
      </div>
    </div>
  );
}
