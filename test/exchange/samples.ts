import { readFileSync } from 'node:fs';
import type { Roster } from '../../src/commands/roster-form.ts';
import { readDocument } from '../../src/exchange/document.ts';
import { importBattles } from '../../src/exchange/import-battles.ts';
import { importRoster } from '../../src/exchange/import-roster.ts';
import { resolveRuleset } from '../../src/games/resolve.ts';
import { Campaign } from '../../src/history/campaign.ts';
import { at } from '../../src/validation/refusal.ts';
import { rostersOf } from '../../src/views/roster.ts';

export const released = resolveRuleset('trench-crusade-1.0.2');

export const fixture = (path: string) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url));
export const bytesOf = (content: string | Uint8Array) => (typeof content === 'string' ? Buffer.from(content) : content);

export const empty = await Campaign.create({ ruleset: released, seed: 1 });

/** What a file imports as, and the warband that it becomes. */
export async function added(content: string | Uint8Array, fileName?: string) {
  const imported = await importRoster(bytesOf(content), { rules: empty.rules, fileName });
  const draft = empty.draft();
  draft.add(imported.roster);
  return {
    ...imported,
    draft,
    warband: rostersOf(draft.state).warbands[0],
    warnings: [...imported.warnings, ...draft.warnings],
  };
}

export async function club(ruleset = 'skirmish', ...more: Roster[]) {
  const campaign = await Campaign.create({ ruleset, seed: 1 });
  const examples = ['lantern-company', 'ashen-choir'].map(
    (name) => readDocument(fixture(`examples/${name}.yaml`)) as Roster,
  );
  for (const roster of [...examples, ...more]) await campaign.add(roster);
  return campaign;
}

/** Records a file's battles in a draft, as the `battle` command does. */
export async function recorded(campaign: Campaign, content: string | Uint8Array, auto = false) {
  const draft = campaign.draft();
  const warnings: string[] = [];
  for (const battle of await importBattles(bytesOf(content), { rules: campaign.rules, rosters: campaign.roster() })) {
    const checked = battle.check(rostersOf(draft.state));
    warnings.push(...checked.warnings);
    at(battle.place, () => draft.battle(checked.report));
    if (auto) draft.finish();
  }
  return { battles: draft.entries.flatMap(({ input }) => (input.type === 'battle' ? [input] : [])), warnings };
}

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** The ways in which editors save the same text. */
export const SAVINGS = {
  'a byte-order mark': (text: string) => `\ufeff${text}`,
  CRLF: (text: string) => text.replaceAll('\n', '\r\n'),
  CR: (text: string) => text.replaceAll('\n', '\r'),
  'UTF-16LE': (text: string) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text: string) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'Windows-1252': (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
  'decomposed accents': (text: string) => text.normalize('NFD'),
  'a chat fence': (text: string) => `\`\`\`\n${text}\`\`\`\n`,
};
