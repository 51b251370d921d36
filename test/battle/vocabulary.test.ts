// Every word that a house rule can use, played with scripted dice. Each case gives what happened and what should have.
import { describe, expect, test } from 'vitest';
import { notModelled } from '../../src/battle/table/not-modelled.ts';
import { playTurns } from '../../src/battle/table/play/turns.ts';
import {
  AURA_TRAITS,
  CONDITIONS,
  COUNTS,
  MOMENTS,
  ROLLS,
  SPECIALS,
  TRAITS,
  VERBS,
  WHOM,
} from '../../src/rules/profiles/vocabulary.ts';
import { brawl, piece, stage, stateOf } from '../support/staged.ts';

function each(title, words, cases) {
  describe(title, () => {
    test.each(Array.isArray(words) ? words : Object.keys(words))('%s', (word) => {
      const [happened, expected] = cases[word]();
      expect(happened).toEqual(expected);
    });
  });
}

const armed = { gun: {}, blade: {} };
const MISS = [1, 1];
const MINOR = [4, 4, 2, 2];
const KILL = [4, 4, 6, 6];
const trench = { pieces: [piece('trench', 20, 26, 30, 29)] };
const ourTrench = { pieces: [piece('trench', 20, 19, 30, 21)] };
const wall = { pieces: [piece('building', 20, 22, 28, 25)] };
const longWall = { deploys: true, pieces: [piece('building', 4, 22, 44, 26)] };
const beside = { at: [25.5, 20.5] };
const modified = (modifier, more = {}) => ({ ...armed, ...more, rule: { modifiers: [modifier] } });
const morale = (ours, theirs = {}) => stage([ours, { down: true }].flat(), theirs, { played: 'IX' });

const bonus = (on) => modified({ on, dice: 2 });
const both = (ours, theirs) => [...stage(ours, theirs).attack().nets, ...brawl(ours, theirs).attack().nets];
const acting = (on) =>
  [stage({ ...bonus(on), kit: ['Medi-kit'], blood: 1 }), stage({ ...bonus(on), unit: 'Trench Cleric' })].flatMap(
    (game) => game.do('ability').nets,
  );

each('a modifier on', ROLLS, {
  attack: () => [both(bonus('attack')), [2, 2]],
  shoot: () => [both(bonus('shoot')), [2, 0]],
  melee: () => [both(bonus('melee')), [0, 2]],
  attacked: () => [both(armed, bonus('attacked')), [2, 2]],
  shotAt: () => [both(armed, bonus('shotAt')), [2, 0]],
  struck: () => [both(armed, bonus('struck')), [0, 2]],
  injured: () => [
    ['injured', 'attacked'].flatMap(
      (on) =>
        stage({ skills: ['Lash of Acheron'] }, modified({ on, injuryDice: 2 }), { gap: 5 }).do('ability').injuryNets,
    ),
    [2, 0],
  ],
  dash: () => [stage(bonus('dash')).attack().do('dash').nets, [0, 2]],
  heal: () => [acting('heal'), [2, 0]],
  action: () => [
    [...acting('action'), ...both(bonus('action'))],
    [2, 2, 0, 0],
  ],
  any: () => [
    [...acting('any'), ...stage(bonus('any')).attack().do('dash').nets],
    [2, 2, 2, 2],
  ],
  morale: () => [
    [bonus('morale'), { ...bonus('morale'), down: true }].map((me) => morale(me).endTurn().told('morale')[0].net),
    [2, 0],
  ],
  enemyMorale: () => [morale({}, bonus('enemyMorale')).endTurn().told('morale')[0].net, 2],
});

/** Whether a condition held in each injury roll of each game. */
const holds = (word, ...games) => {
  const me = (more) =>
    modified(
      { on: 'attack', if: [word], injuryModifier: 1 },
      { ...more, gun: { injuryModifier: -3, ...more?.gun }, blade: { injuryModifier: -3, ...more?.blade } },
    );
  return [
    games.flatMap((play) =>
      play(me)
        .told('injury')
        .map(({ modifier }) => modifier === -2),
    ),
    [true, false],
  ];
};
const shot = (me) => stage(me()).attack();
const blow = (me) => brawl(me()).attack();
const far = (more) => (me) => stage(me(more), {}, { gap: 13 }).attack();
const element = (word) => () => holds(word, (me) => stage(me({ gun: { keywords: [word] } })).attack(), shot);
const against =
  (word, foe, other = {}) =>
  () =>
    holds(
      word,
      (me) => stage(me(), foe).attack(),
      (me) => stage(me(), other).attack(),
    );
const where = (word, options) => () => holds(word, (me) => stage(me(), {}, options).attack(), shot);
const ignoring = (me) => stage(me({ gun: { keywords: ['IGNORE COVER'] } }), {}, trench).attack();
const retreating = (me) => {
  const game = brawl(me());
  return game.begin(game.foe).do('retreat');
};

each('the condition', CONDITIONS, {
  melee: () => holds('melee', blow, shot),
  shot: () => holds('shot', shot, blow),
  shortRange: () => holds('shortRange', shot, far()),
  longRange: () => holds('longRange', far(), far({ gun: { keywords: ['IGNORE LONG RANGE'] } })),
  sheltered: () => holds('sheltered', ignoring, shot),
  cover: () => holds('cover', (me) => stage(me(), {}, trench).attack(), ignoring),
  elevated: where('elevated', { pieces: [piece('hill', 22, 18, 27, 22)] }),
  fromCover: where('fromCover', ourTrench),
  atTerrain: where('atTerrain', { pieces: [piece('barricade', 22, 19, 27, 20)] }),
  supported: () =>
    holds(
      'supported',
      (me) => stage([me(), beside]).attack(),
      (me) => stage([me(), {}]).attack(),
    ),
  charged: () => holds('charged', (me) => stage(me()).do('charge').attack(), blow),
  chargedFirst: () =>
    holds(
      'chargedFirst',
      (me) => stage(me()).do('charge').attack(),
      (me) => stage(me(), {}, { gap: 12 }).do('dash').do('charge').attack(),
    ),
  attackerDown: () =>
    holds(
      'attackerDown',
      (me) => brawl(me({ down: true }), { skills: ['On your Knees!'] }).attack(),
      (me) => brawl(me({ down: true })).attack(),
    ),
  offHand: () => {
    const game = brawl(modified({ on: 'melee', if: ['offHand'], dice: 3 }, { kit: ['Trench Club'] }));
    return [game.attack(...MISS).nets, [0, 2]];
  },
  laterAttack: () =>
    holds('laterAttack', (me) => stage(me({ gun: { keywords: ['AUTOMATIC 2'] } })).attack(...MISS), shot),
  twoHanded: () => holds('twoHanded', shot, blow),
  fire: element('fire'),
  gas: element('gas'),
  shrapnel: element('shrapnel'),
  critical: () => holds('critical', (me) => stage(me()).attack(6, 6), shot),
  direct: () => holds('direct', (me) => stage(me({ gun: { keywords: ['BLAST 3'] } }), [{}, {}]).attack()),
  targetDown: against('targetDown', { down: true }),
  targetWaiting: against('targetWaiting', {}, { activated: true }),
  targetRetreating: () => holds('targetRetreating', retreating, blow),
  targetInfected: against('targetInfected', { infection: 1 }, { blood: 1 }),
  targetArmoured: against('targetArmoured', { kit: ['Trench Shield'] }),
  targetPlated: against('targetPlated', { kit: ['Machine Armour'] }, { kit: ['Reinforced Armour'] }),
});

const per = (count, more) => modified({ on: 'attack', dice: 1, per: count }, more);
each('a modifier per', COUNTS, {
  friendNear: () => [stage([per('friendNear'), beside, { at: [21, 20.5] }, { at: [30, 20.5] }]).attack().nets, [2]],
  friendAtTarget: () => [
    brawl([per('friendAtTarget'), { at: [22.5, 22] }, { at: [25.5, 22] }, { at: [24, 23.5] }]).attack().nets,
    [2],
  ],
  ownBlood: () => [stage(per('ownBlood', { blood: 3 })).attack().nets, [3]],
  twoOwnBlood: () => [stage(per('twoOwnBlood', { blood: 5 })).attack().nets, [2]],
  targetBlood: () => [stage(per('targetBlood'), { blood: 4 }).attack().nets, [4]],
});

const gun = (special, more) => ({ gun: { special: [special], ...more } });
const blade = (special, more) => ({ blade: { special: [special] }, ...more });
const spending = { spend: { hinder: true, wound: true } };
each('the special rule', SPECIALS, {
  autoHit: () => [stage(gun('autoHit')).attack(1, 1).state, 'up 1'],
  unhindered: () => [
    [gun('unhindered'), armed].flatMap((me) => stage({ ...me, blood: 2 }, {}, spending).attack().nets),
    [0, -2],
  ],
  noBloodDice: () => [
    [gun('noBloodDice'), armed].flatMap((me) => stage(me, { blood: 2 }, spending).attack().injuryNets),
    [0, 2],
  ],
  setSix: () => [stage(gun('setSix')).attack(4, 4, 1, 3).injury.total, 9],
  ignoreShield: () => [
    stage(gun('ignoreShield'), { kit: ['Trench Shield', 'Standard Armour'] }).attack().injury.modifier,
    -1,
  ],
  oneDie: () => [stage(gun('oneDie')).attack().injury.total, 4],
  doubleBlood: () => [stage(gun('doubleBlood')).attack(...MINOR).state, 'up 2'],
  noInjury: () => [stage(gun('noInjury')).attack(...KILL).state, 'up 0'],
  knockDown: () => [stage(gun('knockDown')).attack(...KILL).state, 'down 1'],
  safeShot: () => [
    [gun('safeShot'), armed].map(
      (me) =>
        stage([me, { at: [25.5, 27.5] }])
          .attack(3)
          .told('attack')[0].target,
    ),
    [2, 1],
  ],
  oneTarget: () => [stage(gun('oneTarget', { keywords: ['AUTOMATIC 2'] }), [{}, {}]).attack(...KILL).nets, [0]],
  twice: () => [stage(gun('twice')).attack().attack().can.includes('shoot'), false],
  line: () => [
    stage(gun('line'), [{}, { at: [24, 31] }, { at: [27, 31] }])
      .attack()
      .them.map(stateOf),
    ['down 1', 'down 1', 'up 0'],
  ],
  cloud: () => [
    stage([gun('cloud', { range: 7 }), {}], [{}, { at: [24, 31] }])
      .attack()
      .table.models.map(stateOf),
    ['up 0', 'down 1', 'down 1', 'up 0'],
  ],
  sweep: () => [brawl(blade('sweep'), [{}, beside]).attack().them.map(stateOf), ['down 1', 'down 1']],
  alone: () => [brawl(blade('alone', { kit: ['Trench Club'] })).attack(...MISS).nets, [0]],
  ownAction: () => [
    brawl(blade('ownAction', { kit: ['Trench Club'] }))
      .attack(...MISS)
      .attack(...MISS).can,
    ['retreat'],
  ],
  downOnly: () => [
    [true, false].map((down) => brawl(blade('downOnly'), { down }).can.includes('fight')),
    [true, false],
  ],
});

const has = (traits, more = {}) => ({ ...armed, ...more, rule: { traits } });
const reach = (game, ...faces) => game.do('charge', faces).told('charge')[0].allowance;
const targets = (game, kind) => game.options.filter((choice) => choice.kind === kind).map(({ target }) => target.index);
const wide = { gap: 20 };
const flees = (me) => morale(me).endTurn(1, 1).endTurn(1, 1).table.ending;
const traits = {
  chargeDice: () => [reach(stage(has({ chargeDice: 1 })), 1, 5), 11],
  shortCharge: () => [reach(stage(has({ shortCharge: true })), 6), 9],
  longCharge: () => [reach(stage(has({ longCharge: true })), 1), 12],
  blindCharge: () => [
    [has({ blindCharge: 12 }), armed].map((me) =>
      stage(me, {}, { pieces: [piece('building', 22, 23, 25, 25)] }).can.includes('charge'),
    ),
    [true, false],
  ],
  stopsCharge: () => [reach(stage(armed, has({ stopsCharge: true })), 6), 6],
  lure: () => [
    [has({ lure: 12 }), {}].map((foe) => targets(stage(armed, [{}, { ...foe, at: [30, 24] }]), 'charge')),
    [[2], [1, 2]],
  ],
  noDash: () => [stage(has({ noDash: true })).can, ['shoot', 'charge', 'move']],
  dashLimit: () => [stage(has({ dashLimit: 3 }), {}, wide).do('dash').gap, 17],
  mustDash: () => [
    [stage(has({ mustDash: true })).can, stage(has({ mustDash: true }), {}, wide).do('dash').can],
    [['dash'], ['shoot', 'move']],
  ],
  nimble: () => [
    [has({ nimble: true }), armed].map((me) => stage({ ...me, down: true }, {}, wide).do('move').gap),
    [14, 17],
  ],
  slowed: () => [stage(has({ slowed: 2 }), {}, wide).do('move').gap, 16],
  mired: () => [stage(has({ mired: true }), {}, wide).do('move').gap, 17],
  disengage: () => [[has({ disengage: true }), armed].map((me) => brawl(me, armed).do('retreat').gap), [6.5, 0.5]],
  unstoppable: () => [
    [armed, { ...armed, unit: 'Hell Knight' }].map(
      (foe) => brawl(has({ unstoppable: true }), foe).do('retreat').nets.length,
    ),
    [0, 1],
  ],
  noRetreat: () => [brawl(has({ noRetreat: true })).can, ['fight']],
  noStanding: () => [stage(has({ noStanding: true }, { down: true })).attack().nets, [-1]],
  fearless: () => [brawl(has({ fearless: true }), { keywords: ['FEAR'] }).attack().nets, [0]],
  riskyRolls: () => [stage(has({ riskyRolls: true })).attack(...MISS).can, []],
  steady: () => [stage(has({ steady: true })).do('dash', MISS).can, ['shoot', 'charge', 'move']],
  talisman: () => {
    const game = stage({ kit: ['Sniper Rifle', 'Unholy Trinket'] }).do('dash', MISS);
    return [
      [game.me.used, game.attack(1, 1, 1).can],
      [['Unholy Trinket'], []],
    ];
  },
  rerolls: () => [
    stage(has({ rerolls: 1 }))
      .attack(...MISS, ...MISS)
      .do('dash', MISS).nets.length,
    3,
  ],
  foresight: () => [
    [
      [4, 4],
      [1, 6],
    ].map((again) =>
      stage(has({ foresight: true }), {}, { spend: { gamble: true } })
        .attack(...MISS, ...again)
        .table.models.map(stateOf),
    ),
    [
      ['up 0', 'down 1'],
      ['down 1', 'up 0'],
    ],
  ],
  shellShock: () => [
    [2, 3].flatMap(
      (face) =>
        stage(has({ shellShock: 2 }), {}, { dice: [face] })
          .attack()
          .do('dash').nets,
    ),
    [-1, -1, 0, 0],
  ],
  hindranceLimit: () => [stage(has({ hindranceLimit: 1 }, { blood: 3 }), {}, spending).attack().nets, [-1]],
  bloodless: () => [stage(armed, has({ bloodless: true })).attack().state, 'down 0'],
  bloodWard: () => [
    stage({ gun: { keywords: ['AUTOMATIC 2'] } }, has({ bloodWard: 1 })).attack(...MINOR, ...MINOR).state,
    'up 1',
  ],
  stigmata: () => [stage(has({ stigmata: true }, { keywords: ['REGENERATE 1'], blood: 2 })).begin().me.blessing, 1],
  evasion: () => [
    [MISS, [4, 4], [6, 6]].map((faces) => stage(armed, has({ evasion: true })).attack(...faces).nets),
    [[0, 0], [0, -2], [0]],
  ],
  noCover: () => [stage(armed, has({ noCover: true }), trench).attack().nets, [0]],
  stripped: () => [stage(armed, has({ stripped: true }, { kit: ['Reinforced Armour'] })).attack().injury.modifier, 0],
  raised: () => [stage(has({ raised: true })).attack().nets, [1]],
  everyWeapon: () => [
    brawl(has({ everyWeapon: true }, { kit: ['Trench Club', 'Trench Club'] })).attack(...MISS, 1, 1, 1).nets,
    [0, -1, -1],
  ],
  everyGun: () => [
    stage(has({ everyGun: true }, { kit: ['Musket'] }))
      .attack(...MISS)
      .attack()
      .can.includes('shoot'),
    false,
  ],
  bothPistols: () => [
    [
      ['Pistol', 'Pistol'],
      ['Pistol', 'Musket'],
    ].map((kit) =>
      stage({ rule: { traits: { bothPistols: true } }, kit })
        .attack()
        .can.includes('shoot'),
    ),
    [true, false],
  ],
  pointBlank: () => [
    [{ skills: ['Point Blank'] }, {}].map((me) => brawl({ ...me, gun: {} }).can.includes('fight')),
    [true, false],
  ],
  fightsOn: () => [
    stage(has({ fightsOn: 3 }), [{}, {}])
      .do('charge')
      .attack()
      .them.map(stateOf),
    ['down 1', 'down 1'],
  ],
  element: () => [
    stage(has({ element: true }), { keywords: ['NEGATE FIRE', 'NEGATE GAS'] }).attack(...MINOR).state,
    'up 2',
  ],
  oneArm: () => [
    [
      stage(has({ oneArm: true })).can.includes('shoot'),
      brawl(has({ oneArm: true }, { kit: ['Trench Club'] })).attack(...MISS).nets,
    ],
    [false, [0]],
  ],
  noHeavy: () => [stage(has({ noHeavy: true }, { gun: { keywords: ['HEAVY'] } })).can.includes('shoot'), false],
  loyal: () => [
    brawl(modified({ on: 'melee', dice: 1, against: ['HERETIC'] }), { unit: 'Trench Dog' }).attack().nets,
    [1],
  ],
  defuses: () => {
    const game = stage(has({ defuses: true }), {}, { gap: 12, pieces: [piece('trench', 20, 25, 30, 28)] });
    game.table.mines.set(game.table.layout.pieces[0], game.foe.side);
    return [
      [game.do('move').me.blood, game.table.mines.size],
      [0, 0],
    ];
  },
  watch: () => [
    [has({ watch: 30 }), {}].map((foe) => stage({ keywords: ['INFILTRATOR'] }, foe, longWall).gap < 20),
    [false, true],
  ],
  flank: () => [[stage(has({ flank: true }), {}, { deploys: true }).me].map(({ x, y }) => x < 2 && y > 12), [true]],
  forward: () => [Math.round(stage(has({ forward: 6 }), {}, { deploys: true }).me.y), 18],
  boldInfiltrator: () => [
    [true, false].map(
      (boldInfiltrator) =>
        stage(
          has({ boldInfiltrator }, { keywords: ['INFILTRATOR'] }),
          {},
          { deploys: true, pieces: [piece('trench', 20, 22, 30, 24)] },
        ).me.y > 12,
    ),
    [true, false],
  ],
  infiltrators: () => [
    stage([has({ infiltrators: 1 }), {}, {}], {}, longWall).us.map(({ y }) => y > 12),
    [false, true, false],
  ],
  deploysFirst: () => [stage([{}, has({ deploysFirst: true })], {}, { deploys: true }).told('placed')[0].model, 1],
  loner: () => [
    [has({ loner: true }), {}]
      .map((me) => stage([{}, me], {}, { deploys: true }).us)
      .map(([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) > 8.9),
    [true, false],
  ],
  dugIn: () => {
    const dug = () => stage(has({ dugIn: true }), { gun: { range: 96 } }, { deploys: true });
    return [
      [dug().suffer().nets, dug().do('move').end().suffer().nets],
      [[-1], [0]],
    ];
  },
  startsDown: () => [stage(has({ startsDown: true })).me.down, true],
  uncounted: () => [
    stage([{}, has({ uncounted: true }, { down: true })], {}, { played: 'IX' })
      .endTurn()
      .told('morale'),
    [],
  ],
  martyr: () => [
    ['Ecclesiastic Prisoner', 'Trench Pilgrim'].map(
      (unit) =>
        stage([{ unit, kit: ['Martyrdom Device'] }, { at: [5, 5] }], {}, { played: 'IX' })
          .do('ability')
          .endTurn()
          .told('morale').length,
    ),
    [0, 1],
  ],
  extraModels: () => [
    morale(has({ extraModels: 1 }))
      .endTurn()
      .told('morale'),
    [],
  ],
  holdsMorale: () => [
    morale(has({ holdsMorale: true }))
      .endTurn(1, 1)
      .told('morale'),
    [],
  ],
  neverFlees: () => [
    [flees(has({ neverFlees: true })), flees({})],
    [null, 'fled'],
  ],
  unshaken: () => [
    [has({ unshaken: true }), armed].map(
      (me) =>
        morale(me)
          .endTurn(1, 1)
          .nextTurn()
          .attack(...MISS).can.length,
    ),
    [2, 0],
  ],
  fireteams: () => [
    stage(Array(5).fill({ unit: 'Yeoman' }), {}, { warband: { faction: 'New Antioch' } }).us.map(
      ({ partner }) => partner?.index,
    ),
    [1, 0, 3, 2, undefined],
  ],
  concentrate: () => [
    [has({ concentrate: true }), armed].map((second) => {
      const game = stage([armed, second], { blood: 2 }, { spend: { bloodbath: true } });
      return game
        .begin(game.me, 'first')
        .attack(...MINOR)
        .end()
        .begin(game.us[1], 'second')
        .attack().injury.bloodbath;
    }),
    [true, false],
  ],
};
each('the trait', TRAITS, traits);

const aura = (trait, more = {}, degree = true) => ({
  ...more,
  rule: { aura: { to: 'enemies', within: 24, traits: { [trait]: degree } } },
});
each('an aura of', AURA_TRAITS, {
  fearless: () => [brawl(armed, aura('fearless', { keywords: ['FEAR'] })).attack().nets, [0]],
  mired: () => [[20, 25].map((gap) => gap - stage({}, aura('mired'), { gap }).do('move').gap), [3, 6]],
  noRetreat: () => [brawl(armed, aura('noRetreat')).can, ['fight']],
  noStanding: () => [stage({ down: true }, aura('noStanding')).begin().me.down, true],
  riskyRolls: () => [stage(armed, aura('riskyRolls')).attack(...MISS).can, []],
  slowed: () => [stage({}, aura('slowed', {}, 2), wide).do('move').gap, 16],
  stripped: () => [stage(aura('stripped', armed), { kit: ['Reinforced Armour'] }).attack().injury.modifier, 0],
});

const BLESS = [{ do: 'blessing' }];
const on = (when, to = 'self') => ({ ...armed, rule: { triggers: [{ when, to, effects: BLESS }] } });
const blessings = (...games) => games.map(({ me }) => me.blessing);
each('a trigger when it', MOMENTS, {
  deployed: () => [blessings(stage(on('deployed')).nextTurn()), [1]],
  turnStarts: () => [blessings(stage(on('turnStarts')).nextTurn()), [2]],
  activates: () => [blessings(stage(on('activates')).begin(), stage(on('activates'))), [1, 0]],
  activationEnds: () => [
    blessings(stage(on('activationEnds')).begin().end(), stage(on('activationEnds')).begin()),
    [1, 0],
  ],
  hits: () => [blessings(stage(on('hits')).attack(), stage(on('hits')).attack(...MISS)), [1, 0]],
  marks: () => [
    blessings(stage(on('marks')).attack(), stage(on('marks'), { kit: ['Standard Armour'] }).attack(4, 4, 1, 1)),
    [1, 0],
  ],
  kills: () => [blessings(stage(on('kills')).attack(...KILL), stage(on('kills')).attack()), [1, 0]],
  missed: () => [blessings(stage(on('missed'), armed).suffer(...MISS), stage(on('missed'), armed).suffer()), [1, 0]],
  bloodied: () => [
    blessings(stage(on('bloodied'), armed).suffer(), stage(on('bloodied'), armed).suffer(...MISS)),
    [1, 0],
  ],
  falls: () => [stage([on('falls', 'friend'), {}], armed).suffer(...KILL).us[1].blessing, 1],
  friendFalls: () => [stage([{}, on('friendFalls')], armed).suffer(...KILL).us[1].blessing, 1],
  enemyFalls: () => [stage([armed, on('enemyFalls')]).attack(...KILL).us[1].blessing, 1],
  enemyRetreats: () => [brawl({}, { rule: on('enemyRetreats', 'other').rule }).do('retreat').me.blessing, 1],
});

const blessed = (to) =>
  stage([on('hits', to), {}, {}], [{}, { at: [24, 17] }])
    .attack()
    .table.models.map(({ blessing }) => blessing)
    .join('');
each('an effect to', WHOM, {
  self: () => [blessed('self'), '10000'],
  other: () => [blessed('other'), '00010'],
  friend: () => [blessed('friend'), '01000'],
  enemy: () => [blessed('enemy'), '00001'],
  friends: () => [blessed('friends'), '11100'],
  enemies: () => [blessed('enemies'), '00011'],
  everyone: () => [blessed('everyone'), '01111'],
});

const action = (verb, amount, to, more = {}) => ({
  ...armed,
  rule: { action: { to, effects: [{ do: verb, amount }], ...more } },
});
const toFoe = (verb, amount, foe = {}, options = {}) =>
  stage(action(verb, amount, 'enemy'), foe, options).do('ability');
const toSelf = (verb, amount, options = {}) => stage(action(verb, amount, 'self'), armed, options).do('ability');
const markers = ({ foe }) => [foe.blood, foe.infection, foe.blessing];
each('the verb', VERBS, {
  blood: () => [markers(toFoe('blood', 4, { blood: 3 })), [6, 0, 0]],
  infection: () => [markers(toFoe('infection', 'D3')), [0, 2, 0]],
  blessing: () => [markers(toFoe('blessing', 'D6')), [0, 0, 4]],
  heal: () => [markers(toFoe('heal', 2, { blood: 3, infection: 1 })), [1, 1, 0]],
  cure: () => [markers(toFoe('cure', 2, { blood: 3, infection: 1 })), [2, 0, 0]],
  unbless: () => [markers(toFoe('unbless', 2, { blessing: 3 })), [0, 0, 1]],
  stand: () => [toFoe('stand', 1, { down: true }).state, 'up 0'],
  aid: () => [[true, false].map((down) => toFoe('aid', 1, { down, blood: 2 }).state), ['up 2', 'up 1']],
  down: () => [toFoe('down').state, 'down 1'],
  injure: () => [toFoe('injure', 2).injuryNets, [2]],
  sacrifice: () => [toFoe('sacrifice').state, 'out'],
  leave: () => [[toFoe('leave').foe].map(({ present, fallen }) => [present, fallen]), [[false, false]]],
  push: () => [
    [toFoe('push', 3).gap, toFoe('push', 9, {}, { pieces: [piece('building', 20, 30, 28, 33)] }).foe.y < 29.51],
    [9, true],
  ],
  pull: () => [toFoe('pull', 4).gap, 2],
  advance: () => [toSelf('advance', 2).gap, 4],
  withdraw: () => [toSelf('withdraw', 2).gap, 8],
  swap: () => [toFoe('swap').foe.y, 20.5],
  command: () => [toSelf('command').attack().told('attack').length, 2],
  activate: () => {
    const game = stage(action('activate', 1, 'enemy'), [{}, {}]);
    playTurns(game.table, Array(2).fill({ pick: ([model]) => model, act: (_model, options) => options.others()[1] }));
    return [
      game
        .told('activation')
        .slice(0, 3)
        .map(({ model }) => model),
      [0, 2, 1],
    ];
  },
  hasten: () => [toSelf('hasten', 3, wide).do('move').gap, 11],
  aim: () => [toSelf('aim', 2).attack(1, 1, 1, 1).end().nextTurn().attack().nets, [2, 0]],
  entrench: () => [toSelf('entrench').end().suffer().nets, [-1]],
  hide: () => [
    [ourTrench, {}].map((options) => toSelf('hide', 1, options).end()).map((game) => game.begin(game.foe).can),
    [
      ['move', 'dash'],
      ['shoot', 'charge', 'move', 'dash'],
    ],
  ],
  frighten: () => [toSelf('frighten', 1, { gap: 0.5 }).end().suffer(1, 1, 1).end().nextTurn().suffer().nets, [-1, 0]],
  mine: () => {
    const game = toSelf('mine', 1, { pieces: [piece('trench', 20, 19, 30, 23)] }).end();
    return [game.begin(game.foe).do('charge').state, 'down 2'];
  },
  study: () => [
    [toSelf('study', 2), toSelf('study', 2).end().nextTurn().do('ability')].map(({ me }) => me.deeds),
    [0, 1],
  ],
});

describe('the other fields of a rule', () => {
  test('against and notAgainst read keywords, sizes and units', () => {
    const nets = (filter) =>
      [{}, { unit: 'Hell Knight' }].flatMap(
        (foe) => stage(modified({ on: 'shoot', dice: 1, ...filter }), foe).attack().nets,
      );
    for (const kind of ['DEMONIC', '40mm+', 'Hell Knights'])
      expect([nets({ against: [kind] }), nets({ notAgainst: [kind] })]).toEqual([
        [0, 1],
        [1, 0],
      ]);
  });

  test('a modifier adds attacks, keywords and cheaper bloodbaths', () => {
    const game = stage(
      modified({ on: 'shoot', attacks: 1, keywords: ['IGNORE ARMOUR'], bloodbathCost: -2 }),
      { blood: 4, kit: ['Standard Armour'] },
      { spend: { bloodbath: true } },
    );
    expect(game.attack(...MISS).injury).toMatchObject({ bloodbath: true, modifier: 0, total: 12 });
  });

  test("a target's own rule adds to the attacks on it", () => {
    expect(stage(armed, modified({ on: 'attacked', attacks: 1 })).attack(...MISS).nets).toHaveLength(2);
  });

  test('a keyword from a modifier does all that it would on the weapon', () => {
    const granting = (keywords, theirs) => stage(modified({ on: 'shoot', keywords }), theirs, { gap: 13 }).attack();
    expect(granting(['IGNORE COVER'], { keywords: ['COVER'] }).nets).toEqual([-1]);
    expect(granting(['IGNORE LONG RANGE']).nets).toEqual([0]);
    const undead = { abilities: ['Undead Fortitude'] };
    expect([granting(['GAS'], undead).injuryNets, granting(['FIRE'], undead).injuryNets]).toEqual([[-1], [0]]);
  });

  test("a model's CLEAVE and AUTOMATIC go to its weapons", () => {
    expect(brawl({ blade: {}, keywords: ['CLEAVE 2'] }).attack(...MISS).nets).toHaveLength(2);
    expect(stage({ gun: {}, keywords: ['AUTOMATIC 3'] }).attack(...MISS, ...MISS).nets).toHaveLength(3);
  });

  test.each([
    [{ modifiers: [{ on: 'shoot', keywords: ['AUTOMATIC 2'] }] }, 'AUTOMATIC in a modifier'],
    [{ modifiers: [{ on: 'shoot', special: ['twice'] }] }, 'twice in a modifier'],
    [{ modifiers: [{ on: 'dash', dice: 1, if: ['atTerrain'] }] }, '`if` on a roll that is no attack'],
    [{ aura: { to: 'friends', within: 6, modifiers: [{ on: 'melee', dice: 1, bloodCost: 1 }] } }, '`bloodCost`'],
    [{ weapons: [{ modifiers: [{ on: 'struck', dice: -1 }] }] }, '`on: struck` under `weapons`'],
    [{ triggers: [{ when: 'activates', if: ['atTerrain'], to: 'self', effects: [{ do: 'heal' }] }] }, '`activates`'],
  ])('a word where no battle reads it is named: %j', (rule, part) => {
    const game = stage({ rule });
    expect(
      notModelled(
        game.book,
        game.table.sides.map((side) => side.force),
      ),
    ).toMatchObject([{ reason: 'partly modelled', detail: expect.stringContaining(part) }]);
  });

  test('oncePerActivation is used by the first hit', () => {
    const game = brawl(
      { blade: { keywords: ['CLEAVE 3'] }, skills: ['Surgical Strike'] },
      { kit: ['Reinforced Armour'] },
    ).attack(...MISS, ...MINOR);
    expect(game.told('injury').map(({ modifier }) => modifier)).toEqual([0, -2]);
  });

  test('a spell is paid in mortal blood, from friends first', () => {
    const caster = modified({ on: 'shoot', injuryDice: 1, bloodCost: 2 });
    const cast = (friend) => stage([caster, friend], [{}, { blood: 1 }], { spend: { spell: true } }).attack(...MINOR);
    expect([cast({ blood: 1 }).injuryNets, cast({ blood: 1 }).them[1].blood, cast({ blood: 2 }).them[1].blood]).toEqual(
      [[1], 0, 1],
    );
    expect(cast({ blood: 3, keywords: ['DEMONIC'] }).injuryNets).toEqual([0]);
    expect(
      [0, 2].map((blood) => stage(action('blood', 1, 'enemy', { bloodCost: 2 }), { blood }).can.includes('ability')),
    ).toEqual([false, true]);
  });

  test('a conversion may work once a game, once a turn, unbloodied or for blood', () => {
    const thrice = (conversion, foe = {}) => {
      const game = stage(
        { gun: { special: ['twice'] } },
        { ...foe, rule: { converts: [{ from: 'down', to: 'noEffect', ...conversion }] } },
        { spend: { spell: true } },
      );
      return game.attack().attack().end().nextTurn().attack().told('spared').length;
    };
    expect([thrice({}), thrice({ once: 'game' }), thrice({ once: 'turn' })]).toEqual([3, 1, 2]);
    expect([
      thrice({ unbloodied: true }),
      thrice({ unbloodied: true }, { blood: 1 }),
      thrice({ bloodCost: 3 }, { blood: 3 }),
    ]).toEqual([3, 0, 1]);
  });

  test('an action may be risky, end the activation, need sight, or work once a game', () => {
    const used = (more, ...faces) => stage(action('blood', 1, 'enemy', more)).do('ability', faces);
    expect(
      [used({ roll: 'risky' }, 1, 1), used({ roll: 'plain' }, 1, 1), used({ endsActivation: true })].map((game) => [
        game.can.length,
        game.state,
      ]),
    ).toEqual([
      [0, 'up 0'],
      [4, 'up 0'],
      [0, 'up 1'],
    ]);
    expect([true, false].map((oncePerGame) => used({ oncePerGame }).end().nextTurn().can.includes('ability'))).toEqual([
      false,
      true,
    ]);
    expect(
      [{ unseen: true }, {}, { unseen: true, within: 5 }].map((more) =>
        stage(action('blood', 1, 'enemy', more), {}, wall).can.includes('ability'),
      ),
    ).toEqual([true, false, false]);
  });

  test('an amount grows on a critical, up close and against those named', () => {
    const curse = {
      rule: {
        action: {
          roll: 'plain',
          to: 'enemy',
          effects: [{ do: 'blood', critical: 1, close: 2, more: { amount: 3, against: ['TOUGH'] } }],
        },
      },
    };
    const games = [
      stage(curse).do('ability'),
      stage(curse).do('ability', [6, 6]),
      brawl(curse).do('ability'),
      stage(curse, { keywords: ['TOUGH'] }).do('ability'),
    ];
    expect(games.map(({ foe }) => foe.blood)).toEqual([1, 2, 3, 4]);
    expect(stage({ gun: { keywords: ['FIRE'] } }, { kit: ['The Mark of Cain'] }).attack(...MINOR).me.blood).toBe(2);
  });

  test('an effect can pass on only what the one before took', () => {
    expect([0, 2].map((blood) => stage({ kit: ['Sample of Holy DNA'], blood }).begin().me.blessing)).toEqual([0, 1]);
    expect(
      [0, 2].map((blood) => stage({ skills: ['Blood Sacrifice'], blood }, {}, { gap: 5 }).do('ability').state),
    ).toEqual(['up 0', 'up 1']);
  });

  test('a reserve gets what it starts with when it arrives', () => {
    const game = stage([...Array(6).fill({}), on('deployed')], {}, { played: 'III', deploys: true });
    expect(game.us[6].blessing).toBe(1);
  });

  test('auras of one name do not stack, and carry triggers and conversions', () => {
    expect(
      stage(armed, [{ unit: 'Chorister' }, { unit: 'Chorister' }])
        .attack()
        .do('dash').nets,
    ).toEqual([-1, -1]);
    expect(stage({}, { unit: 'Grail Hound' }, { gap: 1 }).begin().me.infection).toBe(1);
    const sloth = { warband: { faction: 'Court', variant: 'Sloth' } };
    expect(stage([armed, { unit: 'Desecrated Saint' }], {}, sloth).attack(...MINOR).state).toBe('down 1');
  });

  test('a guard takes the hit, and hatred compels a charge', () => {
    expect(
      stage(armed, [
        { unit: 'Plague Knight', elite: true, leader: true },
        { unit: 'Corpse Guard', at: [25.5, 27.5] },
      ]).attack().injury.model,
    ).toBe(2);
    expect(
      [{}, { keywords: ['DEMONIC'] }].map((foe) => stage({ ...armed, unit: 'Yoke Fiend' }, foe).can.length),
    ).toEqual([1, 4]);
  });

  test('a remembered rule applies against the warband in the notes', () => {
    const scarred = (enemy) =>
      brawl({
        ...armed,
        injuries: ['Prominent Scar'],
        notes: [`Prominent Scar: ${enemy} (Heretic Legion), in Relic Hunt`],
      }).attack().nets;
    expect([scarred('Them'), scarred('Others')]).toEqual([[1], [0]]);
  });

  test('triggers that set one another off without end are stopped', () => {
    const echo = {
      rule: { triggers: Array(10).fill({ when: 'enemyFalls', to: 'enemies', effects: [{ do: 'sacrifice' }] }) },
    };
    const crowd = Array.from({ length: 12 }, (_, i) => ({ at: [2 + 3 * i, 40] }));
    expect(() =>
      stage([armed, ...crowd.map((each) => ({ ...echo, at: [each.at[0], 5] }))], [{}, ...crowd]).attack(...KILL),
    ).toThrow(/chain of more than 200 triggers/);
  });
});
