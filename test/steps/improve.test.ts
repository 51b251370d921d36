import { describe, expect, test } from 'vitest';
import { given, line, voss, yeoman } from '../support/given.ts';

const improving = (feats, fighter = {}, improve = undefined) =>
  given({
    rules: 'scavenger',
    steps: ['improve'],
    house: improve && { improve },
    fighters: [voss(fighter)],
    battle: { fighters: { Voss: feats } },
  });

const COMBAT = ['Low Blow', 'Shoulder Charge', 'Turn the Blade', 'Wide Swing', 'Pin Down', 'Last One Standing'];

test('the worked example: 1 1 6 2 1 is one ability and two extra scavenging dice', () => {
  const table = given({
    rules: 'scavenger',
    fighters: [yeoman('Skreet', { painted: true, kitbashed: true })],
    battle: { fighters: { Skreet: { meleeKills: 2, battleShockPassed: 1 } } },
  });
  const all = (...answers) => table.when(...answers) && table.raw.map(line);
  expect(table.raw.map(line)).toEqual([
    'BattleFought loss 0',
    'SequenceBegun undated+us+1 [improve,scavenge] 0',
    'StepBegun improve [skreet]',
  ]);
  expect(table.prompt.text).toBe('Skreet rolls for improvement. 5 dice: 2 melee, 1 battle shock, kitbashed, painted');
  table.when('1 1 6 2 1');
  expect(table.raw).toEqual([
    { type: 'DiceRolled', warband: 'us', fighter: 'skreet', purpose: 'improvement', faces: [1, 1, 6, 2, 1] },
    { type: 'ImprovementEarned', warband: 'us', fighter: 'skreet', pool: 5, singles: 2, doubles: 0, triples: 1 },
  ]);
  expect(table.options).toEqual(['Combat', 'Will Power', 'Foolishness']);
  expect(all('Combat', 1)).toEqual([
    'AbilityGroupPicked skreet Combat',
    'AbilityGained skreet Low Blow Combat [1]',
    'FighterSettled skreet',
    'StepFinished improve',
    'StepBegun scavenge [skreet]',
  ]);
  expect(table.prompt.dice).toBe(3);
  expect(all('1 3 5')).toEqual([
    'Scavenged skreet [1,3,5] [Loose scrap,Good scrap,A haul of scrap]',
    'ResourceChanged scrap 6',
    'FighterSettled skreet',
    'StepFinished scavenge',
    'SequenceFinished undated+us+1',
  ]);
});

describe.each([
  ['meleeKills', 'Weapon Skill', 'Combat', COMBAT],
  [
    'shootingKills',
    'Ballistic Skill',
    'Gun Play',
    ['Held Breath', 'Fast Loader', 'Leading Shot', 'Ricochet', 'Covering Burst', 'One in the Chamber'],
  ],
  [
    'firstAid',
    'Sagacity',
    'Knowledge',
    ['Steady Stitch', 'Herb Lore', 'Tinker', 'Reads the Ground', 'Old Maps', 'Spot the Flaw'],
  ],
  [
    'commands',
    'Fellowship',
    'Leadership',
    ['Carrying Voice', 'Close Ranks', 'Follow Me', 'Hand Signals', 'Hard Stare', 'Nobody Left Behind'],
  ],
  [
    'battleShockPassed',
    'Grit',
    'Will Power',
    ['Clenched Teeth', 'Seen Worse', 'Cold Blood', 'Too Stubborn', 'Back on Their Feet', 'Unblinking'],
  ],
])('%s', (feat, characteristic, group, abilities) => {
  test(`a die each, and a double raises ${characteristic} from 0`, () => {
    expect(improving({ [feat]: 2 }).when('4 4')).toEqual([
      'DiceRolled voss improvement [4,4]',
      'ImprovementEarned voss 2 0 1 0',
      `CharacteristicImproved voss ${characteristic} 1`,
    ]);
  });
  test(`a triple rolls on ${group}`, () => {
    for (const [i, ability] of abilities.entries()) {
      const table = improving({ [feat]: 3 });
      expect(table.when('2 2 2').at(-1)).toBe(`AbilityGroupPicked voss ${group}`);
      expect(table.when(i + 1)).toEqual([`AbilityGained voss ${ability} ${group} [${i + 1}]`]);
    }
  });
});

test.each(['painted', 'kitbashed'])('%s is a die in every battle, and opens Luck and Foolishness', (flag) => {
  const table = improving({ meleeKills: 1 }, { [flag]: true });
  table.when('3 3');
  expect(table.options).toEqual(['Weapon Skill', 'Luck']);
  expect(() => table.when('Grit')).toThrow(/not an option/);
  expect(table.when('Luck')).toEqual(['CharacteristicImproved voss Luck 1']);
  for (const [i, ability] of [
    'Happy Stumble',
    'Wrong Turn',
    'Borrowed Charm',
    'Loud Hat',
    'Double or Nothing',
    'Somehow Fine',
  ].entries()) {
    table.fight({ fighters: { Voss: { meleeKills: 2 } } });
    table.when('5 5 5', 'Foolishness');
    expect(table.when(i + 1)).toEqual([`AbilityGained voss ${ability} Foolishness [${i + 1}]`]);
  }
});

test('those who fought and did not die improve, one at a time, out of action or not', () => {
  const table = given({
    rules: 'scavenger',
    fighters: ['A', 'B', 'C', 'D'].map((name) => yeoman(name, { painted: true })),
    battle: { benched: ['B'], fighters: { C: { died: true }, D: { outOfAction: true } } },
  });
  expect(table.events).toEqual(['FighterLeft c dead']);
  expect(table.when(1, 2)).toEqual([
    'DiceRolled a improvement [1]',
    'ImprovementEarned a 1 1 0 0',
    'DiceRolled d improvement [2]',
    'ImprovementEarned d 1 1 0 0',
  ]);
  expect(table.raw.map(line).at(-1)).toBe('StepBegun scavenge [a,d]');
});

test('more than six dice are all rolled, then exactly six are kept', () => {
  const table = improving({ meleeKills: 8 });
  expect(table.when('1 2 2 3 3 3 4 5')).toEqual(['DiceRolled voss improvement [1,2,2,3,3,3,4,5]']);
  expect(table.prompt.suggested.filter((face) => face === '2' || face === '3')).toEqual(['2', '2', '3', '3', '3']);
  expect(() => table.when('3 3 3')).toThrow(/exactly 6/);
  expect(() => table.when('3 3 3 3 2 2')).toThrow(/at most 3/);
  expect(table.when('1 2 3 3 4 5')).toEqual([
    'DiceKept voss [1,2,3,3,4,5]',
    'ImprovementEarned voss 8 4 1 0',
    'CharacteristicImproved voss Weapon Skill 1',
  ]);
});

test('a house rule keeps another number, or all', () => {
  expect(improving({ meleeKills: 3 }, {}, { keep: 2 }).when('1 2 3', '1 3').slice(1)).toEqual([
    'DiceKept voss [1,3]',
    'ImprovementEarned voss 3 2 0 0',
  ]);
  expect(improving({ meleeKills: 7 }, {}, { keep: 'all' }).when('1 1 2 3 4 5 6')[1]).toBe(
    'ImprovementEarned voss 7 5 1 0',
  );
});

// The figures are singles, doubles and triples.
test.each([
  [undefined, '12252', '2 0 1'],
  [undefined, '4444', '1 0 1'],
  [undefined, '44444', '0 1 1'],
  [undefined, '444444', '0 0 2'],
  ['oneTriple', '4444', '0 0 1'],
  ['oneTriple', '444444', '0 0 1'],
])('split %s of %s is %s', (split, faces, rewards) => {
  expect(improving({ meleeKills: faces.length }, {}, split && { split }).when(faces)[1]).toBe(
    `ImprovementEarned voss ${faces.length} ${rewards}`,
  );
});

test('the player may choose the split, and one requirement may give two rewards', () => {
  const table = improving({ meleeKills: 4 }, { characteristics: { 'Weapon Skill': 9 } }, { split: 'choose' });
  table.when('4444');
  expect(table.options).toEqual(['1-0-1', '0-2-0']);
  expect(table.when('0-2-0')).toEqual([
    'ImprovementEarned voss 4 0 2 0',
    'CharacteristicImproved voss Weapon Skill 10',
    'CharacteristicImproved voss Weapon Skill 11',
  ]);
});

test('a characteristic at its house cap makes the reward lapse', () => {
  const table = improving(
    { meleeKills: 2 },
    { characteristics: { 'Weapon Skill': 5 } },
    { caps: { 'Weapon Skill': 5 } },
  );
  expect(table.when('1 1').at(-1)).toBe('RewardLapsed voss characteristic');
});

test('an ability already held gives the next, wrapping round', () => {
  const table = improving({ meleeKills: 3 }, { abilities: ['Pin Down', 'Last One Standing'] });
  expect(table.when('111', 5).at(-1)).toBe('AbilityGained voss Low Blow Combat [5]');
});

test('a full group cannot be chosen, and with no other the reward lapses', () => {
  expect(improving({ meleeKills: 2, commands: 1 }, { abilities: COMBAT }).when('111').at(-1)).toBe(
    'AbilityGroupPicked voss Leadership',
  );
  expect(improving({ meleeKills: 3 }, { abilities: COMBAT }).when('111').at(-1)).toBe('RewardLapsed voss ability');
});

test('requirements, their dice and the ability lists are data', () => {
  const looted = { label: 'loot', about: 'Crates opened', dice: 3, characteristic: 'Greed', group: 'Thieving' };
  const table = improving(
    { looted: 1 },
    {},
    { requirements: { looted }, groups: { Thieving: ['Light Fingers', 'Fence'] } },
  );
  expect(table.when('666', 4).at(-1)).toBe('AbilityGained voss Fence Thieving [4]');
});

describe('scavenging', () => {
  test.each([
    [1, 'Loose scrap', 'ResourceChanged scrap 1'],
    [2, 'Loose scrap', 'ResourceChanged scrap 1'],
    [3, 'Good scrap', 'ResourceChanged scrap 2'],
    [4, 'Good scrap', 'ResourceChanged scrap 2'],
    [5, 'A haul of scrap', 'ResourceChanged scrap 3'],
    [6, 'Salvaged gear', 'ItemGained null Salvaged Gear@0'],
  ])('a fighter with no improvement dice rolls one die, and %i is %s', (face, find, gain) => {
    expect(given({ rules: 'scavenger' }).when(face)).toEqual([`Scavenged voss [${face}] [${find}]`, gain]);
  });

  test('singles belong to one fighter and one battle', () => {
    const table = given({
      rules: 'scavenger',
      fighters: [voss(), yeoman('A')],
      battle: { fighters: { Voss: { commands: 2 } } },
    });
    table.when('1 2');
    expect(table.prompt).toMatchObject({ fighter: 'Voss', dice: 3 });
    table.when('111');
    expect(table.prompt).toMatchObject({ fighter: 'A', dice: 1 });
    table.when(1);
    table.fight();
    expect(table.prompt).toMatchObject({ fighter: 'Voss', dice: 1 });
  });

  test('the base dice and the table are data, and a find brings what its rules say', () => {
    const house = {
      scavenge: { baseDice: 2, table: { $replace: true, Purse: { rolls: '1-6', items: ['Purse'] } } },
      items: { Purse: { gains: [{ type: 'resource', resource: 'scrap', amount: 4 }] } },
    };
    expect(given({ rules: 'scavenger', house }).when('1 6')).toEqual([
      'Scavenged voss [1,6] [Purse,Purse]',
      'ItemGained null Purse@0',
      'ItemGained null Purse@0',
      'ResourceChanged scrap 4',
      'ResourceChanged scrap 4',
    ]);
  });
});
