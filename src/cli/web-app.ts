import { fileURLToPath } from 'node:url';

/** Where the built app lies: as seen from dist/, and from src/ in a checkout. */
export const WEB_APP_FOLDERS: readonly string[] = ['../web/', '../../dist/web/'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);
