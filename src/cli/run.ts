import { CommanderError } from 'commander';
import { Refusal } from '../validation/refusal.ts';
import { note } from './output.ts';
import { buildProgram } from './program.ts';

/** Runs one command line. The exit status is 0 when done, 1 when refused and 2 for wrong usage. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof Refusal)) throw error;
    note(`error: ${error.message}`);
    return 1;
  }
}
