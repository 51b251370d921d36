import type { Variant } from '../../../rules/schema.ts';
import { POWER } from '../released/carrying.ts';
import { CASTERS, power } from '../released/upgrades.ts';
import { COURT as faction } from '../shorthand.ts';

const casters = { for: CASTERS };
const sin = (upgrades: Variant['upgrades']): Variant => ({ faction, without: { patrons: ['Mammon'] }, upgrades });

export const sins: Record<string, Variant> = {
  Wrath: {
    ...sin({
      'Blind Rage': power(10, { limit: 3 }),
      'Charge of Hatred': power(10, { limit: 3 }),
      'Lesser Mark of Cain': power(20, { limit: 1 }),
    }),
    units: { Praetor: { carries: { strong: true, picks: { [POWER]: 1 } } } },
  },
  Envy: sin({
    'Coveted Position': power(10, casters),
    'Envious Eyes': power(5, casters),
    'What is Yours is Mine': power(10),
  }),
  Lust: sin({
    'Call of the Flesh': power(15, casters),
    'Exquisite Pain': power(15),
    'Forbidden Pleasures': power(10, casters),
  }),
  Pride: sin({
    'Light of Samael': power(15, casters),
    'Proud Defiance': power(15),
    'Too Proud to Fall': power(10, casters),
  }),
  Sloth: sin({
    'Charm of Acedia': power(15),
    'Daemonium Meridianum': power(20, { limit: 1 }),
    'Morphean Mind': power(15, { limit: 2 }),
  }),
  Gluttony: sin({
    'Belly of the Beast': power(5),
    'Eater of the Flesh': power(10, { ...casters, limit: 1 }),
    'Uncaring Gluttony': power(10, { limit: 1 }),
  }),
  Greed: {
    faction,
    upgrades: {
      'Black Heart': power(5, { limit: 2 }),
      'Body of Gold': power(15, { limit: 1 }),
      'Greedy Hearts': power(15, { limit: 1 }),
    },
  },
};
