import { isRecord } from '../validation/data.ts';
import { Refusal } from '../validation/refusal.ts';

/** Trench Companion's record of a game looks like one of its warband exports, and is often picked in place of one. */
export function refuseGameReport(data: unknown, advice: string): void {
  if ([data].flat().some((each) => isRecord(each) && 'game_report_id' in each))
    throw new Refusal(`this is a Trench Companion game report, which cannot be read. ${advice}`);
}
