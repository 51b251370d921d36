import { must } from '../validation/refusal.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import type { Fighter, Item } from './model.ts';
import { evolveProgress } from './progress.ts';
import { type CampaignState, fighterOf, held, type Warband, warbandOf } from './state.ts';

// Events are frozen and shared, so whatever will be edited later is copied on the way in.
// The fields are spelt out so that every fighter has one shape, however the event was made.
function enlisted(fighter: Fighter): Fighter {
  return {
    id: fighter.id,
    name: fighter.name,
    unit: fighter.unit,
    status: fighter.status,
    absence: fighter.absence,
    captor: fighter.captor,
    elite: fighter.elite,
    promoted: fighter.promoted,
    leader: fighter.leader,
    mercenary: fighter.mercenary,
    promotable: fighter.promotable,
    limitedPotential: fighter.limitedPotential,
    cost: fighter.cost,
    currency: fighter.currency,
    xp: fighter.xp,
    peakXp: fighter.peakXp,
    xpBlocked: fighter.xpBlocked,
    skills: fighter.skills.slice(),
    abilities: fighter.abilities.slice(),
    characteristics: { ...fighter.characteristics },
    injuries: fighter.injuries.slice(),
    scars: fighter.scars,
    kit: fighter.kit.slice(),
    painted: fighter.painted,
    kitbashed: fighter.kitbashed,
    notes: fighter.notes,
  };
}

function overwrite(target: object, changes: object): void {
  for (const [field, value] of Object.entries(changes)) {
    const copy = Array.isArray(value) ? value.slice() : typeof value === 'object' && value ? { ...value } : value;
    Object.assign(target, { [field]: copy });
  }
}

function joined({ warband, ledger, fighters, rules }: EventOf<'WarbandJoined'>): Warband {
  return {
    id: warband,
    name: ledger.name,
    faction: ledger.faction,
    variant: ledger.variant,
    patron: ledger.patron,
    resources: { ...ledger.resources },
    points: ledger.points,
    games: ledger.games,
    failedPromotions: ledger.failedPromotions,
    stash: ledger.stash.slice(),
    finds: ledger.finds.slice(),
    perks: ledger.perks.slice(),
    notes: ledger.notes,
    withdrawn: false,
    fighters: fighters.filter((fighter) => fighter.status === 'active').map(enlisted),
    departed: fighters.filter((fighter) => fighter.status !== 'active').map(enlisted),
    wins: 0,
    draws: 0,
    losses: 0,
    rules,
    battle: 'start',
    traitEdits: 0,
    kitEdits: 0,
    recruited: 0,
    sequence: null,
    queued: [],
    claims: [],
    claimPassed: false,
    claimant: null,
    advancing: [],
    advancement: null,
  };
}

function kitOf(warband: Warband, holder: string | null): Item[] {
  return holder === null ? warband.stash : fighterOf(warband, holder).kit;
}

/** Of two items with one name, a loose one goes before a fixed one, and the later before the earlier. */
function takeItem(kit: Item[], name: string): Item {
  const loose = kit.findLastIndex((item) => item.name === name && !item.fixed);
  const index = loose < 0 ? kit.findLastIndex((item) => item.name === name) : loose;
  const item = must(kit[index], `an item called ${name}`);
  kit.splice(index, 1);
  return item;
}

function transfer(id: string, from: Fighter[], to: Fighter[], status: Fighter['status']): void {
  const index = from.findIndex((fighter) => fighter.id === id);
  const fighter = must(from[index], `a fighter with the id ${id}`);
  fighter.status = status;
  from.splice(index, 1);
  to.push(fighter);
}

function reshuffled(warband: Warband): void {
  warband.traitEdits++;
  warband.kitEdits++;
}

/** Applies one event, in place. Play wraps this in Immer; a simulation applies it to a private state. */
export function evolve(state: CampaignState, event: CampaignEvent): void {
  if (event.type === 'RulesAdopted') state.rulesets.push(event.ruleset);
  else if (event.type === 'WarbandJoined') state.warbands.push(joined(event));
  else {
    const warband = warbandOf(state, event.warband);
    evolveRoster(state, warband, event);
    evolveProgress(warband, event);
  }
}

function evolveRoster(state: CampaignState, warband: Warband, event: CampaignEvent): void {
  switch (event.type) {
    case 'ResourceChanged':
      warband.resources[event.resource] = held(warband, event.resource) + event.amount;
      break;
    case 'XpGained': {
      const fighter = fighterOf(warband, event.fighter);
      fighter.xp += event.amount;
      fighter.peakXp = Math.max(fighter.peakXp, fighter.xp);
      break;
    }
    case 'PromotionRolled':
      warband.failedPromotions = event.failed;
      break;
    case 'BattleFought': {
      const { result, game } = event.battle;
      if (result === 'win' || result === 'bye') warband.wins++;
      else if (result === 'draw') warband.draws++;
      else warband.losses++;
      warband.games = game;
      warband.points += event.points;
      break;
    }
    case 'ItemGained':
      warband.kitEdits++;
      kitOf(warband, event.fighter).push(event.item);
      break;
    case 'ItemLost':
      warband.kitEdits++;
      takeItem(kitOf(warband, event.fighter), event.item);
      break;
    case 'ItemMoved': {
      const item = takeItem(kitOf(warband, event.from), event.item);
      warband.kitEdits++;
      kitOf(warband, event.to).push(item.fixed === event.fixed ? item : { ...item, fixed: event.fixed });
      break;
    }
    case 'SkillLearned':
      warband.traitEdits++;
      fighterOf(warband, event.fighter).skills.push(event.skill);
      break;
    case 'FighterJoined':
      reshuffled(warband);
      warband.fighters.push(enlisted(event.recruit));
      break;
    case 'FighterLeft':
      reshuffled(warband);
      transfer(event.fighter, warband.fighters, warband.departed, event.status);
      break;
    case 'FighterReturned':
      reshuffled(warband);
      transfer(event.fighter, warband.departed, warband.fighters, 'active');
      break;
    case 'FighterChanged':
      reshuffled(warband);
      overwrite(fighterOf(warband, event.fighter), event.changes);
      break;
    case 'FighterPromoted': {
      const fighter = fighterOf(warband, event.fighter);
      fighter.promoted ||= !fighter.elite;
      fighter.elite = true;
      fighter.xpBlocked = false;
      if (fighter.xp !== event.xp) fighter.peakXp = event.xp;
      fighter.xp = event.xp;
      break;
    }
    case 'CharacteristicImproved':
      fighterOf(warband, event.fighter).characteristics[event.characteristic] = event.value;
      break;
    case 'AbilityGained':
      warband.traitEdits++;
      fighterOf(warband, event.fighter).abilities.push(event.ability);
      break;
    case 'InjurySuffered': {
      const fighter = fighterOf(warband, event.fighter);
      warband.traitEdits++;
      if (event.lasting) fighter.injuries.push(event.injury);
      if (event.scar) fighter.scars++;
      break;
    }
    case 'Explored':
      if (event.location !== null) warband.finds.push(event.location);
      break;
    case 'PointsScored':
      warband.points += event.amount;
      break;
    case 'PerkGained':
      warband.traitEdits++;
      warband.perks.push(event.perk);
      break;
    case 'RansomPaid':
      if (event.ransom.captor !== null && event.ransom.amount > 0) state.ransoms.push(event.ransom);
      break;
    case 'RansomCollected': {
      const { battle, payer, fighter } = event.ransom;
      state.ransoms = state.ransoms.filter(
        (due) => due.battle !== battle || due.payer !== payer || due.fighter !== fighter,
      );
      break;
    }
    case 'WarbandChanged':
      reshuffled(warband);
      overwrite(warband, event.changes);
      break;
    case 'WarbandWithdrew':
      warband.withdrawn = true;
      break;
  }
}
