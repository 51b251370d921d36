// The library's public API. Every export is a promise, so there are few.
export type { CampaignEvent } from './campaign/events.ts';
export type { Amendment } from './history/amend.ts';
export { Campaign } from './history/campaign.ts';
export type { Revision, RevisionReport } from './history/revision.ts';
export { type CampaignStore, MemoryStore, StaleCampaign } from './history/store.ts';
export { Refusal } from './input/refusal.ts';
export type { Adjustment } from './play/commands.ts';
export type { BattleReport, Roster } from './play/forms.ts';
export type { Prompt } from './play/prompt.ts';
export { starterRoster } from './play/starters.ts';
export { RULESET_NAMES, resolveRuleset } from './rules/resolve.ts';
export type { HouseRules, Ruleset } from './rules/schema.ts';
