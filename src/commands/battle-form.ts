// What a battle report asks for under one ruleset. Every form, template and battle model takes it from here.
import { rulebook, stepCalled } from '../engine/registry.ts';
import type { Ruleset } from '../rules/schema.ts';
import type { Feat } from '../rules/step-rules.ts';

export interface BattleFields {
  deeds: boolean;
  leaderDeeds: boolean;
  victoryPoints: boolean;
  /** The feats that a step has a use for. */
  feats: readonly Feat[];
  /** A step rolls for the fate of those taken out of action, so few die on the field. */
  fates: boolean;
}

export function battleForm(rules: Ruleset): BattleFields {
  const book = rulebook(rules);
  const needs = rules.sequence.map((name) => stepCalled(name).report?.(book) ?? {});
  return {
    deeds: rules.campaign.gloryPerDeed > 0 || needs.some((each) => each.deeds),
    leaderDeeds: needs.some((each) => each.leaderDeeds),
    victoryPoints: rules.campaign.points.scenario,
    feats: book.feats.filter(({ name }) => needs.some((each) => each.feats?.includes(name))),
    fates: needs.some((each) => each.fates),
  };
}
