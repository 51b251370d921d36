import type { Variant } from '../../../rules/schema.ts';
import { blackGrail } from './black-grail.ts';
import { sins } from './court.ts';
import { hereticLegion } from './heretic-legion.ts';
import { ironSultanate } from './iron-sultanate.ts';
import { newAntioch } from './new-antioch.ts';
import { trenchPilgrims } from './trench-pilgrims.ts';

export const variants: Record<string, Variant> = {
  ...newAntioch,
  ...trenchPilgrims,
  ...ironSultanate,
  ...hereticLegion,
  ...blackGrail,
  ...sins,
};

/** What players call the variants. */
export const variantSpellings: string[][] = [
  ['Papal States Intervention Force', 'Papal States'],
  ['Kingdom of Alba Assault Detachment', 'Kingdom of Alba', 'Alba'],
  [
    'Stosstruppen of the Free State of Prussia',
    'Stosstruppen',
    'Stoßtruppen',
    'Stoßtruppen of the Free State of Prussia',
    'Free State of Prussia',
    'Prussia',
  ],
  ['Expeditionary Forces of Abyssinia', 'Abyssinia'],
  ['Procession of the Sacred Affliction', 'Sacred Affliction'],
  ['War Pilgrimage of Saint Methodius', 'Saint Methodius'],
  ['Cavalcade of the Tenth Plague', 'Tenth Plague'],
  ['Defenders of the Iron Wall', 'Iron Wall'],
  ['Heretic Naval Raiders', 'Naval Raiders', 'Heretic Naval Raiding Party'],
  ['Dirge of the Great Hegemon', 'Great Hegemon'],
];
