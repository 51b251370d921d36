// The table model against the rate model of release 1.0.0, and its memory. It measures dist/, so build first.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { releaseFolder } from '../support/release.ts';

const HERE = join(import.meta.dirname, '../..');
const ROUNDS = 3;

/** What `simulate` costs in a new process, once warm. Processor time is steadier than the clock on a shared machine. */
function measured(folder, options, trials) {
  const script = `
    const { simulate } = await import('${pathToFileURL(join(folder, 'dist/node/index.js'))}');
    const run = (trials) => simulate({ ruleset: 'trench-crusade-1.0.2' }, { ...${JSON.stringify(options)}, trials, workers: 1 });
    await run(${trials / 2});
    const before = process.cpuUsage();
    await run(${trials});
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ each: (user + system) / ${1000 * trials}, peak: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }));
}

export function benchTable() {
  const released = releaseFolder();
  const rounds = Array.from({ length: ROUNDS }, () => [
    measured(HERE, { model: 'table' }, 400),
    measured(released, {}, 2000),
  ]);
  const [table, rates] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side].each)));
  const [few, many] = [rounds[0][0].peak, measured(HERE, { model: 'table' }, 4000).peak];
  return [
    {
      name: "a campaign on the table against release 1.0.0's rate model",
      value: `${(table / rates).toFixed(1)}× (${table.toFixed(1)} ms against ${rates.toFixed(2)} ms)`,
      target: '≤ 10×',
      met: table / rates <= 10,
    },
    {
      name: 'peak memory on the table, 4,000 against 400 campaigns',
      value: `${(many / few).toFixed(2)}× (${many.toFixed(0)} MiB against ${few.toFixed(0)} MiB)`,
      target: '≤ 1.15×',
      met: many / few <= 1.15,
    },
  ];
}
