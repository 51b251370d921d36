// The improvement requirements, and our own stand-ins for the ability lists and scavenging table that we lack.
import type { Ruleset } from '../../rules/schema.ts';

export const improve: Ruleset['improve'] = {
  requirements: {
    meleeKills: {
      label: 'melee',
      about: 'Enemies killed or knocked unconscious in melee',
      dice: 1,
      characteristic: 'Weapon Skill',
      group: 'Combat',
    },
    shootingKills: {
      label: 'shooting',
      about: 'Enemies killed or knocked unconscious by shooting',
      dice: 1,
      characteristic: 'Ballistic Skill',
      group: 'Gun Play',
    },
    firstAid: {
      label: 'first aid',
      about: 'Allies given first aid',
      dice: 1,
      characteristic: 'Sagacity',
      group: 'Knowledge',
    },
    commands: { label: 'command', about: 'Commands given', dice: 1, characteristic: 'Fellowship', group: 'Leadership' },
    battleShockPassed: {
      label: 'battle shock',
      about: 'Battle shock checks passed',
      dice: 1,
      characteristic: 'Grit',
      group: 'Will Power',
    },
    kitbashed: { label: 'kitbashed', about: 'Kitbashed model', dice: 1, characteristic: 'Luck', group: 'Foolishness' },
    painted: { label: 'painted', about: 'Painted model', dice: 1, characteristic: 'Luck', group: 'Foolishness' },
  },
  keep: 6,
  split: 'largestFirst',
  caps: {},
  groups: {
    Combat: ['Low Blow', 'Shoulder Charge', 'Turn the Blade', 'Wide Swing', 'Pin Down', 'Last One Standing'],
    'Gun Play': ['Held Breath', 'Fast Loader', 'Leading Shot', 'Ricochet', 'Covering Burst', 'One in the Chamber'],
    Knowledge: ['Steady Stitch', 'Herb Lore', 'Tinker', 'Reads the Ground', 'Old Maps', 'Spot the Flaw'],
    Leadership: ['Carrying Voice', 'Close Ranks', 'Follow Me', 'Hand Signals', 'Hard Stare', 'Nobody Left Behind'],
    'Will Power': ['Clenched Teeth', 'Seen Worse', 'Cold Blood', 'Too Stubborn', 'Back on Their Feet', 'Unblinking'],
    Foolishness: ['Happy Stumble', 'Wrong Turn', 'Borrowed Charm', 'Loud Hat', 'Double or Nothing', 'Somehow Fine'],
  },
};

export const scavenge: Ruleset['scavenge'] = {
  baseDice: 1,
  dicePerSingle: 1,
  table: {
    'Loose scrap': { rolls: [1, 2], resources: { scrap: 1 } },
    'Good scrap': { rolls: [3, 4], resources: { scrap: 2 } },
    'A haul of scrap': { rolls: [5], resources: { scrap: 3 } },
    'Salvaged gear': { rolls: [6], items: ['Salvaged Gear'] },
  },
};
