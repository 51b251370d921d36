import type { Ruleset } from '../../../rules/schema.ts';
import { blackGrail } from './black-grail.ts';
import { CARRIES, withCarrying } from './carrying.ts';
import { court } from './court.ts';
import { hereticLegion } from './heretic-legion.ts';
import { ironSultanate } from './iron-sultanate.ts';
import { newAntioch } from './new-antioch.ts';
import { trenchPilgrims } from './trench-pilgrims.ts';
import { FACTION_UPGRADES } from './upgrades.ts';

type Faction = Ruleset['factions'][string];

const lists: Ruleset['factions'] = {
  'New Antioch': newAntioch,
  'Trench Pilgrims': trenchPilgrims,
  'Iron Sultanate': ironSultanate,
  'Heretic Legion': hereticLegion,
  'Black Grail': blackGrail,
  'Court of the Seven-Headed Serpent': court,
};

const eachRow = <T>(rows: Record<string, T>, change: (name: string, row: T) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, change(name, row)]));

export const factions: Ruleset['factions'] = eachRow<Faction>(lists, (faction, list) => ({
  ...list,
  units: eachRow(list.units, (name, unit) => ({ ...unit, ...(CARRIES[name] && { carries: CARRIES[name] }) })),
  kit: eachRow(list.kit, withCarrying),
  upgrades: FACTION_UPGRADES[faction],
}));
