// A draft keeps its report by ids, and the form shows it by names.

import type { BattleReport, RivalReport, SideReport } from '../../roster/report.ts';
import type { CampaignState, Warband } from '../../roster/state.ts';
import { without } from '../../text/words.ts';

export type Rival = Exclude<RivalReport, string>;

export const rivalsOf = ({ against = [] }: BattleReport): Rival[] =>
  [against].flat().map((rival) => (typeof rival === 'string' ? { warband: rival } : rival));

type Spelling = 'id' | 'name';

/** Drops whatever the campaign no longer has: a warband, a fighter, or kit that was ticked as used. */
function respelt({ warbands }: CampaignState, report: BattleReport, from: Spelling, to: Spelling): BattleReport {
  const warbandAs = (written: string): Warband | undefined =>
    warbands.find((warband) => warband[from] === written && !warband.withdrawn);
  const sides = report.sides.flatMap((side): SideReport[] => {
    if (side.warband === undefined) return [side];
    const warband = warbandAs(side.warband);
    if (!warband) return [];
    const ticks = new Map(Object.entries(side.fighters ?? {}));
    const told = warband.fighters.flatMap((fighter) => {
      const did = ticks.get(fighter[from]);
      const carried = fighter.kit.map(({ name }) => name);
      return did
        ? [[fighter[to], did.used ? { ...did, used: without(did.used, without(did.used, carried)) } : did]]
        : [];
    });
    const fielded =
      side.fielded && warband.fighters.flatMap((each) => (side.fielded?.includes(each[from]) ? each[to] : []));
    return [{ ...side, warband: warband[to], fielded, fighters: Object.fromEntries(told) }];
  });
  const against = rivalsOf(report).flatMap((rival) => {
    const warband = warbandAs(rival.warband);
    return warband ? [{ ...rival, warband: warband[to] }] : [];
  });
  return { ...report, sides, against: against.length > 0 ? against : undefined };
}

/** A report as a draft keeps it, which no renaming can upset. */
export const byIds = (state: CampaignState, report: BattleReport): BattleReport => respelt(state, report, 'name', 'id');
export const byNames = (state: CampaignState, kept: BattleReport): BattleReport => respelt(state, kept, 'id', 'name');
