// Everything that the command line prints goes through here, so that users' text stays text.
import { styleText } from 'node:util';
import { writeDocument } from '../node/write-document.ts';

/** Text that is safe to show in a terminal: no control or direction codes but the newline. */
export function safe(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

const STYLES = { bold: '\u{f0001}', dim: '\u{f0002}' } as const;
const STYLE_END = '\u{f0000}';

/** Marks text for emphasis. The marks become colour codes only after the text has been made safe. */
export const bold = (text: string): string => STYLES.bold + text + STYLE_END;
export const dim = (text: string): string => STYLES.dim + text + STYLE_END;

/** Safe text with its emphasis, where the stream shows any. */
export function styled(text: string, stream: NodeJS.WriteStream | null = process.stdout): string {
  return safe(text).replace(/([\u{f0001}\u{f0002}])([^\u{f0000}]*)\u{f0000}/gu, (_, mark: string, inner: string) =>
    stream?.isTTY && stream.hasColors() ? styleText(mark === STYLES.bold ? 'bold' : 'dim', inner) : inner,
  );
}

export function print(text = ''): void {
  process.stdout.write(`${styled(text)}\n`);
}

/** Progress and warnings go to stderr. */
export function note(text: string): void {
  process.stderr.write(`${styled(text, process.stderr)}\n`);
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) note(`warning: ${warning}`);
}

export interface OutputOptions {
  json?: boolean;
  /** A file to write in place of printing. */
  output?: string;
}

/** Sends a finished document, as it is, to the file that --output names, or else to stdout. */
export function deliver({ output }: OutputOptions, document: string | Uint8Array): void {
  if (output === undefined || output === '-') process.stdout.write(document);
  else {
    writeDocument(output, document);
    note(`Wrote ${output}.`);
  }
}

/** Delivers a result as JSON under --json, and otherwise in words. */
export function show(options: OutputOptions, result: object, words: () => string): void {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = options.json
    ? JSON.stringify(result, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)
    : styled(words(), options.output === undefined ? process.stdout : null);
  deliver(options, `${text}\n`);
}

/** Whether there is a person to ask. Without one, no command waits for input. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}
