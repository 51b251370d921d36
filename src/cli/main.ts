#!/usr/bin/env node
import { run } from './run.ts';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(process.exitCode ?? 0);
});

const status = await run(process.argv.slice(2));
if (status !== 0) process.exitCode = status;
