// Checks a battle's story against the rules with geometry of its own, and makes up warbands from all of the data.
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { force } from './forces.ts';

const apart = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
const inside = ({ left, top, right, bottom }, [x, y]) => x > left && x < right && y > top && y < bottom;

function passesThrough(piece, from, to) {
  const steps = Math.ceil(apart(from, to) * 10) + 1;
  for (let i = 0; i <= steps; i++)
    if (inside(piece, [from[0] + ((to[0] - from[0]) * i) / steps, from[1] + ((to[1] - from[1]) * i) / steps]))
      return true;
  return false;
}

/** Every breach of the rules in a story, in words. */
export function breaches({ events, models, pieces }) {
  const found = [];
  const [walls, hills] = ['building', 'hill'].map((wanted) => pieces.filter(({ kind }) => kind === wanted));
  const at = new Map();
  const gap = (a, b) => apart(at.get(a), at.get(b)) - models[a].radius - models[b].radius;
  const down = new Set();
  let [activated, done, active, bonus] = [new Set(), new Set(), null, 0];
  for (const [i, event] of events.entries()) {
    const { model } = event;
    const breach = (broken, what) => broken && found.push(`event ${i}: ${models[model].name} ${what}`);
    if (event.type === 'turn') activated = new Set();
    if (event.type === 'placed') at.set(model, event.at);
    if (event.type === 'state') {
      down[event.state === 'down' ? 'add' : 'delete'](model);
      if (event.state === 'outOfAction' || event.state === 'left') at.delete(model);
    }
    if (event.type === 'markers')
      breach(
        [event.blood, event.infection, event.blessing].some(
          (count) => !Number.isInteger(count) || count < 0 || count > 6,
        ),
        'has impossible markers',
      );
    if (event.type === 'activation') {
      breach(activated.has(model), 'acts twice');
      breach(!at.has(model), 'acts from off the table');
      [active, done, bonus] = [model, new Set(), 0];
      activated.add(model);
    }
    if (event.type === 'ability' && event.name === 'Wind Amulet') bonus = 3;
    if (event.type === 'moved') {
      const { path, how } = event;
      const legs = path.slice(1).map((to, leg) => [path[leg], to]);
      const movement = Number(/Movement ([\d.]+)/.exec(models[model].profile)[1]) + bonus;
      const inches = legs.reduce((all, [from, to]) => all + apart(from, to), 0);
      breach(apart(path[0], at.get(model)) > 1e-9, 'jumps');
      breach(
        inches > Math.min(event.allowance, { charge: 12, forced: 99 }[how] ?? movement) + 1e-6,
        `moves too far (${how})`,
      );
      breach(
        walls.some((wall) =>
          models[model].flies ? inside(wall, path.at(-1)) : legs.some((leg) => passesThrough(wall, ...leg)),
        ),
        'passes through a wall',
      );
      breach(
        path.flat().some((inch) => !(inch >= 0 && inch <= 48)),
        'leaves the table',
      );
      at.set(model, path.at(-1));
      const others = [...at.keys()].filter((other) => other !== model);
      breach(
        others.some((other) => gap(model, other) < -1e-6),
        'ends on another base',
      );
      if (how === 'forced') continue;
      const kind = how === 'dash' ? how : 'move';
      breach(model !== active || down.has(model) || done.has(kind), `may not ${how}`);
      breach(
        how !== 'charge' && others.some((other) => models[other].side !== models[model].side && gap(model, other) <= 1),
        'walks into melee',
      );
      done.add(kind);
    }
    if (event.type === 'attack') {
      if (!at.has(model) || !at.has(event.target)) {
        breach(true, 'attacks off the table');
        continue;
      }
      const ends = [at.get(model), at.get(event.target)];
      const high = ends.some((end) =>
        hills.some((hill) => end[0] >= hill.left && end[1] >= hill.top && end[0] < hill.right && end[1] < hill.bottom),
      );
      breach(
        [...walls, ...(high ? [] : hills)].some((piece) => passesThrough(piece, ...ends)),
        'attacks what it cannot see',
      );
      const engaged = [...at.keys()].some(
        (other) => models[other].side !== models[model].side && gap(model, other) <= 1,
      );
      const spell = profiles.kit[event.weapon].special?.includes('ownAction');
      breach(!event.melee && !spell && engaged && !done.has('shot'), 'shoots out of a melee');
      if (!event.melee) done.add('shot');
      const ranges = models[model].weapons
        .filter((line) => line.startsWith(`${event.weapon}: `))
        .map((line) => Number(/: (?:\d+-)?(\d+)"/.exec(line)?.[1] ?? 1));
      breach(gap(model, event.target) > (event.melee ? 1 : Math.max(...ranges)) + 1e-6, 'attacks out of range');
    }
  }
  return found;
}

/** A warband that no list allows, so that every rule meets every other. */
export function oddForce(name, dice) {
  const any = (table) => Object.keys(table)[dice.below(Object.keys(table).length)];
  const some = (table, most) => Array.from({ length: dice.below(most + 1) }, () => any(table));
  const variant = any(profiles.variants);
  const fighters = Array.from({ length: 1 + dice.below(16) }, () => ({
    unit: any(profiles.units),
    elite: dice.below(2) === 0,
    kit: [
      ...some(profiles.kit, 5),
      ...some(profiles.upgrades, 1),
      ...some(profiles.powers, 1),
      ...some(profiles.formulas, 1),
    ],
    skills: some(profiles.skills, 3),
    injuries: some(profiles.injuries, 1),
  }));
  return force(name, profiles.variants[variant].faction, fighters, { variant, perks: some(profiles.perks, 3) });
}
