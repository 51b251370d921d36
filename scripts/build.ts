// Builds dist/: the library with its types, the web app, and the command line.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

const fileOf = (name: string, path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), path);
// `npm pack --json` reads stdout, so the tools' chatter goes to stderr.
const run = (...args: string[]): unknown => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });

rmSync('dist', { recursive: true, force: true });
run(fileOf('typescript', 'bin/tsc'), '-p', 'tsconfig.build.json');
run(fileOf('vite', 'bin/vite.js'), 'build', '--logLevel', 'warn');

// Loading hundreds of small modules would be most of a command's time, so ours and zod's are joined into a few chunks.
const JOINED = ['zod'];
const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const { outputFiles } = await build({
  entryPoints: ['dist/cli/main.js'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  external: Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !JOINED.includes(name)),
  allowOverwrite: true,
  write: false,
});
rmSync('dist/cli', { recursive: true });
mkdirSync('dist/cli');
for (const { path, contents } of outputFiles) writeFileSync(path, contents);
for (const name of JOINED) copyFileSync(fileOf(name, 'LICENSE'), `dist/cli/LICENSE.${name}`);
chmodSync('dist/cli/main.js', 0o755);
