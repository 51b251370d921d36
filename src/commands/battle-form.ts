// What a battle report asks for under one ruleset. Every form, template and battle model takes it from here.
import type { ReportNeeds } from '../engine/contract/step.ts';
import { rulebook, stepCalled } from '../engine/registry.ts';
import { isDeed } from '../rules/conditions.ts';
import { battleReads } from '../rules/gain-lists.ts';
import type { Ruleset } from '../rules/schema.ts';
import type { Feat } from '../rules/step-rules.ts';

export interface BattleFields {
  deeds: boolean;
  leaderDeeds: boolean;
  victoryPoints: boolean;
  /** The feats that the rules have a use for. */
  feats: readonly Feat[];
  /** What an opponent from outside the campaign fielded. */
  outsiderValue: boolean;
  /** A step rolls for the fate of those taken out of action, so few die on the field. */
  fates: boolean;
}

export function battleForm(rules: Ruleset): BattleFields {
  const book = rulebook(rules);
  const reads = battleReads(book);
  const asked = { deeds: reads.feats.some(isDeed), feats: reads.feats };
  const needs: ReportNeeds[] = [asked, ...rules.sequence.map((name) => stepCalled(book, name).report?.(book) ?? {})];
  const used = needs.flatMap(({ feats = [] }) => feats.map((feat) => book.feat(feat)));
  return {
    deeds: rules.campaign.gloryPerDeed > 0 || needs.some((each) => each.deeds),
    leaderDeeds: needs.some((each) => each.leaderDeeds),
    victoryPoints: rules.campaign.points.scenario,
    feats: book.feats.filter((feat) => used.includes(feat) || feat.name in (rules.feats ?? {})),
    outsiderValue: reads.valueBehind,
    fates: needs.some((each) => each.fates),
  };
}
