import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const fixture = (path) => parse(readFileSync(new URL(`../../fixtures/${path}.yaml`, import.meta.url), 'utf8'));

/** Rules with steps written as data, by name. */
export const OWN_RULES = {
  'camp-rules': fixture('house-rules/camp-rules'),
  'hard-winter': fixture('house-rules/hard-winter'),
  lamplighters: fixture('games/lamplighters'),
};
