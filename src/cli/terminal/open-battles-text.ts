import type { OpenBattle } from '../../views/open-battles.ts';
import { bold, dim } from '../output.ts';

function wayOn({ filed, awaiting, dispute }: OpenBattle, file: string): string {
  if (!dispute) return `File it with: warledger battle ${file} --side "${awaiting[0]?.warband}"`;
  return `Settle it with: warledger settle ${file} ${filed[0]?.n}${dispute.about === 'result' ? ' --winner WARBAND (or --draw)' : ''}`;
}

/** A paragraph for each battle that is disputed or lacks a half. */
export function openBattlesText(battles: readonly OpenBattle[], file: string): string[] {
  return battles.map(
    (battle) => `${bold(battle.dispute ? 'Dispute' : 'Half a report')}: ${battle.text}.\n  ${dim(wayOn(battle, file))}`,
  );
}
