import { stringify } from 'yaml';
import { ALL_STEPS, madeSteps, rulebook } from '../../engine/registry.ts';
import { isBattleSection, spelledOut } from '../../games/battles.ts';
import { DEFAULT_RULESET } from '../../games/index.ts';
import { RULESET_NAMES, resolveRuleset } from '../../games/resolve.ts';
import { isCampaignLog, loadRuleset } from '../../node/files.ts';
import { doubts } from '../../rules/check/index.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { hint, squash } from '../../text/names.ts';
import { isRecord, sameData } from '../../validation/data.ts';
import { at, Refusal } from '../../validation/refusal.ts';
import { refusalFor } from '../../validation/validate.ts';
import { mermaid } from '../../views/chart.ts';
import { openCampaign, withRetries } from '../open.ts';
import { bold, dim, show } from '../output.ts';
import { showRecorded } from '../terminal/recorded.ts';

type Json = { json?: boolean };

export function list(options: Json): void {
  const rulesets = RULESET_NAMES.map((name) => ({
    name,
    about: resolveRuleset(name).about,
    sequence: resolveRuleset(name).sequence,
  }));
  show(options, { rulesets }, () =>
    rulesets
      .map(
        ({ name, about, sequence }) =>
          `${bold(name)}${name === DEFAULT_RULESET ? ' (default)' : ''}\n  ${about}\n  ${dim(sequence.join(', '))}`,
      )
      .join('\n'),
  );
}

function partAt(rules: Ruleset, path: string): unknown {
  return path.split('.').reduce<unknown>((part, written) => {
    const entries = typeof part === 'object' && part !== null ? Object.entries(part) : [];
    const found = entries.find(([key]) => squash(key) === squash(written));
    if (!found)
      throw new Refusal(
        `${path}: there is no "${written}" here. ${hint(
          written,
          entries.map(([key]) => key),
        )}`,
      );
    return found[1];
  }, rules);
}

async function rulesFrom(source: string = DEFAULT_RULESET): Promise<Ruleset> {
  return isCampaignLog(source) ? (await openCampaign(source)).rules : loadRuleset(source);
}

export async function showRules(source: string | undefined, path: string | undefined, options: Json): Promise<void> {
  const rules = await rulesFrom(source);
  const part =
    path === undefined ? rules : partAt(isBattleSection(path.split('.')[0]) ? spelledOut(rules) : rules, path);
  show(options, path === undefined ? rules : { path, value: part }, () =>
    stringify(part, { aliasDuplicateObjects: false }).trimEnd(),
  );
}

function* changesBetween(
  before: unknown,
  after: unknown,
  path: string[] = [],
): Generator<{ path: string; before: unknown; after: unknown }> {
  if (isRecord(before) && isRecord(after)) {
    for (const key of Object.keys({ ...before, ...after }))
      yield* changesBetween(before[key], after[key], [...path, key]);
  } else if (!sameData(before, after)) yield { path: path.join('.'), before: before ?? null, after: after ?? null };
}

export function check(source: string, options: Json): void {
  const rules = loadRuleset(source);
  const found = doubts(rulebook(rules));
  if (found.length > 0)
    at(source, () => {
      throw refusalFor(found);
    });
  const base = RULESET_NAMES.includes(rules.edition) ? resolveRuleset(rules.edition) : rules;
  const changes = [...changesBetween(spelledOut({ ...base, name: rules.name, about: rules.about }), spelledOut(rules))];
  const brief = (value: unknown): string =>
    value === null ? 'nothing' : JSON.stringify(value).replace(/^(.{70}).+/, '$1…');
  show(options, { ok: true, name: rules.name, edition: rules.edition, changes }, () =>
    [
      `${rules.name} is sound.${changes.length > 0 ? ` It differs from ${rules.edition} in:` : ''}`,
      ...changes.map(({ path, before, after }) => `  ${path}: ${brief(before)} → ${brief(after)}`),
    ].join('\n'),
  );
}

export async function chart(step: string | undefined, options: Json & { ruleset?: string }): Promise<void> {
  const all = [...ALL_STEPS, ...madeSteps(rulebook(await rulesFrom(options.ruleset)))];
  const steps = all.filter(({ name }) => step === undefined || squash(name) === squash(step));
  if (steps.length === 0) {
    const where = options.ruleset === undefined ? " For a house rule's own steps, add --ruleset." : '';
    throw new Refusal(
      `there is no step called "${step}". ${hint(
        step ?? '',
        all.map(({ name }) => name),
      )}${where}`,
    );
  }
  const charts = steps.map((each) => ({ step: each.name, mermaid: mermaid(each) }));
  show(options, { charts }, () => charts.map((each) => `\`\`\`mermaid\n${each.mermaid}\n\`\`\``).join('\n\n'));
}

export async function adopt(file: string, source: string, options: Json): Promise<void> {
  const rules = loadRuleset(source);
  showRecorded(options, await withRetries(file, (campaign) => campaign.adopt(rules)));
}
