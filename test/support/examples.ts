import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { Campaign } from '../../src/history/campaign.ts';
import { MemoryStore } from '../../src/history/log/store.ts';
import { repeatable } from './random-play.ts';

export const example = (name) =>
  parse(readFileSync(new URL(`../../fixtures/examples/${name}.yaml`, import.meta.url), 'utf8'));

export const LANTERN = 'Lantern Company';
export const CHOIR = 'Ashen Choir';

/** The two example warbands, after their first battle is reported. */
export async function firstBattle(ruleset = 'skirmish', options = {}) {
  const campaign = await Campaign.create({ ruleset, seed: 'example', ...repeatable(), ...options });
  await campaign.add(example('lantern-company'));
  await campaign.add(example('ashen-choir'));
  await campaign.battle(example('first-battle'));
  return campaign;
}

export const copyOf = async (campaign, prefix) =>
  Campaign.open(new MemoryStore(await campaign.store.read()), repeatable(prefix));
export const logText = async (campaign) => new TextDecoder().decode(await campaign.store.read());
export const warband = (campaign, name) => campaign.roster({ warband: name }).warbands[0];
export const fighter = (campaign, name) =>
  campaign
    .roster()
    .warbands.flatMap((each) => each.fighters)
    .find((each) => each.name === name);

/** Takes suggestions and rolled dice until the warband's prompt matches, and returns that prompt. */
export async function playUntil(campaign, name, pattern) {
  const waiting = (table) => table.prompts().find((prompt) => prompt.warband === name);
  await campaign.batch((draft) => {
    while (!pattern.test(waiting(draft).text)) draft.answer(undefined, { warband: name });
  });
  return waiting(campaign);
}

/** Answers the prompt that matches, and returns the entry's number. */
export async function answerWhen(campaign, name, pattern, value) {
  await playUntil(campaign, name, pattern);
  await campaign.answer(value, { warband: name });
  return campaign.length;
}
