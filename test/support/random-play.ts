// Random legal play, for property tests. Everything follows from the seed.
import fc from 'fast-check';
import { STARTER_FACTIONS, starterRoster } from '../../src/commands/starters.ts';
import { seededRandom } from '../../src/dice/seeded.ts';
import { Campaign } from '../../src/history/campaign.ts';
import { Refusal } from '../../src/validation/refusal.ts';
import { rostersOf } from '../../src/views/roster.ts';
import { OWN_RULES } from './own-rules.ts';

export function chance(...seed) {
  const random = seededRandom(...seed.map(String));
  const int = (below) => Math.floor(random() * below);
  return { int, odds: (p) => random() < p, pick: (list) => list[int(list.length)] };
}

/** Ids and a clock that make a campaign's bytes repeatable. */
export function repeatable(prefix = 'e') {
  let n = 0;
  return { newId: () => `${prefix}${++n}`, now: () => new Date(0) };
}

export function randomReport(dice, state, names) {
  const rules = state.rulesets.at(-1);
  const results = dice.odds(0.15) ? ['draw', 'draw'] : dice.odds(0.5) ? ['win', 'loss'] : ['loss', 'win'];
  const sides = names.map((name, i) => {
    const able = rostersOf(state, name).warbands[0].fighters.filter((f) => f.status === 'active' && !f.absence);
    const fielded = able.filter(() => dice.odds(0.9));
    const feat = (p) => (dice.odds(p) ? 1 + dice.int(4) : 0);
    const fighters = fielded.map(({ name }) => [
      name,
      {
        deeds: Number(dice.odds(0.2)),
        outOfAction: dice.odds(0.35),
        died: dice.odds(0.01),
        ...(rules.improve && { meleeKills: feat(0.15), shootingKills: feat(0.15), battleShockPassed: feat(0.1) }),
        ...Object.fromEntries(Object.keys(rules.feats ?? {}).map((own) => [own, feat(0.3)])),
      },
    ]);
    const side = {
      warband: name,
      result: results[i],
      victoryPoints: dice.int(10),
      leaderDeeds: Number(dice.odds(0.1)),
    };
    return { ...side, fielded: fielded.map((f) => f.name), fighters: Object.fromEntries(fighters) };
  });
  return { sides };
}

/** An answer that fits the prompt's options and bounds. A spread or a budget may still refuse it. */
export function randomAnswer(dice, prompt) {
  if (prompt.kind === 'roll') return Array.from({ length: prompt.dice }, () => 1 + dice.int(prompt.sides ?? 6));
  if (prompt.choice === 'text' || dice.odds(0.5)) return prompt.suggested;
  if (prompt.choice === 'number') return prompt.min + dice.int(prompt.max - prompt.min + 1);
  if (prompt.choice === 'one') return dice.pick(prompt.options).id;
  const bag = prompt.options.flatMap(({ id, max = 1 }) => Array(Math.min(max, 9)).fill(id));
  const size = prompt.min === prompt.max ? prompt.min : dice.int(Math.min(3, prompt.max, bag.length) + 1);
  return Array.from({ length: size }, () => bag.splice(dice.int(bag.length), 1)[0]);
}

export function answerAtRandom(dice, draft, prompt) {
  try {
    draft.answer(randomAnswer(dice, prompt), { warband: prompt.warbandId });
  } catch (error) {
    if (!(error instanceof Refusal) || prompt.choice === 'one' || prompt.kind === 'roll') throw error;
    draft.answer(undefined, { warband: prompt.warbandId });
  }
}

/** Plays on in a draft. Some sequences are left unfinished when the next battle comes, so that battles queue. */
export function playRandomly(dice, draft, battles) {
  for (let left = battles; left > 0; left--) {
    const names = draft.state.warbands.map((warband) => warband.name);
    draft.battle(randomReport(dice, draft.state, [names.splice(dice.int(names.length), 1)[0], dice.pick(names)]));
    const answers = left > 1 && dice.odds(0.2) ? dice.int(12) : Number.POSITIVE_INFINITY;
    for (let n = 0; n < answers && draft.prompts().length > 0; n++)
      answerAtRandom(dice, draft, dice.pick(draft.prompts()));
  }
}

export function starterOf(rules, n) {
  const own = Object.keys(rules.factions).filter((faction) => rules.factions[faction].starter);
  const factions = rules.edition === rules.name && own.length === 2 ? own : STARTER_FACTIONS;
  return starterRoster(rules, factions[n % factions.length]);
}

export async function randomCampaign(ruleset, seed, { warbands = 2, battles = 3, ...options } = {}) {
  const dice = chance(ruleset, seed);
  const campaign = await Campaign.create({ ruleset: OWN_RULES[ruleset] ?? ruleset, seed, ...repeatable(), ...options });
  await campaign.batch((draft) => {
    const first = dice.int(6);
    for (let i = 0; i < warbands; i++) {
      const roster = starterOf(campaign.rules, first + i);
      const name = draft.state.warbands.some((other) => other.name === roster.name) ? `Warband ${i}` : roster.name;
      draft.add({
        ...roster,
        name,
        fighters: roster.fighters.map((fighter) => ({ ...fighter, painted: dice.odds(0.3) })),
      });
    }
    playRandomly(dice, draft, battles);
  });
  return campaign;
}

/** Runs a property for a fixed run of seeds. SEEDS=50 in the environment searches wider; a failure prints its seed. */
export function forSeeds(runs, property) {
  const numRuns = Number(process.env.SEEDS ?? runs);
  return fc.assert(fc.asyncProperty(fc.noBias(fc.integer({ min: 0, max: 999_999 })), property), {
    seed: 2026,
    numRuns,
    endOnFailure: true,
  });
}
