// A season of reports for the six starter warbands, at rates like a real table's.
import { STARTER_FACTIONS, starterRoster } from '../../src/commands/starters.ts';
import { rostersOf } from '../../src/views/roster.ts';

export function addStarters(draft, rules) {
  for (const faction of STARTER_FACTIONS) draft.add(starterRoster(rules, faction));
}

/** Three pairs for a round, so that everybody meets everybody in five rounds. */
export function pairings(names, round) {
  const [fixed, ...rest] = names;
  const ring = [fixed, ...rest.map((_, i) => rest[(i + round) % rest.length])];
  return [0, 1, 2].map((i) => [ring[i], ring[5 - i]]);
}

export function leagueReport(dice, rosters, pair, round) {
  const results = dice.odds(0.1) ? ['draw', 'draw'] : dice.odds(0.5) ? ['win', 'loss'] : ['loss', 'win'];
  const sides = pair.map((name, i) => {
    const { fighters, next } = rosters.warbands.find((warband) => warband.name === name);
    let room = next?.threshold ?? Number.POSITIVE_INFINITY;
    const fielded = [];
    for (const fighter of fighters.filter(({ status, absence }) => status === 'active' && !absence)) {
      if (fighter.value > room || fielded.length === next?.fieldStrength) continue;
      room -= fighter.value;
      fielded.push(fighter.name);
    }
    const did = () => ({
      deeds: Number(dice.odds(0.15)),
      outOfAction: dice.odds(0.33),
      meleeKills: dice.odds(0.25) ? 1 + dice.int(3) : 0,
    });
    return {
      warband: name,
      result: results[i],
      victoryPoints: dice.int(8),
      fielded,
      fighters: Object.fromEntries(fielded.map((each) => [each, did()])),
    };
  });
  return { date: new Date(Date.UTC(2026, 0, 3 + 7 * round)).toISOString().slice(0, 10), sides };
}

export function playSeason(dice, draft, rounds, first = 0) {
  const names = draft.state.warbands.map(({ name }) => name);
  for (let round = first; round < first + rounds; round++) {
    for (const pair of pairings(names, round)) {
      draft.battle(leagueReport(dice, rostersOf(draft.state), pair, round));
      draft.finish();
    }
  }
}
