// Archives (.rosz, .xlsx), unpacked a little at a time, since their stated sizes may be false.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../validation/refusal.ts';
import { checkSize } from './text.ts';

const UNPACKED_BYTES = 32 * 2 ** 20;
const FILES = 1000;
/** Deflate expands a thousandfold at most, which bounds the overshoot. */
const STEP = 4096;

function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  const sizes = new Map<string, number>();
  let listed = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (++listed > FILES) throw new Refusal(`holds more files than the limit of ${FILES}.`);
      if (/\.(xml|rels|ros)$/i.test(name) && !name.startsWith('__MACOSX')) sizes.set(name, originalSize);
      return false;
    },
  });
  const pieces = new Map<string, Uint8Array[]>();
  let total = 0;
  const unzip = new Unzip((file) => {
    if (!sizes.has(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      total += piece.length;
      checkSize(total, UNPACKED_BYTES, ' when unpacked');
      pieces.get(file.name)?.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let i = 0; i < bytes.length; i += STEP) unzip.push(bytes.subarray(i, i + STEP), i + STEP >= bytes.length);
  const whole = (name: string, size: number): Uint8Array => {
    const parts = pieces.get(name) ?? [];
    if (parts.reduce((sum, part) => sum + part.length, 0) !== size) throw new Error('wrong size');
    const file = new Uint8Array(size);
    let offset = 0;
    for (const part of parts) {
      file.set(part, offset);
      offset += part.length;
    }
    return file;
  };
  return new Map([...sizes].map(([name, size]) => [name, whole(name, size)]));
}

/** The XML files in an archive, by path. */
export function readZip(bytes: Uint8Array): Map<string, Uint8Array> {
  checkSize(bytes.length);
  try {
    return unpack(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('the archive is damaged, cut short or locked with a password. Save or download it again.');
  }
}
