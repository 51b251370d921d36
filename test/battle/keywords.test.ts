import { describe, expect, test } from 'vitest';
import { playTurns } from '../../src/battle/table/play/turns.ts';
import { KIT_KEYWORDS, MODEL_KEYWORDS } from '../../src/rules/profiles/keywords.ts';
import { brawl, piece, stage, stateOf } from '../support/staged.ts';

const gun = (...keywords) => ({ gun: { keywords } });
const blade = (...keywords) => ({ blade: { keywords } });
const is = (...keywords) => ({ keywords });
const armoured = { kit: ['Reinforced Armour'] };
const trench = { pieces: [piece('trench', 20, 26, 30, 29)] };
const hill = { pieces: [piece('hill', 22, 18, 27, 22)] };
const crater = { gap: 15, pieces: [piece('crater', 22, 22, 27, 30)] };
const MINOR = [4, 4, 2, 2];
const KILL = [4, 4, 6, 6];
const burns = (word) => () => [
  [stage(gun(word), armoured).attack(4, 4, 1, 1).state, stage(gun(word)).attack(...MINOR).state],
  ['up 1', 'up 2'],
];
const negates =
  (word, by = `NEGATE ${word}`) =>
  () => [stage(gun(word), is(by)).attack(...MINOR).state, 'up 1'];
const mined = (ours) => {
  const game = stage(ours, {}, { gap: 12, pieces: [piece('trench', 20, 25, 30, 28)] });
  game.table.mines.set(game.table.layout.pieces[0], game.foe.side);
  return game.do('move', [2, 2]);
};

/** Each gives what happened, and what should have. */
const KEYWORDS = {
  AMMUNITION: () => {
    const loaded = stage({ kit: ['Bolt-Action Rifle', 'Tracer Bullets'] }).attack();
    return [
      [loaded.nets, loaded.me.used, stage({ kit: ['Blunderbuss', 'Tracer Bullets'] }, {}, { gap: 4 }).attack().nets],
      [[1], ['Tracer Bullets'], [0]],
    ];
  },
  'ARMOUR PIERCING': () => [
    [armoured, {}].map((foe) => stage(gun('ARMOUR PIERCING'), foe).attack().injury.modifier),
    [-1, 0],
  ],
  ASSAULT: () => [[gun('ASSAULT'), gun()].map((me) => stage(me).attack().can.includes('charge')), [true, false]],
  AUTOMATIC: () => [
    stage(gun('AUTOMATIC 3'), [{}, {}, { at: [40, 27] }])
      .attack(...KILL, ...KILL)
      .them.map(stateOf),
    ['out', 'out', 'up 0'],
  ],
  BLAST: () => {
    const game = stage(gun('BLAST 3'), [{}, {}, {}]).attack(6, 6);
    return [
      [game.nets, game.injuryNets, game.them.map(stateOf)],
      [[0], [1, 0], ['down 1', 'down 1', 'up 0']],
    ];
  },
  CLEAVE: () => [brawl(blade('CLEAVE 2')).attack(1, 1, 1, 1).nets, [0, 0]],
  CONSUMABLE: () => {
    const game = stage({ kit: ['Rocket-Propelled Grenade', 'Martyrdom Pills', 'Unholy Trinket'] })
      .attack(1, 1)
      .end()
      .nextTurn();
    return [
      [game.can.includes('shoot'), game.me.used],
      [false, ['Martyrdom Pills', 'Rocket-Propelled Grenade']],
    ];
  },
  CRITICAL: () => [[gun('CRITICAL'), gun()].flatMap((me) => stage(me).attack(6, 6).injuryNets), [2, 1]],
  CUMBERSOME: () => [
    [['CUMBERSOME'], []].map(
      (keywords) => brawl({ ...is('STRONG'), blade: { hands: 2, keywords }, kit: ['Trench Club'] }).attack(1, 1).nets,
    ),
    [[0], [0, -1]],
  ],
  DEADLY: () => [stage(gun('DEADLY')).attack(4, 4, 3, 3, 3).injury.total, 9],
  // The pieces themselves are left out, and each such item says what it does instead.
  DEPLOYABLE: () => [
    stage([{ kit: ['Field Shrine'] }, { down: true }], {}, { played: 'IX' })
      .endTurn()
      .told('morale'),
    [],
  ],
  FIRE: burns('FIRE'),
  GAS: burns('GAS'),
  SHRAPNEL: burns('SHRAPNEL'),
  FLAMETHROWER: () => {
    const game = stage(gun('FLAMETHROWER')).attack(6, 6);
    return [
      [game.nets, game.injuryNets, game.state],
      [[], [0], 'out'],
    ];
  },
  HEAVY: () => [
    [
      stage(gun('HEAVY')).attack().can,
      stage(gun('HEAVY')).do('move').can.includes('shoot'),
      stage(blade('HEAVY')).do('charge').told('charge')[0].allowance,
    ],
    [[], false, 6],
  ],
  HELD: () => [
    [['Troop Flag'], []].map((held) => brawl({ kit: ['Trench Club', 'Trench Club', ...held] }).attack(1, 1).nets),
    [[0], [0, -1]],
  ],
  'IGNORE ARMOUR': () => [
    stage(gun('IGNORE ARMOUR'), { kit: ['Reinforced Armour', 'Trench Shield'] }).attack().injury.modifier,
    0,
  ],
  'IGNORE COVER': () => [[gun('IGNORE COVER'), gun()].flatMap((me) => stage(me, {}, trench).attack().nets), [0, -1]],
  'IGNORE DEFENDED OBSTACLE': () => [
    [blade('IGNORE DEFENDED OBSTACLE'), blade('IGNORE COVER')].flatMap(
      (me) => brawl(me, {}, { pieces: [piece('trench', 20, 21, 30, 23)] }).attack().nets,
    ),
    [0, -1],
  ],
  'IGNORE ELEVATED POSITION': () => [
    [gun('IGNORE ELEVATED POSITION'), gun()].flatMap((me) => stage(me, {}, hill).attack().nets),
    [0, 1],
  ],
  'IGNORE LONG RANGE': () => [
    [gun('IGNORE LONG RANGE'), gun()].flatMap((me) => stage(me, {}, { gap: 12.1 }).attack().nets),
    [0, -1],
  ],
  'IGNORE OFF-HAND WEAPON': () => [
    brawl({ ...is('IGNORE OFF-HAND WEAPON'), kit: ['Trench Club', 'Trench Club'] }).attack(1, 1).nets,
    [0, 0],
  ],
  IMPERVIOUS: () => [
    ['IGNORE ARMOUR', 'ARMOUR PIERCING'].map(
      (word) => stage(gun(word), { kit: ['Damascus Armour', 'Trench Shield'] }).attack().injury.modifier,
    ),
    [-2, -2],
  ],
  'INFECTION MARKERS': () => {
    const game = stage(gun('INFECTION MARKERS'))
      .attack(...MINOR)
      .end();
    return [
      [game.foe.blood, game.foe.infection, game.begin(game.foe).foe.infection],
      [0, 1, 2],
    ];
  },
  PISTOL: () => {
    const priest = { unit: 'Sniper Priest', kit: ['Pistol'] };
    const game = brawl(priest, [{}, {}]).attack(4, 4, 4, 4, 6, 6);
    return [
      [game.nets, game.can.includes('shoot'), stage(priest).attack().can.includes('charge')],
      [[2], true, false],
    ];
  },
  RELOAD: () => [stage(gun('RELOAD')).attack().can, []],
  RISKY: () => [
    [stage(gun('RISKY')).attack(1, 1).can, stage(gun('RISKY')).attack().can],
    [[], ['move', 'dash']],
  ],
  SCATTER: () => {
    const game = stage([gun('BLAST 1', 'SCATTER'), { at: [28, 27.5] }]).attack(1, 2);
    return [
      [game.told('blast')[0].scattered, game.state, stateOf(game.us[1])],
      [4, 'up 0', 'down 1'],
    ];
  },
  SHOTGUN: () => {
    const game = stage(gun('SHOTGUN'), {}, { gap: 13 }).attack();
    return [
      [game.nets, game.injuryNets],
      [[0], [-1]],
    ];
  },

  BLESSED: () => [stage({ ...is('BLESSED 2'), ...gun() }, {}, { spend: { boost: true } }).attack().nets, [2]],
  BLOCK: () => [
    [
      stage(blade(), { kit: ['Polearm'] })
        .do('charge')
        .attack().nets,
      brawl(blade(), { kit: ['Polearm'] }).attack().nets,
    ],
    [[-1], [0]],
  ],
  COVER: () => [
    [stage(gun(), is('COVER')).attack().nets, brawl(blade(), is('COVER')).attack().nets],
    [[-1], [-1]],
  ],
  DEMONIC: negates('FIRE', 'DEMONIC'),
  ELITE: () => [
    [true, false].map(
      (elite) =>
        stage(gun(), { elite }, { gap: 13, played: 'I', pieces: [piece('trench', 20, 33, 30, 36)] }).attack(
          6,
          6,
          6,
          6,
          6,
          6,
        ).me.deeds,
    ),
    [1, 0],
  ],
  FEAR: () => [[blade(), { ...blade(), ...is('FEAR') }].flatMap((me) => brawl(me, is('FEAR')).attack().nets), [-1, 0]],
  FIRETEAM: () => {
    const order = (first) => {
      const game = stage([is('FIRETEAM'), {}, is('FIRETEAM')], [{}, {}, {}], { gap: 20, spend: { joint: true } });
      game.rest = first;
      const dashes = {
        pick: ([model]) => model,
        act: (model, options) => (model === game.me ? options.moves().find(({ kind }) => kind === 'dash') : undefined),
      };
      playTurns(game.table, [dashes, dashes]);
      return game
        .told('activation')
        .slice(0, 3)
        .map(({ model }) => model);
    };
    return [
      [order(4), order(1)],
      [
        [0, 2, 3],
        [0, 3, 1],
      ],
    ];
  },
  FLYING: () => [
    [is('FLYING'), {}].map(
      (me) => stage(me, {}, { gap: 15, pieces: [piece('building', 20, 22, 28, 25)] }).do('move').gap < 9.01,
    ),
    [true, false],
  ],
  GOLEM: () => {
    const bloodbath = stage(gun(), { ...is('GOLEM'), blood: 6 }, { spend: { bloodbath: true } }).attack();
    return [
      [
        stage(gun('AUTOMATIC 2'), is('GOLEM')).attack(...KILL, ...KILL).state,
        bloodbath.state,
        stage({ ...is('GOLEM', 'REGENERATE 1'), blood: 1 }).begin().me.blood,
      ],
      ['down 3', 'out', 1],
    ];
  },
  INFILTRATOR: () => [
    ['XII', 'I'].map(
      (played) =>
        stage(is('INFILTRATOR'), {}, { deploys: true, played, pieces: [piece('building', 4, 22, 44, 26)] }).me.y > 12,
    ),
    [true, false],
  ],
  LEADER: () => [
    [{ leader: true }, { kit: ['Troop Flag'] }, {}].map(
      (me) =>
        stage([me, { down: true }], {}, { played: 'IX' })
          .endTurn()
          .told('morale')[0].net,
    ),
    [1, 1, 0],
  ],
  'NEGATE DIFFICULT TERRAIN': () => [
    [is('NEGATE DIFFICULT TERRAIN'), {}].map((me) => stage(me, {}, crater).do('move').gap),
    [9, 11.25],
  ],
  'NEGATE FEAR': () => [brawl({ ...blade(), ...is('NEGATE FEAR') }, is('FEAR')).attack().nets, [0]],
  'NEGATE FIRE': negates('FIRE'),
  'NEGATE GAS': negates('GAS'),
  'NEGATE SHRAPNEL': negates('SHRAPNEL'),
  'NEGATE HEAVY': () => [
    stage({ ...gun('HEAVY'), ...is('NEGATE HEAVY') })
      .do('move')
      .can.includes('shoot'),
    true,
  ],
  'NEGATE MINED': () => [
    [mined(is('NEGATE MINED')), mined({})].map(({ me, table }) => [me.blood, table.mines.size]),
    [
      [0, 1],
      [2, 0],
    ],
  ],
  REGENERATE: () => [stage({ ...is('REGENERATE 2'), blood: 3 }).begin().me.blood, 1],
  SKIRMISHER: () => [
    [is('SKIRMISHER'), {}].map((foe) => stage(blade(), foe).do('charge', [1, 6]).told('chargeEnd')[0].reached),
    [null, 1],
  ],
  STRONG: () => [
    stage({ ...blade('HEAVY'), ...is('STRONG') })
      .do('charge', [5])
      .told('charge')[0].allowance,
    11,
  ],
  TOUGH: () => [
    [
      stage(gun(), is('TOUGH')).attack(...KILL).state,
      stage(gun('AUTOMATIC 2'), is('TOUGH')).attack(...KILL, ...KILL).state,
      stage(gun(), { ...is('TOUGH'), kit: ['Machine Armour'] }).attack(...KILL).state,
    ],
    ['down 1', 'out', 'up 1'],
  ],
};

describe('with scripted dice', () => {
  test.each([...KIT_KEYWORDS, ...MODEL_KEYWORDS])('%s', (keyword) => {
    const [happened, expected] = KEYWORDS[keyword]();
    expect(happened).toEqual(expected);
  });
});
