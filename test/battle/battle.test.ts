import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { profileBook } from '../../src/battle/profiles/book.ts';
import { expectedHarm } from '../../src/battle/table/attack/expectation.ts';
import { fightBattle, tellBattle } from '../../src/battle/table/battle.ts';
import { IF } from '../../src/battle/table/compile/bits.ts';
import { notModelled } from '../../src/battle/table/not-modelled.ts';
import { framesOf } from '../../src/battle/table/story/frames.ts';
import { replayPage } from '../../src/battle/table/story/replay-page.ts';
import { TACTICS, tacticNamed } from '../../src/battle/table/tactics/index.ts';
import { Reckoner } from '../../src/battle/table/tactics/reckoner.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { battle, FACTIONS, force, rules, scenario, starter, stream } from '../support/forces.ts';
import { breaches, oddForce } from '../support/referee.ts';

const STARTERS = FACTIONS.map((faction) => starter(faction));
const [ANTIOCH, , , HERETICS] = STARTERS;
const NAMES = Object.keys(TACTICS);
const pairing = (trial) => [STARTERS[trial % 6], STARTERS[Math.floor(trial / 6) % 6]];
const trials = (count) => Array.from({ length: count }, (_, trial) => trial);

describe('any battle', () => {
  const setUp = (trial) => {
    const dice = stream(1000 + trial);
    return battle(trial < 36 ? pairing(trial) : [oddForce('Us', dice), oddForce('Them', dice)], trial, {
      tactics: [NAMES[trial % 4], NAMES[trial % 3]],
    });
  };
  const stories = trials(100).map((trial) => tellBattle(setUp(trial)));

  test('keeps to the rules of activation, movement and sight', () => {
    expect(stories.flatMap((story, trial) => breaches(story).map((breach) => `trial ${trial}, ${breach}`))).toEqual([]);
  });

  test('has bots risk a Dash before their Move only when a charge is likely to follow', () => {
    const rushes = trials(36).flatMap((trial) =>
      framesOf(tellBattle(battle(pairing(trial), trial)))
        .map(({ lines }) => lines.join(' '))
        .filter((told) => /^[^.]* to Dash: [^.]* a success/.test(told)),
    );
    expect(rushes.filter((told) => told.includes(' charges ')).length / rushes.length).toBeGreaterThan(0.8);
  });

  test('would be caught if it did not', () => {
    const [story] = stories;
    const doctored = (type, change) =>
      breaches({
        ...story,
        events: story.events.flatMap((event) => (event.type === type ? change(event) : event)),
      }).join();
    expect(doctored('activation', (event) => [event, event])).toMatch(/acts twice/);
    expect(doctored('moved', (event) => ({ ...event, path: [event.path[0], [24, 24], event.path.at(-1)] }))).toMatch(
      /too far.*through a wall/,
    );
    expect(
      breaches({ ...story, pieces: [{ kind: 'building', left: 0, right: 48, top: 23, bottom: 25 }] }).join(),
    ).toMatch(/cannot see/);
  });

  test('ends alike whether or not anybody watches, and its events replay to that end', () => {
    for (const [trial, story] of stories.entries()) {
      const { sides } = story.outcome;
      expect(fightBattle(setUp(trial))).toEqual(story.outcome);
      const last = framesOf(story).at(-1);
      expect(last.points).toEqual(sides.map(({ victoryPoints }) => victoryPoints));
      expect(last.models.map(({ state }) => state === 'outOfAction')).toEqual(
        sides.flatMap(({ fighters }) => fighters.map(({ outOfAction }) => outOfAction)),
      );
      const deeds = sides.flatMap(({ fighters }) => fighters.map((each) => each.deeds));
      expect(
        story.models.map((_, i) => story.events.filter(({ type, model }) => type === 'deed' && model === i).length),
      ).toEqual(deeds);
    }
  });

  test('uses up only kit that the fighter carries', () => {
    const used = stories.flatMap(({ outcome }, trial) =>
      outcome.sides
        .flatMap(({ fighters }, side) =>
          fighters.map((each, i) => [each.used, setUp(trial).forces[side].fighters[i].kit]),
        )
        .filter(([names]) => names.length > 0),
    );
    expect(used.length).toBeGreaterThan(50);
    for (const [names, kit] of used)
      for (const name of names)
        expect(names.filter((each) => each === name).length).toBeLessThanOrEqual(
          kit.filter((item) => item.name === name).length,
        );
  });

  test('owes nothing to the battles before it', () => {
    for (const trial of [3, 40, 77]) {
      const fresh = { ...setUp(trial), book: profileBook(profiles, rules.spellings) };
      expect(tellBattle({ ...fresh, scenario: { ...fresh.scenario } })).toEqual(stories[trial]);
    }
  });
});

test('the same fighters at other prices fight the same battle, unless the scenario scores by cost', () => {
  const repriced = (side) => ({
    ...side,
    fighters: side.fighters.map((fighter, i) => ({
      ...fighter,
      cost: 500 - 40 * i,
      kit: fighter.kit.map((item) => ({ ...item, cost: 1 })),
    })),
  });
  const events = (forces, trial, only) => tellBattle(battle(forces, trial, { only })).events;
  for (const only of ['I', 'II', 'III', 'IX'])
    for (const trial of [1, 16, 29])
      expect(events(pairing(trial).map(repriced), trial, only)).toEqual(events(pairing(trial), trial, only));
  expect(events(pairing(1).map(repriced), 1, 'XII')).not.toEqual(events(pairing(1), 1, 'XII'));
});

test('no arithmetic is used that may differ between JavaScript engines', () => {
  const folder = join(import.meta.dirname, '../../src/battle/table');
  const sources = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  const used = new Set(sources.flatMap((source) => source.match(/Math\.\w+(?=\()| \*\* |localeCompare|Date\b/g) ?? []));
  expect([...used].sort()).toEqual(
    ['abs', 'ceil', 'clz32', 'floor', 'max', 'min', 'round', 'sqrt'].map((name) => `Math.${name}`),
  );
});

describe("one's own tactic", () => {
  const own = (player) => ({
    name: 'own',
    play: () => ({ pick: ([first]) => first, act: () => undefined, spend: () => 0, ...player }),
  });

  test('picks among the legal actions', () => {
    const { events } = tellBattle(
      battle([ANTIOCH, HERETICS], 4, {
        tactics: [own({ act: (_model, options) => options.attacks()[0] }), 'aggressive'],
      }),
    );
    const ours = (wanted) =>
      events.filter(({ type, model, how }) => type === wanted && model < 10 && how !== 'forced').length;
    expect([ours('moved'), ours('attack') > 5]).toEqual([0, true]);
  });

  test('cannot make up an action, or activate a model twice', () => {
    const play = (player) => () => fightBattle(battle([ANTIOCH, HERETICS], 0, { tactics: [own(player), 'balanced'] }));
    const picked = [];
    expect(play({ act: (_model, options) => ({ ...options.moves()[0] }) })).toThrow(
      /Gatehouse Rifles chose an action that it was not offered/,
    );
    expect(
      play({
        pick: (ready) => {
          picked.push(ready[0]);
          return picked[0];
        },
      }),
    ).toThrow(/picked a model that is not ready/);
  });

  test('may head for a point of its own, as far as the rules let it', () => {
    const offTable = [];
    const marching = own({
      act(_model, options) {
        offTable.push(options.moveTo(-3, 24), options.moveTo(Number.NaN, 24));
        return options.moveTo(24, 24);
      },
    });
    const story = tellBattle(battle([ANTIOCH, HERETICS], 0, { tactics: [marching, 'balanced'] }));
    const firstGo = story.events.find(({ type, model }) => type === 'moved' && model < 10);
    const away = firstGo.path.map(([x, y]) => Math.hypot(x - 24, y - 24));
    expect(away[0] - away.at(-1)).toBeGreaterThan(2);
    expect(story.events.some(({ how, model }) => how === 'dash' && model < 10)).toBe(true);
    expect([breaches(story), offTable.filter(Boolean)]).toEqual([[], []]);
  });

  test('cannot move further by changing a choice', () => {
    const greedy = own({
      act: (_model, options) =>
        options.moves().map((move) => Object.assign(move, { x: 24, y: 24, goalX: 24, goalY: 24 }))[0],
    });
    expect(breaches(tellBattle(battle([ANTIOCH, HERETICS], 0, { tactics: [greedy, 'balanced'] })))).toEqual([]);
  });
});

test('bots expect of each attack what the attack function does, though they share their sums', () => {
  const wrong = trials(30).flatMap((trial) => {
    const dice = stream(2000 + trial);
    const forces = trial < 10 ? pairing(3 * trial) : [oddForce('Us', dice), oddForce('Them', dice)];
    const found = [];
    const watch = (table) => {
      const reckoner = new Reckoner(table);
      for (const model of table.models)
        for (const weapon of [...model.build.guns, ...model.build.blades, ...model.build.extras])
          for (const target of model.side.enemy.models) {
            target.blood = target.infection = 0;
            const shared = reckoner.harm(model, weapon, target, IF.sheltered) / reckoner.worth(target);
            if (Math.abs(shared - expectedHarm(model.build, weapon, target.build, IF.sheltered, 0)) > 1e-6)
              found.push(`trial ${trial}: ${weapon.name} at ${target.fighter.name}`);
          }
    };
    fightBattle(battle(forces, trial, { watch }));
    return found;
  });
  expect(wrong).toEqual([]);
});

describe('what cannot be played', () => {
  const fight = (fighters) => () => fightBattle(battle([force('Odd Lot', 'New Antioch', fighters), HERETICS], 0));

  test('is refused, with its place and cause', () => {
    expect(fight([{ unit: 'Ogre', name: 'Grug' }])).toThrow(
      /^Odd Lot: Grug: the unit "Ogre" has no profile\..*profiles\.units\.Ogre/,
    );
    expect(fight([])).toThrow(/Odd Lot fields 0 fighters/);
    expect(fight([{ unit: 'Yeoman', count: 61 }])).toThrow(/from 1 to 60 a side/);
    expect(fight([{ unit: 'Yeoman', kit: Array(16).fill('Pistol') }])).toThrow(/more than 15 weapons/);
    expect(() => scenario('IV')).toThrow(/no scenario called "IV"\. Use one of Claim No Man's Land \(I\)/);
    expect(() => tacticNamed('agressive')).toThrow(/Did you mean "aggressive"/);
  });

  test('does not include the largest force allowed, if it fits its zone', () => {
    expect(fight([{ unit: 'Yeoman', count: 60 }])().sides[0].fighters).toHaveLength(60);
    const giants = force('Giants', 'Trench Pilgrims', [{ unit: 'Anchorite Shrine', count: 60 }]);
    const cramped = { ...scenario('I'), gap: 32 };
    expect(() => fightBattle(battle([giants, HERETICS], 0, { scenario: cramped }))).toThrow(
      /no room in the deployment zone/,
    );
  });

  test('is named for the two warbands', () => {
    const fighters = [
      { unit: 'Yeoman', count: 2, kit: ['Ray Gun', 'Mountaineer Kit'], skills: ['Dodge'] },
      {
        unit: 'Yeoman',
        kit: ['Shotgun', 'Sniper Scope', 'Smokescreen'],
        skills: ['Scavenger'],
        injuries: ['Lost Arm'],
      },
    ];
    const forces = [
      force('Us', 'New Antioch', fighters, { variant: 'Home Guard', perks: ['Reroll'] }),
      force('Them', 'Iron Sultanate', [{ unit: 'Lion of Jabir' }]),
    ];
    const found = notModelled(battle(forces, 0).book, forces, [scenario('I'), scenario('III')]);
    expect(
      found.map(({ warband, name, reason, fighters }) => `${warband} ${name}: ${reason} ${fighters.length}`),
    ).toEqual([
      'Us Home Guard: no profile 0',
      'Us Reroll: campaign only 0',
      'Us Ray Gun: no profile 2',
      'Us Mountaineer Kit: needs climbing or falling 2',
      'Us Smokescreen: not modelled 1',
      'Us Shotgun: cannot be used 1',
      'Us Sniper Scope: cannot be used 1',
      'Us Scavenger: campaign only 1',
      'Them Agile: partly modelled 1',
      'null Cast Them Down: needs climbing or falling 0',
    ]);
    expect(found[2].detail).toBe('a house rule can give it one, under profiles.kit.Ray Gun');
  });
});

test('a house rule can add a unit and change a figure', () => {
  const changed = structuredClone(profiles);
  changed.units.Ogre = { basedOn: 'Yeoman', melee: 4, base: 50, keywords: ['tough'], kit: ['Great Hammer'] };
  changed.units.Yeoman.ranged = 3;
  const forces = [force('Us', 'New Antioch', [{ unit: 'Ogres' }]), HERETICS];
  const { models } = tellBattle(battle(forces, 0, { book: profileBook(changed, rules.spellings) }));
  expect(models[0].profile).toBe('Movement 6", Ranged +3, Melee +4, Armour 0, 50mm; NEW ANTIOCH, TOUGH');
});

test('a perk that each fighter holds counts only for the warband that has it', () => {
  const perks = { ...profiles.perks, Boots: { about: 'Movement +1', changes: { movement: 1 } } };
  const forces = [{ ...ANTIOCH, perks: ['Boots'] }, ANTIOCH];
  const { models } = tellBattle(battle(forces, 0, { book: profileBook({ ...profiles, perks }, rules.spellings) }));
  expect([models[0], models[10]].map(({ profile }) => profile.split(',')[0])).toEqual(['Movement 7"', 'Movement 6"']);
});

test("the replay page is self-contained, and users' names stay text", () => {
  const name = '</script><img src=x onerror=alert(1)><!-- $& "';
  const page = replayPage(
    tellBattle(
      battle([{ ...ANTIOCH, name, fighters: ANTIOCH.fighters.map((fighter) => ({ ...fighter, name })) }, HERETICS], 0),
    ),
  );
  expect(page).not.toMatch(/<img|<!--|https?:|innerHTML/);
  const { story, frames } = JSON.parse(/type="application\/json">(.*?)<\/script>/s.exec(page)[1]);
  expect([story.sides[0].name, frames[0].title, frames.at(-1).title]).toEqual([name, 'Deployment', 'Result']);
  expect(frames.flatMap(({ lines }) => lines).join('\n')).not.toMatch(/undefined|NaN/);
});
