import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { omissionLines } from '../../battle/table/not-modelled.ts';
import type { PlanOptions } from '../../simulation/plan/plan.ts';
import type { SimulationSpec } from '../../simulation/plan/spec.ts';
import { chartsOf } from '../../simulation/report/charts.ts';
import { estimateText, valueText } from '../../simulation/report/figures.ts';
import type { SimulationResult } from '../../simulation/result.ts';
import { liveMetrics } from '../../simulation/result.ts';
import type { MetricName } from '../../simulation/statistics/metrics.ts';
import { metricLabel } from '../../simulation/statistics/metrics.ts';
import { trialCampaign } from '../../simulation/trial-campaign.ts';
import { must } from '../../validation/refusal.ts';
import { SelectField } from '../controls/fields.tsx';
import { Lines } from '../controls/lines.tsx';
import { useStart } from '../start/use-start.ts';

/** A simulation's result, with what is needed to play any of its trials again. */
export interface Study {
  spec: SimulationSpec;
  plan: PlanOptions;
  result: SimulationResult;
}

function Summary({ result }: { result: SimulationResult }): ReactNode {
  const [variant] = result.variants;
  return (
    <section className="card stack tight">
      <h3>Per warband, per season</h3>
      <table className="estimates">
        <thead>
          <tr>
            <th scope="col">Measure</th>
            <th scope="col">Now</th>
            {variant && <th scope="col">Difference</th>}
          </tr>
        </thead>
        <tbody>
          {liveMetrics(result, ...result.variants).map((name) => {
            const difference = variant?.differences.metrics[name];
            return (
              <tr key={name}>
                <th scope="row">{metricLabel(name)}</th>
                <td>{estimateText(result.metrics[name])}</td>
                {difference && (
                  <td>
                    {difference.withinNoise ? (
                      <small>within noise</small>
                    ) : (
                      <strong>{estimateText(difference, 'number', true)}</strong>
                    )}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <small>
        ± is a 95% interval.{' '}
        {result.notModelled
          ? 'Battles are played out by bots, which are not players.'
          : 'Battles are drawn from a simple model, whose rates are assumptions.'}
      </small>
      {result.notModelled && (
        <details>
          <summary>Not modelled</summary>
          <Lines lines={omissionLines([result, ...result.variants].flatMap(({ notModelled = [] }) => notModelled))} />
        </details>
      )}
      <details>
        <summary>Assumptions</summary>
        <Lines lines={result.assumptions.statements} />
      </details>
    </section>
  );
}

function Extremes({ study: { spec, plan, result } }: { study: Study }): ReactNode {
  const names = liveMetrics(result, ...result.variants);
  const [name, setName] = useState(names[0] ?? 'wins');
  const { busy, start } = useStart();
  return (
    <section className="card stack">
      <h3>Open an extreme trial</h3>
      <p className="muted">Any trial can be read as a campaign of its own, roll by roll.</p>
      <SelectField
        label="By"
        options={names.map((each) => [each, metricLabel(each)])}
        value={name}
        onChange={(picked) => setName(picked as MetricName)}
      />
      {[result, ...result.variants].flatMap((findings, variant) =>
        (['highest', 'lowest'] as const).map((end) => {
          const { trial, value } = must(findings.metrics[name].extremes[end][0], 'an extreme trial');
          const rules = result.variants[variant - 1]?.label ?? 'Present rules';
          return (
            <button
              type="button"
              className="option"
              key={`${variant > 0} ${end}`}
              disabled={busy}
              onClick={() => start(`Trial ${trial} (${rules})`, () => trialCampaign(spec, { ...plan, trial, variant }))}
            >
              <span className="named">
                <strong>
                  The {end}: {valueText(value)}
                </strong>
                <small>
                  {rules}, trial {trial}
                </small>
              </span>
            </button>
          );
        }),
      )}
    </section>
  );
}

function Charts({ result }: { result: SimulationResult }): ReactNode {
  const charts = useMemo(() => chartsOf(result), [result]);
  return [...new Set(charts.map(({ section }) => section))].map((section) => (
    <section className="stack tight" key={section}>
      <h2>{section}</h2>
      <div className="charts">
        {charts
          .filter((chart) => chart.section === section)
          .map(({ id, title, caption, element }) => (
            <figure className="card chart stack tight" key={id}>
              <h3>{title}</h3>
              <div ref={(place) => place?.replaceChildren(element)} />
              <figcaption>
                <small>{caption}</small>
              </figcaption>
            </figure>
          ))}
      </div>
    </section>
  ));
}

export function Results({ study }: { study: Study }): ReactNode {
  const { result } = study;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, []);
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        Results of {result.trials.toLocaleString('en-GB')} trials
        {result.stopped === 'interrupted' && ', cancelled early'}
      </h2>
      <Lines className="lines caution" lines={result.warnings} />
      <div className="columns even">
        <Summary result={result} />
        <Extremes study={study} />
      </div>
      <Charts result={result} />
    </>
  );
}
