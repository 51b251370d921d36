// The columns of a battle sheet.
import { rulebook } from '../../engine/registry.ts';
import type { Ruleset } from '../../rules/schema.ts';
import type { Layout } from '../sheets/table.ts';

export function battleLayout(rules: Ruleset): Layout {
  const feats = rulebook(rules).feats.map(({ name, label }) => [name, [label]]);
  return {
    columns: {
      battle: ['game', 'match', 'battle number', 'battle no', 'game number'],
      round: ['week'],
      id: ['battle id'],
      date: ['played on', 'battle date', 'date played'],
      scenario: ['mission'],
      warband: ['warband name', 'team', 'side', 'gang'],
      result: ['outcome', 'w/l', 'w/d/l', 'w/l/d'],
      opponent: ['versus', 'vs', 'against', 'enemy'],
      opponentFaction: [],
      opponentValue: [],
      victoryPoints: ['vp'],
      warbandDeeds: [],
      leaderDeeds: [],
      fighter: ['name', 'fighter name', 'model'],
      benched: ['absent', 'sat out'],
      fought: ['fielded', 'played', 'took part'],
      deeds: ['glorious deeds'],
      outOfAction: ['ooa', 'taken out of action'],
      died: ['dead'],
      used: ['kit used', 'used up'],
      ...Object.fromEntries(feats),
    },
    ignored: ['unit', 'type', 'faction', 'player', 'notes', 'comments', 'remarks', 'description'],
    needs: [
      ['warband', 'fighter'],
      ['result', 'fighter'],
    ],
    above: ['battle', 'round', 'id', 'date', 'scenario', 'warband', 'result', 'opponent'],
    amounts: ['deeds', 'used', ...rulebook(rules).feats.map(({ name }) => name)],
    example: 'Warband, Result and Fighter',
  };
}

/** Other ways to write a result. */
export const RESULT_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    win: ['w', 'won', 'victory', 'winner'],
    draw: ['d', 'drew', 'drawn', 'tie', 'tied'],
    loss: ['l', 'lost', 'lose', 'defeat', 'loser'],
    forfeit: ['forfeited'],
  }).flatMap(([result, words]) => words.map((word) => [word, result] as const)),
);
