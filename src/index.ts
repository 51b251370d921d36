// The library's public API. Every export is a promise, so there are few.

export { balanceCheck } from './balance/check/index.ts';
export type { CheckResult } from './balance/check/result.ts';
export { balanceFactions } from './balance/factions/index.ts';
export type { FactionsResult } from './balance/factions/result.ts';
export { balanceTune } from './balance/tune/index.ts';
export type { TuneResult } from './balance/tune/result.ts';
export { balanceWorth } from './balance/worth/index.ts';
export type { WorthResult } from './balance/worth/result.ts';
export type { BattleModel } from './battle/own-model.ts';
export type { Tactic } from './battle/table/tactics/tactic.ts';
export type { Adjustment } from './commands/adjust.ts';
export type { RefreshOptions, RefreshPreview } from './commands/refresh/index.ts';
export type { Roster } from './commands/roster-form.ts';
export { starterRoster } from './commands/starters.ts';
export type { Prompt } from './engine/prompt.ts';
export { chronicle } from './exchange/chronicle.ts';
export { exportRosters } from './exchange/export-rosters.ts';
export { importBattles } from './exchange/import-battles.ts';
export { importRoster } from './exchange/import-roster.ts';
export { profiledPrompts } from './exchange/profiles/prompts.ts';
export { type ProfiledRosters, profiledRosters } from './exchange/profiles/rosters.ts';
export { RULESET_NAMES, resolveRuleset } from './games/resolve.ts';
export { Campaign } from './history/campaign.ts';
export { type CampaignStore, MemoryStore, StaleCampaign } from './history/log/store.ts';
export type { Conflict, MergePick, Picks } from './history/merge/conflict.ts';
export type { Amendment } from './history/revise/amend.ts';
export type { Revision } from './history/revise/revision.ts';
export type { Ruling } from './history/revise/settle.ts';
export { odds } from './odds/index.ts';
export type { CampaignEvent } from './roster/events.ts';
export type { BattleReport } from './roster/report.ts';
export type { FullRuleset as Ruleset, HouseRules } from './rules/schema.ts';
export { fight, fightReplay } from './simulation/fight/index.ts';
export type { FightResult } from './simulation/fight/result.ts';
export type { SimulationSpec } from './simulation/plan/spec.ts';
export type { SimulationResult } from './simulation/result.ts';
export type { Policy } from './simulation/run/policies.ts';
export { simulate } from './simulation/simulate.ts';
export { trialCampaign } from './simulation/trial-campaign.ts';
export { Refusal } from './validation/refusal.ts';
export type { LogEntry } from './views/log.ts';
export type { OpenBattle } from './views/open-battles.ts';
export type { Rosters } from './views/roster.ts';

// The steps declare their own events, settings and findings, so their types must come along.
import './steps/index.ts';
