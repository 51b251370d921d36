// The battle profiles of Trench Crusade 1.0.2.
import type { Profiles } from '../../../rules/profiles/schema.ts';
import { abilities } from './abilities.ts';
import { builtIn } from './built-in.ts';
import { equipment } from './equipment.ts';
import { gloryItems } from './glory-items.ts';
import { injuries, perks } from './injuries.ts';
import { factions, variants } from './lists.ts';
import { skills } from './skills.ts';
import { units } from './units.ts';
import { formulas, powers, upgrades } from './upgrades.ts';
import { variantKit } from './variant-kit.ts';
import { weapons } from './weapons.ts';

export const profiles: Profiles = {
  labels: ['ARTIFICIAL', 'NEW ANTIOCH', 'PILGRIM', 'SULTANATE', 'HERETIC', 'BLACK GRAIL', 'THE COURT'],
  noSpellBlood: ['DEMONIC', 'BLACK GRAIL'],
  units,
  abilities,
  kit: { ...weapons, ...equipment, ...gloryItems, ...variantKit, ...builtIn },
  upgrades,
  powers,
  formulas,
  skills,
  injuries,
  perks,
  factions,
  variants,
};
