import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { run } from '../../src/cli/run.ts';

/** Runs a command line in this process, with no terminal. */
export async function warledger(...args) {
  const text = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      text[stream] += Buffer.from(chunk).toString();
      return true;
    }),
  );
  try {
    return { status: await run(args.map(String)), ...text };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export async function json(...args) {
  const { status, stdout, stderr } = await warledger(...args, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Gives paths in a folder that holds the example files and lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'warledger-cli-'));
  cpSync(new URL('../../fixtures/examples', import.meta.url), folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}
