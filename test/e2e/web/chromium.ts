import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM_PATH ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('These tests need Chromium. Install it, or name its program in CHROMIUM_PATH.');
  return found;
}
