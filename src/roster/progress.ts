// The half of `evolve` that keeps a warband's work left and its dice on the table.
import { must } from '../validation/refusal.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import type { Exploration, Promotion, Sequence, Warband } from './state.ts';

function begin(warband: Warband, event: EventOf<'SequenceBegun'>): void {
  const battle = must(warband.queued.shift(), 'a battle to follow up');
  warband.battle = battle.id;
  warband.rules = battle.rules;
  warband.recruited = 0;
  warband.sequence = {
    battle,
    deeds: event.deeds,
    steps: event.steps.slice(),
    begun: false,
    fighters: [],
    dice: null,
    improvement: null,
    singles: [],
    promotion: null,
    injury: null,
    sharedRerolls: 0,
    exploration: null,
    reinforcing: false,
    traded: false,
    inHand: null,
  };
}

function clearTable(sequence: Sequence): void {
  sequence.dice = null;
  sequence.improvement = null;
  sequence.injury = null;
}

function dropCandidate(promotion: Promotion, fighter: string): void {
  promotion.spread &&= promotion.spread.filter((id) => id !== fighter);
  if (promotion.rolling === fighter) promotion.rolling = null;
}

/** Nothing more is asked of a fighter who has left. */
function excuse(warband: Warband, fighter: string): void {
  if (warband.advancing[0] === fighter) warband.advancement = null;
  if (warband.advancing.length > 0) warband.advancing = warband.advancing.filter((id) => id !== fighter);
  if (warband.claimant === fighter) warband.claimant = null;
  const { sequence } = warband;
  if (!sequence) return;
  if (sequence.fighters[0] === fighter) clearTable(sequence);
  sequence.fighters = sequence.fighters.filter((id) => id !== fighter);
  if (sequence.promotion) dropCandidate(sequence.promotion, fighter);
}

export function evolveProgress(warband: Warband, event: CampaignEvent): void {
  switch (event.type) {
    case 'BattleFought':
      if (event.battle.result !== 'bye' && event.battle.result !== 'forfeit') warband.queued.push(event.battle);
      break;
    case 'SequenceBegun':
      begin(warband, event);
      break;
    case 'SequenceFinished':
      warband.sequence = null;
      break;
    case 'FighterJoined':
      warband.recruited++;
      break;
    case 'FighterLeft':
      excuse(warband, event.fighter);
      break;
    case 'AdvancementEarned':
      warband.advancing.push(event.fighter);
      break;
    case 'ChartsPicked':
      warband.advancement = { charts: event.charts, offers: [], naming: false };
      break;
    case 'SkillRolled':
      must(warband.advancement, 'charts').offers.push(event.offer);
      break;
    case 'PatronSkillPicked':
      must(warband.advancement, 'charts').naming = true;
      break;
    case 'AdvancementSettled':
      warband.advancing.shift();
      warband.advancement = null;
      break;
    case 'ClaimsOwed':
      warband.claims.push(...event.claims);
      break;
    case 'ClaimRolled':
      warband.claimPassed = event.success;
      break;
    case 'ClaimantPicked':
      warband.claimant = event.fighter;
      break;
    case 'ClaimSettled':
      warband.claims.shift();
      warband.claimPassed = false;
      warband.claimant = null;
      break;
    default:
      if (warband.sequence) evolveSequence(warband.sequence, event);
  }
}

const promotionOf = (sequence: Sequence): Promotion => must(sequence.promotion, 'a promotion pool');
const explorationOf = (sequence: Sequence): Exploration => must(sequence.exploration, 'an exploration table');

function injuryOf(sequence: Sequence): NonNullable<Sequence['injury']> {
  sequence.injury ??= { result: null, rerolls: [], ransom: null };
  return sequence.injury;
}

function evolveSequence(sequence: Sequence, event: CampaignEvent): void {
  switch (event.type) {
    case 'StepBegun':
      sequence.begun = true;
      sequence.fighters = event.fighters.slice();
      break;
    case 'StepFinished':
      sequence.steps.shift();
      sequence.begun = false;
      sequence.promotion = null;
      clearTable(sequence);
      break;
    case 'FighterSettled':
      sequence.fighters.shift();
      clearTable(sequence);
      break;
    case 'DiceRolled':
    case 'DiceKept':
      sequence.dice = event.faces;
      break;
    case 'PromotionPoolGathered':
      sequence.promotion = { pool: event.dice, spread: null, rolling: null, promoted: 0 };
      break;
    case 'PromotionDiceSpread':
      promotionOf(sequence).spread = event.fighters.slice();
      break;
    case 'CandidatePicked':
      promotionOf(sequence).rolling = event.fighter;
      break;
    case 'PromotionRolled': {
      const promotion = promotionOf(sequence);
      promotion.spread?.splice(promotion.spread.indexOf(event.fighter), 1);
      if (!event.keepsTurn) promotion.rolling = null;
      break;
    }
    case 'FighterPromoted':
      promotionOf(sequence).promoted++;
      dropCandidate(promotionOf(sequence), event.fighter);
      break;
    case 'ImprovementEarned':
      sequence.improvement = { abilities: event.triples, characteristics: event.doubles, group: null };
      for (let i = 0; i < event.singles; i++) sequence.singles.push(event.fighter);
      break;
    case 'AbilityGroupPicked':
      must(sequence.improvement, 'rewards').group = event.group;
      break;
    case 'AbilityGained':
    case 'CharacteristicImproved':
    case 'RewardLapsed': {
      const rewards = must(sequence.improvement, 'rewards');
      const ability = event.type === 'RewardLapsed' ? event.reward === 'ability' : event.type === 'AbilityGained';
      if (ability) rewards.abilities--;
      else rewards.characteristics--;
      rewards.group = null;
      break;
    }
    case 'InjuryRolled':
      injuryOf(sequence).result = event.repeat ? null : event.result;
      break;
    case 'InjuryRerolled':
      injuryOf(sequence).result = null;
      injuryOf(sequence).rerolls.push(event.by);
      if (event.shared) sequence.sharedRerolls++;
      break;
    case 'RansomAgreed':
      injuryOf(sequence).ransom = { captor: event.captor };
      break;
    case 'ReinforcementsCalled':
      sequence.reinforcing = true;
      break;
    case 'ExplorationTablePicked':
      sequence.exploration = {
        table: event.table,
        used: [],
        die: null,
        spare: null,
        rerolled: [],
        shift: 0,
        finished: false,
        location: null,
      };
      break;
    case 'ExplorationSkillUsed':
      explorationOf(sequence).used.push(event.skill);
      explorationOf(sequence).die = event.die;
      break;
    case 'SpareDieRolled':
      explorationOf(sequence).spare = event.face;
      break;
    case 'ExplorationDiceChanged': {
      const exploration = explorationOf(sequence);
      sequence.dice = event.dice;
      exploration.rerolled = event.rerolled;
      exploration.shift = event.shift;
      exploration.die = null;
      exploration.spare = null;
      break;
    }
    case 'Explored':
      explorationOf(sequence).finished = true;
      explorationOf(sequence).location = event.location;
      break;
    case 'LocationOptionPicked':
      explorationOf(sequence).location = null;
      break;
    case 'ItemTakenUp':
      sequence.inHand = { item: event.item, from: event.from };
      break;
    case 'TradingEnded':
      sequence.traded = true;
      break;
    case 'ItemPutDown':
      sequence.inHand = null;
      break;
  }
}
