// A table set up by hand, with scripted dice. Unless told otherwise, a model is a soldier with every figure at 0.
import { profileBook } from '../../src/battle/profiles/book.ts';
import { musterBoth } from '../../src/battle/table/compile/muster.ts';
import { layoutOf } from '../../src/battle/table/ground/layout.ts';
import { apply } from '../../src/battle/table/play/apply.ts';
import { deploy } from '../../src/battle/table/play/deploy.ts';
import { Legal } from '../../src/battle/table/play/legal.ts';
import { layTable, prepare } from '../../src/battle/table/play/setup.ts';
import { gap } from '../../src/battle/table/play/table.ts';
import { put } from '../../src/battle/table/play/travel.ts';
import { beginActivation, beginTurn, endActivation, endTurn } from '../../src/battle/table/play/turns.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { ruleSchema } from '../../src/rules/profiles/effects.ts';
import { force, rules, scenario } from './forces.ts';

const BASE = 25 / 25.4;
const STATE = ['blood', 'infection', 'blessing', 'down', 'activated'];

export const piece = (kind, left, top, right, bottom) => ({ kind, left, top, right, bottom });

/**
 * A fighter may have `at`, a state such as `blood`, a `rule` of its own, `keywords`, and a `gun` or a `blade` that
 * differs from the plainest one. Ours start at (24, 20.5) and theirs `gap` inches south, further ones 3" to the east.
 */
export class Staged {
  /** Rolled first. Every die after them shows `rest`. */
  faces = [];
  rest = 4;

  constructor(
    ours,
    theirs,
    { gap = 6, pieces = [], played = 'XII', spend = {}, deploys = false, warband = {}, dice = [] } = {},
  ) {
    const [skills, kit] = [{ ...profiles.skills }, { ...profiles.kit }];
    const fighterOf =
      (tag) =>
      ({ at: _at, rule, keywords, gun, blade, ...rest }, i) => {
        const fighter = {
          unit: 'Heretic Trooper',
          ...rest,
          kit: [...(rest.kit ?? [])],
          skills: [...(rest.skills ?? [])],
        };
        const give = (table, list, name, row) => {
          table[name] = row;
          list.push(name);
        };
        if (rule) give(skills, fighter.skills, `Rule ${tag}${i}`, ruleSchema.parse({ about: 'a test', ...rule }));
        if (keywords) give(skills, fighter.skills, `Keywords ${tag}${i}`, { about: 'a test', gains: keywords });
        if (gun) give(kit, fighter.kit, `Gun ${tag}${i}`, { type: 'ranged', hands: 2, range: 24, ...gun });
        if (blade) give(kit, fighter.kit, `Blade ${tag}${i}`, { type: 'melee', hands: 1, ...blade });
        return fighter;
      };
    const written = [[ours].flat(), [theirs].flat()];
    const forces = [
      force('Us', warband.faction ?? 'Heretic Legion', written[0].map(fighterOf('u')), warband),
      force('Them', 'Heretic Legion', written[1].map(fighterOf('t'))),
    ];
    const book = profileBook({ ...profiles, skills, kit }, rules.spellings);
    const below = (count) =>
      count === 6 ? (this.faces.shift() ?? this.rest) - 1 : count > 6 ? (this.#draws++ * 7) % count : 0;
    const table = layTable(
      musterBoth(book, forces),
      typeof played === 'string' ? scenario(played) : played,
      layoutOf(pieces),
      { below },
      [],
    );
    this.book = book;
    this.table = table;
    this.legal = new Legal(table);
    this.faces = [...dice];
    [this.us, this.them] = table.sides.map(({ models }) => models);
    [this.me, this.foe] = [this.us[0], this.them[0]];
    table.sides[0].north = true;
    for (const side of table.sides) {
      side.spender = { spend: (use, _model, most) => (spend[use] === true ? most : (spend[use] ?? 0)) };
      for (const [i, model] of deploys ? [] : side.models.entries()) {
        put(table, model, ...(written[side.index][i].at ?? [24 + 3 * i, 20.5 + side.index * (gap + BASE)]));
        model.present = true;
        side.present.push(model);
      }
    }
    if (deploys) deploy(table, table.sides[0]);
    prepare(table, table.sides[0]);
    beginTurn(table);
    for (const [i, fighter] of written.flat().entries())
      for (const key of STATE) if (key in fighter) table.models[i][key] = fighter[key];
  }

  #draws = 0;

  begin(model = this.me, joint = null) {
    beginActivation(this.table, model, joint);
    return this;
  }

  end() {
    endActivation(this.table, this.table.activation.model);
    return this;
  }

  endTurn(...faces) {
    this.faces = faces;
    endTurn(this.table, this.table.sides[0]);
    return this;
  }

  nextTurn() {
    beginTurn(this.table);
    return this;
  }

  get options() {
    if (!this.table.activation.model) this.begin();
    return this.table.activation.over ? [] : this.legal.open(this.table.activation.model).all();
  }

  /** The kinds of action that are legal now. */
  get can() {
    return [...new Set(this.options.map(({ kind }) => kind))];
  }

  /** Takes the first legal action of a kind, or the first that `fits`. A move's first is at the nearest enemy. */
  do(kind, faces = [], fits = () => true) {
    const choice = this.options.find((each) => each.kind === kind && fits(each));
    if (!choice) throw new Error(`No legal ${kind}`);
    this.faces = [...faces];
    apply(this.table, this.table.activation.model, choice);
    return this;
  }

  /** Shoots, or fights if it is in melee. */
  attack(...faces) {
    return this.do(this.can.includes('fight') ? 'fight' : 'shoot', faces);
  }

  /** The enemy activates and attacks. */
  suffer(...faces) {
    return this.begin(this.foe).attack(...faces);
  }

  told(type) {
    return this.table.story.filter((event) => event.type === type);
  }

  /** The net dice of each success roll so far, and of each injury roll. */
  get nets() {
    return this.told('roll').map(({ net }) => net);
  }

  get injuryNets() {
    return this.told('injury').map(({ net }) => net);
  }

  get injury() {
    return this.told('injury').at(-1);
  }

  get gap() {
    return Math.round(gap(this.me, this.foe) * 100) / 100;
  }

  /** How the first enemy is, such as "down 2". */
  get state() {
    return stateOf(this.foe);
  }
}

export function stateOf({ fallen, down, blood }) {
  return fallen ? 'out' : `${down ? 'down' : 'up'} ${blood}`;
}

export const stage = (ours, theirs = {}, options = {}) => new Staged(ours, theirs, options);
/** The two are in melee. */
export const brawl = (ours, theirs = {}, options = {}) => new Staged(ours, theirs, { gap: 0.5, ...options });
