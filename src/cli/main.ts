#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { fileRefusal } from '../node/file-errors.ts';
import { note, warn } from './output.ts';
import { run } from './run.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit(process.exitCode ?? 0);
  note(`error: the output could not be written: ${(fileRefusal(error) as Error).message}`);
  process.exit(1);
});

// Redirected to a file, Node takes a write that stops short for a whole one, and so would miss a disk that fills up.
if (fstatSync(process.stdout.fd).isFile())
  process.stdout._write = (chunk: Uint8Array, _encoding, done): void => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };

// Reading a house-rule file may warn, deep inside any command, and more than once.
const warned = new Set<string>();
process.removeAllListeners('warning').on('warning', ({ message }) => {
  if (!warned.has(message)) warn([message]);
  warned.add(message);
});

const status = await run(process.argv.slice(2));
if (status !== 0) process.exitCode = status;
