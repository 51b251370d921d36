import { existsSync } from 'node:fs';
import { isCampaignLog, startOf } from '../../node/file-kind.ts';
import { FileStore } from '../../node/file-store.ts';
import { simulate, trialCampaign } from '../../node/simulate.ts';
import { checkWritable } from '../../node/write-document.ts';
import type { PlanOptions } from '../../simulation/plan/plan.ts';
import type { SimulationResult } from '../../simulation/result.ts';
import type { Progress } from '../../simulation/simulate.ts';
import { Refusal } from '../../validation/refusal.ts';
import { atFile, openCampaign } from '../open.ts';
import { deliver, note, show, warn } from '../output.ts';
import { standingsText } from '../terminal/standings-text.ts';
import { interruptible } from './interrupt.ts';
import { commandFor, readPairs, readValue, readValues, type SimulateFlags } from './simulation-flags.ts';
import { simulationText } from './simulation-text.ts';

const BAR = 24;
const REDRAW_MS = 100;

async function planOptions(flags: SimulateFlags): Promise<PlanOptions> {
  const { trials, seed, driver, policy, compare, battles, from, fit } = flags;
  return {
    trials,
    seed,
    driver,
    policy,
    compare,
    battles,
    ruleset: flags.ruleset,
    set: readPairs('--set', flags.set ?? [], readValue),
    sweep: readPairs('--sweep', flags.sweep ?? [], readValues),
    from: from === undefined ? undefined : await openCampaign(from),
    fit: fit === undefined ? undefined : await openCampaign(fit),
  };
}

/** A line on stderr that redraws itself, when somebody is there to see it. */
function progressBar(): { draw(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  const started = Date.now();
  let drawn = 0;
  const write = (line: string): void => {
    if (stderr.isTTY) stderr.write(`\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}`);
  };
  return {
    draw({ trials, of }) {
      if (Date.now() - drawn < REDRAW_MS) return;
      drawn = Date.now();
      const bar = '█'.repeat(Math.round((BAR * trials) / of)).padEnd(BAR, '░');
      const left = Math.ceil(((drawn - started) * (of - trials)) / trials / 1000);
      write(`${bar} ${trials} of ${of} trials, ${left} s left. Ctrl-C stops here.`);
    },
    clear: () => write(''),
  };
}

/** Checked before the trials, so that a long run is not lost to a slip. Only an earlier result is replaced. */
function checkResultFile(path: string, earlier: RegExp): void {
  if (existsSync(path) && !earlier.test(startOf(path)))
    throw new Refusal(`${path}: this already exists, and is not an earlier result to replace. Pick another name.`);
  checkWritable(path);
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

async function run(spec: string | undefined, flags: SimulateFlags): Promise<SimulationResult> {
  const { precision, workers, queue } = flags;
  const options = { ...(await planOptions(flags)), precision, workers, queue };
  const onWaiting = (): void => note('Waiting for a worker of this version. Start one with: warledger worker URL');
  const bar = progressBar();
  return interruptible((signal) => simulate(spec, { ...options, signal, onWaiting, onProgress: bar.draw })).finally(
    bar.clear,
  );
}

export async function simulateAction(spec: string | undefined, flags: SimulateFlags): Promise<void> {
  const { trial, log, report, csv } = flags;
  if (spec !== undefined && isCampaignLog(spec))
    throw new Refusal(`${spec} is a campaign, not a spec. To forecast it, use --from ${spec}.`);
  if (trial !== undefined && log !== undefined) return writeTrial(spec, flags, trial, log);
  if (report !== undefined) checkResultFile(report, /<meta name="generator" content="Warledger simulate">/);
  if (typeof csv === 'string') checkResultFile(csv, /^\ufeff?variant,.*,withinNoise,trials/);
  const result = await run(spec, flags);
  warn(result.warnings);
  const rows = csv === undefined ? '' : (await import('../../simulation/report/csv.ts')).resultCsv(result);
  // A file is for a spreadsheet, which wants the byte-order mark. A pipe is for programs, which do not.
  if (csv === true) deliver(flags, (flags.output ?? '-') === '-' ? rows.replace(/^\ufeff/, '') : rows);
  else show(flags, result, () => simulationText(result));
  if (typeof csv === 'string') deliver({ output: csv }, rows);
  if (report === undefined) return;
  const { reportHtml } = await import('../../simulation/report/html.ts');
  deliver({ output: report }, await reportHtml(result, { command: commandFor(spec, flags, result) }));
}
