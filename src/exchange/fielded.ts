// The rosters cut down to those who take the field in the next game.

import { prepareBattle } from '../commands/report.ts';
import type { Position } from '../engine/position.ts';
import { type CampaignState, everyFighter, type Warband } from '../roster/state.ts';
import { fold } from '../text/names.ts';
import { plural } from '../text/words.ts';
import { findNamed } from '../validation/find.ts';
import { Refusal } from '../validation/refusal.ts';

/** As in a battle report. */
export interface Fielding {
  warband?: string;
  /** True for everybody who is not absent, or exactly who plays. */
  fielded?: boolean | readonly string[];
  /** Who else sits out. */
  benched?: readonly string[];
}

/** The warbands to print. Fighters' names are enough to pick one, unless several have them all. */
function concerned({ warbands }: CampaignState, name: string | undefined, named: readonly string[]): Warband[] {
  if (name !== undefined) return [findNamed(warbands, name, 'warband')];
  const playing = warbands.filter(({ withdrawn }) => !withdrawn);
  if (named.length === 0 || playing.length === 1) return playing;
  const owners = playing.filter((warband) =>
    named.every((each) => everyFighter(warband).some((fighter) => fold(fighter.name) === fold(each))),
  );
  if (owners.length === 1) return owners;
  for (const each of named) findNamed(playing.flatMap(everyFighter), each, 'fighter');
  throw new Refusal('these names do not point to one warband. Say which warband the sheet is for.');
}

/** Who plays, and whether they are too many, is settled by trying a report of the game. */
function force(position: Position, warband: Warband, { fielded, benched }: Fielding, warnings: string[]): Warband {
  const side = { warband: warband.name, result: 'draw', benched, ...(Array.isArray(fielded) && { fielded }) };
  let tried: ReturnType<typeof prepareBattle>;
  try {
    tried = prepareBattle(position, { sides: [side] });
  } catch (error) {
    // The player wrote no report, so a place in it means nothing.
    if (error instanceof Refusal) error.message = error.message.replace(/^sides\[0\](: |\.)/, '');
    throw error;
  }
  warnings.push(...tried.warnings);
  const playing = tried.input.sides.flatMap((each) => each.fielded);
  const fighters = warband.fighters
    .filter(({ id }) => playing.includes(id))
    .map((each) => ({ ...each, absence: null }));
  const game = warband.games + 1;
  const note = `Fielded for game ${game}: ${fighters.length} of ${plural(warband.fighters.length, 'fighter')}`;
  return { ...warband, fighters, departed: [], notes: [...warband.notes, note] };
}

/** The campaign as it is to be printed. Without `fielded` or `benched`, that is the whole of it. */
export function fieldedState(position: Position, fielding: Fielding): { state: CampaignState; warnings: string[] } {
  const { state } = position;
  const { warband, fielded, benched = [] } = fielding;
  const warnings: string[] = [];
  if (!fielded && benched.length === 0) return { state, warnings };
  const named = [...(Array.isArray(fielded) ? fielded : []), ...benched];
  const warbands = concerned(state, warband, named).map((each) => force(position, each, fielding, warnings));
  return { state: { ...state, warbands }, warnings };
}
