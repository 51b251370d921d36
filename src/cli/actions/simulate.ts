import { isCampaignLog } from '../../node/file-kind.ts';
import { FileStore } from '../../node/file-store.ts';
import { simulate, trialCampaign } from '../../node/simulate.ts';
import type { PlanOptions } from '../../simulation/plan/plan.ts';
import { Refusal } from '../../validation/refusal.ts';
import { atFile, openCampaign } from '../open.ts';
import { show } from '../output.ts';
import { standingsText } from '../terminal/standings-text.ts';
import { commandFor, readPairs, readValue, readValues, type SimulateFlags } from './simulation-flags.ts';
import { simulationText } from './simulation-text.ts';
import { runTrials } from './trials.ts';

async function planOptions(flags: SimulateFlags): Promise<PlanOptions> {
  const { trials, seed, driver, policy, compare, battles, model, tactics, scenario, from, fit } = flags;
  return {
    trials,
    seed,
    driver,
    policy,
    compare,
    battles,
    model,
    tactics,
    scenario,
    ruleset: flags.ruleset,
    set: readPairs('--set', flags.set ?? [], readValue),
    sweep: readPairs('--sweep', flags.sweep ?? [], readValues),
    from: from === undefined ? undefined : await openCampaign(from),
    fit: fit === undefined ? undefined : await openCampaign(fit),
  };
}

async function writeTrial(spec: string | undefined, flags: SimulateFlags, trial: number, log: string): Promise<void> {
  const campaign = await trialCampaign(spec ?? {}, { ...(await planOptions(flags)), trial, variant: flags.variant });
  const text = new TextDecoder().decode(await campaign.store.read());
  await atFile(log, () => new FileStore(log).create(text));
  const standings = campaign.standings();
  show(
    flags,
    { trial, file: log, entries: campaign.length, standings },
    () => `Wrote trial ${trial} to ${log}, in ${campaign.length} entries.\n\n${standingsText(standings)}`,
  );
}

export async function simulateAction(spec: string | undefined, flags: SimulateFlags): Promise<void> {
  const { trial, log, precision } = flags;
  if (spec !== undefined && isCampaignLog(spec))
    throw new Refusal(`${spec} is a campaign, not a spec. To forecast it, use --from ${spec}.`);
  if (trial !== undefined && log !== undefined) return writeTrial(spec, flags, trial, log);
  const plan = await planOptions(flags);
  await runTrials(flags, (options) => simulate(spec, { ...plan, precision, ...options }), {
    text: simulationText,
    csv: async (result) => (await import('../../simulation/report/csv.ts')).resultCsv(result),
    html: async (result) =>
      (await import('../../simulation/report/html.ts')).reportHtml(result, {
        command: commandFor(spec, flags, result),
      }),
  });
}
