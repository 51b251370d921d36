// From a file's bytes to its text, however it was saved.
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';

// Node 20 decodes "windows-1252" as Latin-1, which lacks these: bytes 0x80 to 0x9f.
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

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

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const head = bytes.subarray(0, 2000);
  const [even = 0, odd = 0] = [0, 1].map((half) => head.filter((byte, i) => byte === 0 && i % 2 === half).length);
  if (Math.abs(even - odd) <= head.length / 10) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function windows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  // Signs of another encoding: a word of nothing but accents, a Mac's é or ü, or UTF-8 with a broken byte.
  const foreign = /[À-ÿ]{4}|\ufffd|\p{Ll}[ŽŠŸˆ‡]|[ÃÐ][¡-¿]|â€|^ï»¿/u.exec(text);
  if (foreign)
    throw new Refusal(
      `line ${lineAt(text, foreign.index)}: the text is neither UTF-8 nor Windows-1252, so names would be garbled. Save the file as UTF-8.`,
    );
  return text;
}

/** Drops what comes along when text is copied from a chat or a terminal, keeping every line in its place. */
function unpasted(text: string): string {
  const plain = text.replace(/\p{Cc}\[[\d;]{0,20}m/gu, (code) => (code.startsWith('\x1b') ? '' : code));
  const fenced = /^\s*```\w* *\n/.exec(plain)?.[0];
  if (fenced === undefined) return plain;
  const inner = fenced.replace(/[^\n]/g, '') + plain.slice(fenced.length).trimEnd();
  return inner.endsWith('```') ? inner.slice(0, -3) : inner;
}

/** The text, with "\n" line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const wide = wideEncoding(bytes);
  const text = wide
    ? strictly(wide, bytes)
    : bytes.includes(0)
      ? undefined
      : (strictly('utf-8', bytes) ?? windows1252(bytes));
  if (text === undefined || text.includes('\0'))
    throw new Refusal('this is not a text file, or it is damaged. Save it again as UTF-8.');
  // DOS programs end a file with Ctrl-Z.
  const ended = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return unpasted(ended.replaceAll('\ufeff', '').replace(/\r\r\n|\r\n?/g, '\n'));
}
