// From a file's bytes to its text.
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';

export type Warn = (warning: string) => void;

export function checkSize(size: number, limit: number = LIMITS.fileBytes, of = ''): void {
  if (size > limit) throw new Refusal(`is over the limit of ${limit / 2 ** 20} MiB${of}.`);
}

export function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, i) => bytes[i] === byte);
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 0x50, 0x4b, 3, 4);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** UTF-16 shows in its byte-order mark, or in the zero half of an ASCII character. */
function unicodeOf(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const zero = bytes.indexOf(0);
  return zero < 0 || zero === bytes.lastIndexOf(0) ? 'utf-8' : zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** Shows the first word at stake, since only the reader can tell whether it came out right. */
function assumption(text: string): string {
  const offset = text.search(/[^\p{ASCII}]/u);
  const [word] = /[\w]*[^\p{ASCII}][^\s,;:|"]*/u.exec(text.slice(Math.max(0, offset - 20), offset + 20)) ?? [];
  return `the text is not Unicode, so it is read as Windows-1252, and line ${lineAt(text, offset)} has "${word}". If that is garbled, save the file as UTF-8.`;
}

/** Drops what comes along when text is copied from a chat or a terminal, keeping every line in its place. */
function unpasted(text: string): string {
  const plain = text.replace(/\p{Cc}\[[\d;]{0,20}m/gu, (code) => (code.startsWith('\x1b') ? '' : code));
  const fenced = /^\s*```\w* *\n/.exec(plain)?.[0];
  if (fenced === undefined) return plain;
  const inner = fenced.replace(/[^\n]/g, '') + plain.slice(fenced.length).trimEnd();
  return inner.endsWith('```') ? inner.slice(0, -3) : inner;
}

/** The text, with "\n" line ends and no byte-order mark. Code pages are not told apart: one is assumed, and named. */
export function decodeText(bytes: Uint8Array, warn?: Warn): string {
  checkSize(bytes.length);
  const encoding = unicodeOf(bytes);
  const unicode = decoded(bytes, encoding);
  const mayBeLegacy = encoding === 'utf-8' && !startsWith(bytes, 0xef, 0xbb, 0xbf);
  const text = unicode ?? (mayBeLegacy ? decoded(bytes, 'windows-1252') : undefined);
  if (text === undefined || text.includes('\0'))
    throw new Refusal('this is not a text file, or it is damaged. Save it again as UTF-8.');
  // DOS programs end a file with Ctrl-Z.
  const ended = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const lines = ended.replaceAll('\ufeff', '').replace(/\r\r\n|\r\n?/g, '\n');
  if (unicode === undefined) warn?.(assumption(lines));
  return unpasted(lines);
}
