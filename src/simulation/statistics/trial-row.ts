// Where one scenario's observations go in a trial's row.
import { currentRules } from '../../roster/state.ts';
import { type Rulebook, rulebook } from '../../rules/rulebook.ts';
import { battlesBehind, leagueOf, type Scenario } from '../plan/job.ts';
import { METRIC_NAMES } from '../result.ts';
import type { Sheet } from './running-sums.ts';

const TALLIES = [...METRIC_NAMES, 'promoted', 'capped', 'sure', 'survivors', 'pools', 'largePools'] as const;
/** Offsets within the run of cells that holds a warband's tallies, or the league's totals of them. */
export const TALLY = Object.fromEntries(TALLIES.map((name, i) => [name, i])) as Record<
  (typeof TALLIES)[number],
  number
>;
export const TALLY_SIZE: number = TALLIES.length;

/** Offsets within the cells of one pool size. */
export const POOL = { rolled: 0, triples: 1, doubles: 2, singles: 3 } as const;
export const POOL_SIZE = 4;
/** Larger improvement pools are counted with this one. */
export const LARGEST_POOL = 12;
/** The pool size that counts as large when the rules keep every die. */
const USUAL_KEEP = 6;
const EARLY_BATTLE = 3;

/** The cells for the moment at which each warband has played a given number of battles. */
export interface Standing {
  battle: number;
  /** Runs of tallies: one for each warband, and then the league's totals. */
  warbands: number;
  totals: number;
  /** A cell for each warband: its share of the lead. */
  leading: number;
  pointsGap: number;
  strengthGap: number;
  /** Whether one warband leads outright, and its share of the title. */
  hasLeader: number;
  leaderWins: number;
}

export class Cells {
  readonly book: Rulebook;
  readonly warbands: number;
  readonly startingFighters: number;
  /** A forecast starts at the most battles that anybody has played. */
  readonly standings: readonly Standing[];
  readonly final: Standing;
  /** Where the early leader is picked, unless the season ends there. */
  readonly early: Standing | undefined;
  readonly leaderMargin: number;
  /** Sums of the battle numbers at which warbands got there. */
  readonly firstPromotion: number;
  readonly firstCapped: number;
  readonly keep: number;
  readonly skills: ReadonlyMap<string, number>;
  readonly groups: ReadonlyMap<string, number>;
  readonly characteristics: ReadonlyMap<string, number>;
  /** A run of cells for each pool size from 1. */
  readonly pools: number;

  constructor(sheet: Sheet, { state, assumptions: { battles } }: Scenario) {
    const rules = currentRules(state);
    const league = leagueOf(state);
    const first = Math.min(battles, Math.max(1, ...league.map(battlesBehind)));
    const each = (names: readonly string[]): Map<string, number> =>
      new Map([...new Set(names)].map((name) => [name, sheet.cells()]));
    this.book = rulebook(rules);
    this.warbands = league.length;
    this.startingFighters = league.reduce((so, warband) => so + warband.fighters.length, 0);
    this.standings = Array.from({ length: battles - first + 1 }, (_, i) => ({
      battle: first + i,
      warbands: sheet.cells(league.length * TALLY_SIZE),
      totals: sheet.cells(TALLY_SIZE),
      leading: sheet.cells(league.length),
      pointsGap: sheet.cells(),
      strengthGap: sheet.cells(),
      hasLeader: sheet.cells(),
      leaderWins: sheet.cells(),
    }));
    this.final = this.standings.at(-1) as Standing;
    this.early = this.standings.find(({ battle }) => battle >= EARLY_BATTLE && battle < battles);
    this.leaderMargin = sheet.cells();
    this.firstPromotion = sheet.cells();
    this.firstCapped = sheet.cells();
    this.keep = rules.improve.keep === 'all' ? USUAL_KEEP : rules.improve.keep;
    this.skills = each(this.book.skills.names);
    this.groups = each(this.book.requirements.map(({ group }) => group));
    this.characteristics = each(this.book.requirements.map(({ characteristic }) => characteristic));
    this.pools = sheet.cells(LARGEST_POOL * POOL_SIZE);
  }
}
