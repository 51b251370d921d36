// What a fighter is worth in battle. Kits are too many to compile each, so they are measured in parts:
// each gun, the melee weapons, the armour, and what each other thing adds to the best of the weapons.

import type { ProfileBook } from '../battle/profiles/book.ts';
import { type Allegiance, isWeapon, unitOf } from '../battle/profiles/holdings.ts';
import { compile } from '../battle/table/compile/muster.ts';
import type { Appraiser, MakeUp } from '../roster/advice.ts';
import { Refusal } from '../validation/refusal.ts';
import { DISTANCES, type Prowess, prowessOf, type Yardstick, yardstick } from './prowess.ts';

/** A fighter who can both shoot and fight mostly does what they are better at. */
const SIDELINE = 0.35;
/** Past this many measurements, they are all forgotten. */
const KEPT = 50_000;

function fire(shots: readonly number[]): number {
  let harm = 0;
  for (let i = 0; i < shots.length; i++) harm += (shots[i] as number) * (DISTANCES[i]?.[1] as number);
  return harm;
}

/** One unit with some kit and traits, measured when first asked. */
interface Part {
  kit: readonly string[];
  traits: readonly string[];
  prowess: Prowess | undefined;
  next: Map<string, Part>;
}

const part = (kit: readonly string[], traits: readonly string[]): Part => ({
  kit,
  traits,
  prowess: undefined,
  next: new Map(),
});

const ratio = (after: number, before: number): number => (before > 0 ? after / before : 1);

interface Role {
  shoots: boolean;
  strikes: boolean;
  guards: boolean;
}

export class ProfileAppraiser implements Appraiser {
  readonly #book: ProfileBook;
  readonly #warband: Allegiance;
  readonly #stick: Yardstick;
  readonly #units = new Map<string, Part | null>();
  readonly #roles = new Map<string, Role>();
  #size = 0;

  constructor(book: ProfileBook, warband: Allegiance) {
    this.#book = book;
    this.#warband = warband;
    this.#stick = yardstick(book);
  }

  servesAll(item: string): boolean {
    const { action, aura, traits } = this.#book.kit.get(item) ?? {};
    return !!aura || (!!action && action.to !== 'self') || !!traits?.watch || !!traits?.extraModels;
  }

  worth({ unit, kit, traits }: MakeUp): number | undefined {
    const bare = this.#bare(unit);
    if (!bare) return undefined;
    const shots = this.#measure(unit, bare).shots.slice();
    let [melee, armour, most] = [bare, bare, 0];
    let gun: string | undefined;
    const extras: string[] = [];
    for (const name of kit) {
      const { shoots, strikes, guards } = this.#roleOf(name);
      // A shield takes a hand.
      if (strikes || guards)
        melee = strikes || this.#book.kit.get(name)?.type === 'shield' ? this.#with(melee, name) : melee;
      if (guards) armour = this.#with(armour, name);
      if (!shoots && !strikes && !guards) extras.push(name);
      if (!shoots) continue;
      const own = this.#measure(unit, this.#with(bare, name)).shots;
      for (let i = 0; i < shots.length; i++) shots[i] = Math.max(shots[i] as number, own[i] as number);
      if (fire(own) > most) [gun, most] = [name, fire(own)];
    }
    const [plain, worn] = [this.#measure(unit, bare), this.#measure(unit, armour)];
    const struck = this.#measure(unit, melee);
    let [shooting, blows, guard] = [
      fire(shots),
      struck.blows,
      worn.guard * (melee.kit.some((name) => armour.kit.includes(name)) ? 1 : struck.guard / plain.guard),
    ];
    let help = worn.help + Math.min(0, struck.help - plain.help);
    const armed = gun === undefined || melee.kit.includes(gun) ? melee : this.#with(melee, gun);
    for (let i = 0; i < extras.length + traits.length; i++) {
      const changed =
        i < extras.length
          ? this.#with(armed, extras[i] as string)
          : this.#with(armed, traits[i - extras.length] as string, true);
      const [before, after] = [this.#measure(unit, armed), this.#measure(unit, changed)];
      shooting = shooting > 0 ? shooting * ratio(fire(after.shots), fire(before.shots)) : fire(after.shots);
      blows = blows > 0 ? blows * ratio(after.blows, before.blows) : after.blows;
      guard *= after.guard / before.guard;
      help += after.help - before.help;
    }
    const harm = Math.max(shooting, blows) + SIDELINE * Math.min(shooting, blows) + Math.max(0, help);
    // A warband's strength goes as its harm times its staying power, and twice the fighters double both.
    return Math.sqrt(harm * guard);
  }

  #bare(unit: string): Part | null {
    if (this.#size > KEPT) {
      this.#units.clear();
      this.#size = 0;
    }
    let bare = this.#units.get(unit);
    if (bare === undefined) {
      bare = unitOf(this.#book, this.#warband, unit) ? part([], []) : null;
      this.#units.set(unit, bare);
    }
    return bare;
  }

  #roleOf(name: string): Role {
    let role = this.#roles.get(name);
    if (!role) {
      const item = this.#book.kit.get(name);
      const wielded = !!item && isWeapon(item) && item.type !== 'equipment';
      role = {
        shoots: wielded && item.range !== undefined,
        strikes: wielded && (item.type === 'melee' || item.melee === true || !!item.keywords?.includes('PISTOL')),
        guards: item?.type === 'armour' || item?.type === 'shield',
      };
      this.#roles.set(name, role);
    }
    return role;
  }

  #with(from: Part, name: string, isTrait = false): Part {
    // A skill and an item may share a name.
    const key = isTrait === !this.#book.kit.get(name) ? name : `\n${name}`;
    let next = from.next.get(key);
    if (!next) {
      next = isTrait ? part(from.kit, [name]) : part([...from.kit, name], []);
      from.next.set(key, next);
      this.#size++;
    }
    return next;
  }

  #measure(unit: string, part: Part): Prowess {
    part.prowess ??= this.#compiled(unit, part);
    return part.prowess;
  }

  #compiled(unit: string, { kit, traits }: Pick<Part, 'kit' | 'traits'>): Prowess {
    const book = this.#book;
    const among = (table: 'skills' | 'injuries' | 'abilities'): string[] =>
      traits.filter((name) => book[table].get(name));
    const skills = among('skills');
    const others = skills.length > 0 ? {} : { injuries: among('injuries'), abilities: among('abilities') };
    try {
      return prowessOf(
        this.#stick,
        compile(book, this.#warband, { unit, kit: kit.map((name) => ({ name })), skills, ...others }),
      );
    } catch (error) {
      // A roster may hold more weapons than a battle takes, and the last of them adds nothing.
      if (!(error instanceof Refusal)) throw error;
      return kit.length > 0
        ? this.#compiled(unit, { kit: kit.slice(0, -1), traits })
        : prowessOf(this.#stick, this.#stick.soldier);
    }
  }
}
