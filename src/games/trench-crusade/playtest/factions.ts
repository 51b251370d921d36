import type { Ruleset } from '../../../rules/schema.ts';
import { blackGrail } from './black-grail.ts';
import { court } from './court.ts';
import { hereticLegion } from './heretic-legion.ts';
import { ironSultanate } from './iron-sultanate.ts';
import { newAntioch } from './new-antioch.ts';
import { trenchPilgrims } from './trench-pilgrims.ts';

export const factions: Ruleset['factions'] = {
  'New Antioch': newAntioch,
  'Trench Pilgrims': trenchPilgrims,
  'Iron Sultanate': ironSultanate,
  'Heretic Legion': hereticLegion,
  'Black Grail': blackGrail,
  'Court of the Seven-Headed Serpent': court,
};
