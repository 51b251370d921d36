// Sorts a fighter's weapons into its ways to Shoot and to Fight, as far as its hands allow.

import type { ProfileBook } from '../../profiles/book.ts';
import type { Figure } from '../../profiles/profile.ts';
import { hasKeyword, type WeaponProfile } from '../../profiles/weapons.ts';
import { expectedHarm } from '../attack/expectation.ts';
import { IF, KEY, SPECIAL } from './bits.ts';
import { type Build, buildOf, type Compiled } from './build.ts';
import { findingsOf } from './findings.ts';
import { mishap, type Weapon, weaponOf } from './weapon.ts';

/** The ways to Fight that are offered. */
const ROUTINES = 3;

/** What weapons are ranked against: a plain soldier, in Standard Armour unless told otherwise. */
export function ordinary(book: ProfileBook, armour = -1): Build {
  const figure = (value: number): Figure => ({ value, printed: value, changes: [] });
  const figures = { movement: figure(6), ranged: null, melee: null, armour: figure(armour), base: figure(25) };
  const nothing = { lineage: [], keywords: [], held: [], weapons: [], worn: [], unprofiled: [] };
  return buildOf(book, { unit: '', ...figures, ...nothing }, () => false).build;
}

let dummy: Build | undefined;

/** The weapon as it shoots, if the fighter can shoot it. A spell needs no Ranged. */
export function asGun({ profile, bearer }: Compiled, weapon: WeaponProfile): Weapon | undefined {
  const skill = profile.ranged?.value ?? (weapon.item.special?.includes('ownAction') ? 0 : undefined);
  return weapon.barredBy || weapon.range === null || skill === undefined
    ? undefined
    : weaponOf(bearer, weapon, true, skill);
}

/** The weapon as it strikes, if the fighter can strike with it. */
export function asBlade({ profile, bearer, build: { traits } }: Compiled, weapon: WeaponProfile): Weapon | undefined {
  const gun = weapon.item.type === 'ranged' && !hasKeyword(weapon.keywords, 'BLAST');
  const withRanged = hasKeyword(weapon.keywords, 'PISTOL') || (gun && traits.pointBlank > 0);
  const skill = Math.max(
    (weapon.melee ? profile.melee?.value : undefined) ?? -Infinity,
    (withRanged ? profile.ranged?.value : undefined) ?? -Infinity,
  );
  return weapon.barredBy || skill === -Infinity ? undefined : weaponOf(bearer, weapon, false, skill);
}

function freeHands({ profile, build: { traits } }: Compiled): number {
  const filled = profile.held.filter(({ item }) => item?.type === 'shield' || hasKeyword(item?.keywords, 'HELD'));
  return (traits.oneArm ? 1 : 2) - filled.length;
}

function followersOf(compiled: Compiled, first: Weapon, others: readonly Weapon[]): Weapon[] {
  const { build } = compiled;
  if (first.special & SPECIAL.alone || build.traits.oneArm) return [];
  const able = others.filter((each) => each !== first && !(each.special & SPECIAL.alone));
  if (build.traits.everyWeapon) return able;
  return able.filter(({ hands }) => first.hands + hands <= freeHands(compiled)).slice(0, 1);
}

/** The best first, and of equals the first. These lists are so short that `sort` would cost more than the weighing. */
function ranked(weapons: readonly Weapon[], worthOf: (weapon: Weapon) => number): readonly Weapon[] {
  if (weapons.length < 2) return weapons;
  const order: Weapon[] = [];
  const worths: number[] = [];
  for (const weapon of weapons) {
    const worth = worthOf(weapon);
    let place = order.length;
    for (; place > 0 && (worths[place - 1] as number) < worth; place--) {
      order[place] = order[place - 1] as Weapon;
      worths[place] = worths[place - 1] as number;
    }
    order[place] = weapon;
    worths[place] = worth;
  }
  return order;
}

function leading(compiled: Compiled, first: Weapon, others: readonly Weapon[]): Weapon {
  return others.length < 2
    ? first
    : Object.assign(mishap(first.name), first, { followers: followersOf(compiled, first, others) });
}

function enrol(build: Build, weapons: readonly Weapon[]): void {
  for (const weapon of weapons) {
    weapon.slot = build.slots++;
    weapon.bit = 1 << weapon.slot;
    for (const { when } of weapon.reactions) build.moments |= when;
    for (const { reactions } of weapon.followers) for (const { when } of reactions) build.moments |= when;
  }
}

export function armed(book: ProfileBook, compiled: Compiled): Compiled {
  const { build, profile } = compiled;
  dummy ??= ordinary(book);
  const target = dummy;
  const harm = (weapon: Weapon): number => expectedHarm(build, weapon, target, IF.shortRange, 0);

  const strikers: Weapon[] = [];
  const unusable: WeaponProfile[] = [];
  for (const weapon of profile.weapons) {
    const gun = asGun(compiled, weapon);
    const blade = asBlade(compiled, weapon);
    if (gun) build.guns.push(gun);
    if (blade) (blade.special & SPECIAL.ownAction ? build.extras : strikers).push(blade);
    build.discerns ||= (gun ?? blade)?.bonuses.some(({ against }) => against !== null) ?? false;
    if (!gun && !blade) unusable.push(weapon);
  }
  build.weapons = profile.weapons.map(({ name }) => name);
  build.findings = findingsOf(profile, unusable);
  const singles = ranked(strikers, harm);
  build.blades = ranked(
    singles.map((first) => leading(compiled, first, singles)),
    harm,
  ).slice(0, ROUTINES);
  enrol(build, build.guns);
  enrol(build, build.extras);
  enrol(build, build.blades);

  // A gun counts for more the further it reaches, so that a rifleman with grenades is still a rifleman.
  const lasting = build.guns.filter(({ keys, bloodCost }) => !(keys & KEY.CONSUMABLE) && bloodCost === 0);
  build.mainGun = ranked(lasting, (gun) => harm(gun) * Math.min(gun.range, 24))[0] ?? null;
  build.firepower = build.mainGun ? harm(build.mainGun) * (build.mainGun.special & SPECIAL.twice ? 2 : 1) : 0;
  build.might = build.blades[0] ? harm(build.blades[0]) : 0;
  return compiled;
}
